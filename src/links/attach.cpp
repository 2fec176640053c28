#include "links/attach.hpp"

#include "base/assert.hpp"
#include "query/locate.hpp"
#include "surface/surface_walk.hpp"

namespace wend::detail {
namespace {

Vec2d across(const Link& link, const Parameters& parameters) {
    const Vec2d way = parameters.to_lattice(link.to) - parameters.to_lattice(link.from);
    return length(way) < 1 ? Vec2d{1, 0} : normalized(left_of(way));
}

HighPoint high_point_of(const Located& place) { return {place.spot.at, static_cast<float>(place.ground.height)}; }

class Attacher {
public:
    Attacher(const Mesh& mesh, const MeshModifiers& modifiers) : mesh_(&mesh), modifiers_(&modifiers) {}

    /// The nearest point of the mesh that nothing parts from the end of a lane.
    Located find_anchor(Vec2d end, double height) {
        const Parameters& parameters = mesh_->parameters();
        const double reach = attachment_reach(*mesh_);
        Located best;
        std::pair<double, Point> best_rank{infinity, {}};
        mesh_->each_polygon(Box::around(end, reach), [&](Index polygon) {
            const Vec2d nearest = nearest_in(*mesh_, polygon, end);
            if (length(nearest - end) > reach) {
                return;
            }
            const Located place = located_at(*mesh_, snap_to_lattice(*mesh_, polygon, nearest));
            const double apart = length(to_vec2d(place.spot.at) - end);
            const double rise = std::abs(place.ground.height - height);
            const std::pair rank{length(Vec2d{apart, parameters.to_pitches(rise)}), place.spot.at};
            if (rank < best_rank && rise <= parameters.height / 2 && is_open(end, place)) {
                best_rank = rank;
                best = place;
            }
        });
        return best;
    }

    /// Whether an obstacle, grown by `radius`, stands between the two.
    bool is_obstructed(HighPoint from, HighPoint to, std::int32_t radius) {
        const Box near = Box::of(from.at, to.at).grown(radius + cell_pitches);
        find_shapes(modifiers_->carvings, *mesh_->surface, near, carvings_);
        return std::any_of(carvings_.begin(), carvings_.end(), [&](const Carving* carving) {
            const Passage passage = carving->grown(radius, near).passage_of(to_vec2d(from.at), to_vec2d(to.at));
            const auto [low, high] = std::minmax({from.height + (to.height - from.height) * passage.enter,
                                                  from.height + (to.height - from.height) * passage.leave});
            return !passage.empty() && high >= carving->low && low <= carving->high;
        });
    }

private:
    // An end may lie just on the far side of its own ledge, so the way is tried from a little further in.
    bool is_open(Vec2d end, const Located& place) {
        const Vec2d inward = to_vec2d(place.spot.at) - end;
        if (length(inward) <= rounding) {
            return true;
        }
        const HighPoint to = high_point_of(place);
        const HighPoint from{rounded(end + normalized(inward) * rounding), to.height};
        return !is_walled_off(*mesh_->surface, from, to) && !is_obstructed(from, to, 0);
    }

    static constexpr double rounding = 4;

    const Mesh* mesh_;
    const MeshModifiers* modifiers_;
    Vector<const Carving*> carvings_;
};

// Not found if either end finds no mesh. Obstacles close only the links that the bake found to be clear.
Lane find_lane(const Mesh& mesh, Attacher& attacher, const MeshLink& source, Vec2d offset) {
    constexpr std::int32_t graze = 4;
    const Parameters& parameters = mesh.parameters();
    const auto anchor_of = [&](const Vec3& end) {
        return attacher.find_anchor(parameters.to_lattice(end) + offset, parameters.height_of(end));
    };
    const Located from = anchor_of(source.link.from);
    const Located to = from.spot.found() ? anchor_of(source.link.to) : Located{};
    if (!to.spot.found() ||
        (source.tag.kind != LinkKind::added &&
         attacher.is_obstructed(high_point_of(from), high_point_of(to), std::max(0, mesh.radius - graze)))) {
        return {};
    }
    const double rise = parameters.to_pitches(to.ground.height - from.ground.height);
    const std::optional<double>& cost = source.link.cost;
    const double weight = cost ? parameters.to_pitches(*cost) : length(Vec2d{length(to.spot.at - from.spot.at), rise});
    return {from.spot, to.spot, weight, cost.has_value(), source.tag};
}

// The spot itself and, where it is on a border, one on each other area there. A filter may rule out any of them.
Vector<Spot> sides_of(const Mesh& mesh, Spot spot) {
    constexpr double rounding = 2;
    const auto area_of = [&](Index polygon) { return mesh.polygons[polygon].area; };
    Vector<Spot> sides{spot};
    Vector<Index> near{spot.polygon};
    for (std::size_t i = 0; i < near.size(); ++i) {
        for (Index edge = mesh.polygons[near[i]].first; edge < mesh.polygons[near[i]].end; ++edge) {
            const Index beyond = mesh.edges[edge].twin == none ? none : mesh.edges[mesh.edges[edge].twin].polygon;
            const Vec2d nearest = mesh.nearest_on_edge(edge, to_vec2d(spot.at));
            if (beyond == none || length(nearest - to_vec2d(spot.at)) > rounding ||
                std::find(near.begin(), near.end(), beyond) != near.end()) {
                continue;
            }
            near.push_back(beyond);
            const auto is_alike = [&](Spot side) { return area_of(side.polygon) == area_of(beyond); };
            if (std::none_of(sides.begin(), sides.end(), is_alike)) {
                const Spot side = snap_to_lattice(mesh, beyond, nearest);
                if (length(side.at - spot.at) <= 4 * rounding) {
                    sides.push_back(side);
                }
            }
        }
    }
    return sides;
}

// Adds the lane between each two sides of its ends, next to those of the last `row`, which it replaces.
void add_row(Mesh& mesh, Lane lane, Vector<Index>& row) {
    const Vector<Index> last = std::exchange(row, {});
    if (!lane.from.found()) {
        return;
    }
    WEND_ASSERT(lane.to.found());
    const Vector<Spot> ends = sides_of(mesh, lane.to);
    for (const Spot start : sides_of(mesh, lane.from)) {
        for (const Spot end : ends) {
            lane.from = start;
            lane.to = end;
            row.push_back(mesh.lanes.add(mesh.polygons, lane));
            for (const Index neighbour : last) {
                mesh.lanes.set_side_by_side(neighbour, row.back());
            }
        }
    }
}

} // namespace

std::array<Box, 2> bounds_of(const MeshLink& link, const Parameters& parameters) {
    const Vec2d half = across(link.link, parameters) * parameters.to_pitches(link.link.width / 2);
    const auto round = [&](const Vec3& end) {
        Box box = Box::around(parameters.to_lattice(end) - half, 0);
        box.add(Box::around(parameters.to_lattice(end) + half, 0));
        return box;
    };
    std::array bounds{round(link.link.from), round(link.link.to)};
    if (link.tag.kind != LinkKind::added) {
        bounds[0].add(bounds[1]);
    }
    return bounds;
}

void attach(Mesh& mesh, const MeshModifiers& modifiers, const MeshLink& link, Vector<Index>& lanes) {
    const Parameters& parameters = mesh.parameters();
    // The mesh's radius was rounded up, and the agent that it was cut for may be just small enough.
    if (!link.link.enabled || mesh.radius - cell_pitches / 4.0 >= parameters.to_pitches(link.link.max_radius) - 0.5) {
        return;
    }
    const double half = std::max(0.0, parameters.to_pitches(link.link.width / 2) - mesh.radius);
    const auto to_a_side = static_cast<int>(std::ceil(half / lane_spacing));
    const Vec2d step = across(link.link, parameters) * (half / std::max(1, to_a_side));
    Attacher attacher(mesh, modifiers);
    std::array<Vector<Index>, 2> rows; // Each way.
    for (int number = -to_a_side; number <= to_a_side; ++number) {
        Lane lane = find_lane(mesh, attacher, link, step * number);
        for (std::size_t way = 0; way < (link.link.two_way ? 2U : 1U); ++way) {
            add_row(mesh, lane, rows[way]);
            lanes.insert(lanes.end(), rows[way].begin(), rows[way].end());
            std::swap(lane.from, lane.to);
        }
    }
}

} // namespace wend::detail
