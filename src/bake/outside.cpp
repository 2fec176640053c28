#include "bake/outside.hpp"

#include "base/ordered.hpp"

namespace wend::detail {
namespace {

bool is_mostly_turned(const Survey& survey, const SideYield& front) {
    return 2 * front.turned_area > std::max(survey.downward, survey.upward);
}

// Calls `visit(triangle, a, b, c)`. Each belongs to the tile of its first corner.
template <class Visit> void each_turned_floor(const RawTiles& raw, const Box& places, const Visit& visit) {
    const Soup& soup = *raw.soup;
    for (const Index triangle : soup.turned_floors) {
        const auto [a, b, c] = soup.triangles[triangle];
        if (places.holds(raw.job.parameters.tile_of(soup.vertices[a].at))) {
            visit(triangle, soup.vertices[a], soup.vertices[b], soup.vertices[c]);
        }
    }
}

} // namespace

SideYield SideYield::of(const RawTiles& raw, const Box& places) {
    const Parameters& parameters = raw.job.parameters;
    const auto is_counted = [&](Index tile) { return places.holds(raw.tiling->tiles[tile]); };
    SideYield found;
    for (const Layer* layer : raw.list(raw.tiles_where(is_counted)).layers) {
        found.floor_area += parameters.to_square_units(area_of(layer->outline));
    }
    each_turned_floor(raw, places, [&](Index, const HighPoint& a, const HighPoint& b, const HighPoint& c) {
        found.turned_area += parameters.to_square_units(std::abs(static_cast<double>(side(a.at, b.at, c.at))) / 2);
    });
    return found;
}

Faces first_side(const Survey& survey) { return survey.downward > 2 * survey.upward ? Faces::back : Faces::front; }

// Open ground in a valley has a negative volume too, but little of it faces down.
bool may_be_inside_out(const Survey& survey) {
    return first_side(survey) == Faces::front && survey.volume < 0 && 2 * survey.downward > survey.upward;
}

bool doubts_front(const Survey& survey, const SideYield& front) {
    return may_be_inside_out(survey) && (is_mostly_turned(survey, front) || 4 * front.floor_area < survey.downward);
}

bool prefers_back(const Survey& survey, const SideYield& front, const SideYield& back) {
    return is_mostly_turned(survey, front) || back.floor_area > 4 * front.floor_area;
}

Warning inside_out_warning() {
    return {"the level's triangles seem to be wound inside out, so their backs were taken as their fronts. If that is "
            "wrong, say which side is the outside.",
            {"faces", "front"}};
}

void warn_of_turned_pieces(const RawTiles& raw, const Box& places, Vector<Warning>& warnings) {
    Set<Index> parts;
    Vec3 first;
    each_turned_floor(raw, places, [&](Index triangle, const HighPoint& a, const HighPoint& b, const HighPoint& c) {
        if (parts.empty()) {
            first = raw.job.parameters.to_world((to_vec2d(a.at) + to_vec2d(b.at) + to_vec2d(c.at)) * (1.0 / 3),
                                                (0.0 + a.height + b.height + c.height) / 3);
        }
        parts.insert(raw.soup->part_of(triangle));
    });
    if (!parts.empty()) {
        warnings.push_back({text("a closed piece at ", first, " is wound inside out",
                                 parts.size() > 1 ? text(", as are those of ", parts.size() - 1, " more objects") : "",
                                 ". It was baked the right way out; flip its faces in the model.")});
    }
}

} // namespace wend::detail
