#include "surface/sight_tile.hpp"

#include "base/trigonometry.hpp"

namespace wend::detail {
namespace {

SightEdge noted_edge(SightEdge edge, const EdgeNote& note, const Layer& layer, const Parameters& parameters) {
    using enum SightEdge::Kind;
    edge.measure = note.measure;
    edge.top = note.top;
    if (note.cause == EdgeCause::slope) {
        // A note doesn't say which way the ground goes, but a face that falls away reaches no higher than the edge.
        const double floor =
            std::max(height_beside(layer, edge.from, edge.to, 0), height_beside(layer, edge.from, edge.to, 1));
        const auto [cosine, sine] = direction_of_degrees(note.measure > 1 ? std::min(note.measure, 89.0F) : 1);
        edge.kind = note.top > floor + parameters.cell ? ascent : descent;
        edge.measure = static_cast<float>(parameters.to_units(sine / cosine));
    } else if (note.cause == EdgeCause::headroom) {
        edge.kind = overhang;
    } else {
        edge.kind = note.cause == EdgeCause::ledge ? ledge : wall;
    }
    return edge;
}

// A point on the border between two layers is in just one of them.
bool has_floor_at(const Layer& layer, Vec2d point) {
    bool is_inside = false;
    layer.outline.each_edge([&](const Loops::Loop&, Index from, Index to) {
        const Vec2d a = to_vec2d(layer.outline.vertices[from].at);
        const Vec2d b = to_vec2d(layer.outline.vertices[to].at);
        if ((a.y > point.y) != (b.y > point.y)) {
            const double offset = cross(b - a, point - a);
            is_inside = is_inside != (b.y > a.y ? offset > 0 : offset < 0);
        }
    });
    return is_inside;
}

// Where the ray meets a plane, given how far each of its ends is above that.
std::optional<Vec2d> meeting_with_plane(const SightRay& ray, double first, double last) {
    return (first < 0) != (last < 0) ? std::optional(ray.at(first / (first - last))) : std::nullopt;
}

// `near` is the part of the ray that is over the layer.
bool pierces_triangle(const SightRay& ray, const SightRay& near, const Layer& layer, Index triangle) {
    const auto [first, second, third] = layer.heights.triangles()[triangle];
    const HighPoint& a = layer.heights.vertices()[first];
    const HighPoint& b = layer.heights.vertices()[second];
    const HighPoint& c = layer.heights.vertices()[third];
    if (near.low() > std::max({a.height, b.height, c.height}) ||
        near.high() < std::min({a.height, b.height, c.height})) {
        return false;
    }
    const Vec2d rise = rise_of(a, b, c);
    const auto point = meeting_with_plane(ray, ray.from_height - a.height - dot(rise, ray.from - to_vec2d(a.at)),
                                          ray.to_height - a.height - dot(rise, ray.to - to_vec2d(a.at)));
    if (!point) {
        return false;
    }
    const Vec2d to_a = to_vec2d(a.at) - *point;
    const Vec2d to_b = to_vec2d(b.at) - *point;
    const Vec2d to_c = to_vec2d(c.at) - *point;
    // Neighbours overlap a little, so that no ray slips between them.
    const double least = -1e-6 * static_cast<double>(side(a.at, b.at, c.at));
    return std::min({cross(to_a, to_b), cross(to_b, to_c), cross(to_c, to_a)}) >= least && has_floor_at(layer, *point);
}

bool pierces_layer(const SightRay& ray, const SightRay& near, const Layer& layer) {
    if (layer.heights.is_level()) {
        const double level = layer.heights.level();
        const auto point = meeting_with_plane(ray, ray.from_height - level, ray.to_height - level);
        return point && has_floor_at(layer, *point);
    }
    return near.any_in(layer.heights.grid(), sight_piece_pitches,
                       [&](Index triangle) { return pierces_triangle(ray, near, layer, triangle); });
}

} // namespace

SightTile::SightTile(const std::shared_ptr<const Tile>& tile, const Parameters& parameters)
    : tile_(tile.get()), owner_(tile) {
    heights_.reserve(tile->layers.size());
    for (Index number = 0; number < count(tile->layers); ++number) {
        const HeightField& field = layer(number).heights;
        Heights range = field.is_level() ? Heights{field.level(), field.level()} : Heights{infinity, -infinity};
        for (const HighPoint& vertex : field.vertices()) {
            range = {std::min<double>(range.low, vertex.height), std::max<double>(range.high, vertex.height)};
        }
        heights_.push_back({range.low - parameters.cell / 16, range.high + parameters.cell / 16});
        add_edges(number, parameters);
    }
    Vector<Box> boxes(edges_.size());
    std::transform(edges_.begin(), edges_.end(), boxes.begin(),
                   [](const SightEdge& edge) { return Box::of(edge.from, edge.to); });
    edge_grid_ = BoxGrid(std::move(boxes));
}

void SightTile::add_edges(Index layer, const Parameters& parameters) {
    const Layer& floor = tile_->layers[layer];
    auto note = floor.notes.begin();
    floor.outline.each_edge([&](const Loops::Loop&, Index vertex, Index next) {
        const auto [from, tag] = floor.outline.vertices[vertex];
        const Point to = floor.outline.vertices[next].at;
        const auto is_noted = [&] { return note != floor.notes.end() && note->edge == vertex; };
        if (!is_noted()) {
            edges_.push_back({from, to, layer, tag == portal_tag ? SightEdge::Kind::portal : SightEdge::Kind::sheer});
        }
        for (Point start = from; is_noted();) {
            const EdgeNote& current = *note++;
            const Point end = is_noted() ? rounded(mix(to_vec2d(from), to_vec2d(to), note->start / 256.0)) : to;
            if (start != end) {
                edges_.push_back(noted_edge({start, end, layer}, current, floor, parameters));
            }
            start = end;
        }
    });
}

bool SightTile::is_pierced_by(const SightRay& ray) const {
    for (Index number = 0; number < count(heights_); ++number) {
        const auto level_with = ray.within(heights_[number].low, heights_[number].high);
        const auto near = level_with ? level_with->over(layer(number).box.grown(1)) : std::nullopt;
        if (near && pierces_layer(ray, *near, layer(number))) {
            return true;
        }
    }
    return false;
}

Ground SightTile::ground_near(Vec2d point, double height) const {
    Ground nearest{height, {}};
    double least = infinity;
    for (const Layer& floor : tile_->layers) {
        if (floor.box.holds(rounded(point)) && has_floor_at(floor, point)) {
            const Ground ground = floor.heights.at(point);
            nearest = std::abs(ground.height - height) < least ? ground : nearest;
            least = std::abs(nearest.height - height);
        }
    }
    return nearest;
}

bool SightTile::has_other_floor(Index own, Vec2d point, double bottom, double top) const {
    for (Index number = 0; number < count(heights_); ++number) {
        if (number != own && heights_[number].low <= top && heights_[number].high >= bottom &&
            layer(number).box.holds(rounded(point)) && has_floor_at(layer(number), point)) {
            if (const double height = layer(number).heights.at(point).height; height >= bottom && height <= top) {
                return true;
            }
        }
    }
    return false;
}

} // namespace wend::detail
