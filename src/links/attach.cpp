#include "links/attach.hpp"

#include "base/assert.hpp"
#include "links/baked_room.hpp"
#include "links/lane_offsets.hpp"

namespace wend::detail {
namespace {

// Obstacles close only the links that the bake found to be clear.
Lane find_lane(const Mesh& mesh, AnchorFinder& finder, const MeshLink& source, const BakedLink* baked, double offset) {
    const Parameters& parameters = mesh.parameters();
    const auto find_nearest = [&] {
        const auto anchor_of = [&](const Vec3& end) {
            return finder.find(parameters.to_lattice(end) + across(source.link, parameters) * offset,
                               parameters.height_of(end));
        };
        const Located start = anchor_of(source.link.from);
        return start.spot.found() ? Anchors{start, anchor_of(source.link.to), source.link.arc_height} : Anchors{};
    };
    const auto [from, to, arc_height] =
        baked != nullptr ? BakedRoom(*baked, mesh).find_anchors(finder, offset) : find_nearest();
    if (!to.spot.found()) {
        return {};
    }
    const double rise = parameters.to_pitches(to.ground.height - from.ground.height);
    const std::optional<double>& cost = source.link.cost;
    const double weight = cost ? parameters.to_pitches(*cost) : length(Vec2d{length(to.spot.at - from.spot.at), rise});
    Lane lane{from.spot, to.spot, weight, cost.has_value(), source.tag};
    lane.tag.arc_height = arc_height;
    return lane;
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

void attach(Mesh& mesh, const MeshModifiers& modifiers, const MeshLink& link, const BakedLink* baked,
            Vector<Index>& lanes) {
    const Parameters& parameters = mesh.parameters();
    // The mesh's radius was rounded up, and the agent that it was cut for may be just small enough.
    if (!link.link.enabled || mesh.radius - cell_pitches / 4.0 >= parameters.to_pitches(link.link.max_radius) - 0.5) {
        return;
    }
    AnchorFinder finder(mesh, modifiers);
    std::array<Vector<Index>, 2> rows; // Each way.
    for (const double offset : lane_offsets(mesh, link.link)) {
        Lane lane = find_lane(mesh, finder, link, baked, offset);
        for (std::size_t way = 0; way < (link.link.two_way ? 2U : 1U); ++way) {
            add_row(mesh, lane, rows[way]);
            lanes.insert(lanes.end(), rows[way].begin(), rows[way].end());
            std::swap(lane.from, lane.to);
        }
    }
}

} // namespace wend::detail
