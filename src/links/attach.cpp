#include "links/attach.hpp"

#include "base/assert.hpp"
#include "links/baked_room.hpp"
#include "links/lane_offsets.hpp"

namespace wend::detail {
namespace {

// A body goes straight through a passage, so it has room only where the mesh lies straight in from the edge.
Located find_anchor(const Mesh& mesh, AnchorFinder& finder, const LinkSource& source, std::size_t end, double offset) {
    const Vec3& middle = end == 0 ? source.link.from : source.link.to;
    const Vec2d across = source.span.across[end];
    const Vec2d wanted = mesh.parameters().to_lattice(middle) + across * offset;
    const Located anchor = finder.find(wanted, mesh.parameters().height_of(middle));
    const double aside = std::abs(dot(to_vec2d(anchor.spot.at) - wanted, across));
    return source.span.is_passage && aside > mesh.radius / 4.0 + cell_pitches / 2.0 ? Located{} : anchor;
}

// Obstacles close only the links that the bake found to be clear.
Lane find_lane(const Mesh& mesh, AnchorFinder& finder, const LinkSource& source, double offset) {
    const Parameters& parameters = mesh.parameters();
    const auto find_nearest = [&] {
        const Located start = find_anchor(mesh, finder, source, 0, offset);
        return start.spot.found() ? Anchors{start, find_anchor(mesh, finder, source, 1, offset), source.link.arc_height}
                                  : Anchors{};
    };
    const auto [from, to, arc_height] =
        source.baked ? BakedRoom(*source.baked, mesh).find_anchors(finder, offset) : find_nearest();
    if (!to.spot.found()) {
        return {};
    }
    const Frames& frames = mesh.frames();
    const double rise =
        parameters.to_pitches(to.ground.height - from.ground.height +
                              frames.between(frames.of(to.position), frames.of(from.position), &Frame::planned).rise);
    const std::optional<double>& cost = source.link.cost;
    const double weight =
        cost ? parameters.to_pitches(*cost) : length(Vec2d{frames.planned_distance(from.spot.at, to.spot.at), rise});
    Lane lane{from.spot, to.spot, weight, cost.has_value(), source.tag, !source.link.open};
    lane.tag.arc_height = arc_height;
    lane.tag.area = source.span.is_passage ? mesh.polygons[from.spot.polygon].area : lane.tag.area;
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

std::array<Box, 2> bounds_of(const LinkSource& link, const Parameters& parameters) {
    const auto round = [&](const Vec3& end, Vec2d across) {
        const Vec2d half = across * parameters.to_pitches(link.link.width / 2);
        Box box = Box::around(parameters.to_lattice(end) - half, 0);
        box.add(Box::around(parameters.to_lattice(end) + half, 0));
        return box;
    };
    std::array bounds{round(link.link.from, link.span.across[0]), round(link.link.to, link.span.across[1])};
    if (link.baked) {
        bounds[0].add(bounds[1]);
    }
    return bounds;
}

void attach(Mesh& mesh, const MeshModifiers& modifiers, const LinkSource& link, Vector<Index>& lanes) {
    const Parameters& parameters = mesh.parameters();
    // The mesh's radius was rounded up, and the agent that it was cut for may be just small enough for an added link.
    const bool is_too_wide =
        link.baked ? mesh.radius > link.baked->max_radius
                   : mesh.radius - cell_pitches / 4.0 >= parameters.to_pitches(link.link.max_radius) - 0.5;
    if (!link.link.enabled || is_too_wide || (link.span.is_passage && link.span.climb != parameters.climb)) {
        return;
    }
    AnchorFinder finder(mesh, modifiers);
    std::array<Vector<Index>, 2> rows; // Each way.
    for (const double offset : lane_offsets(mesh, link.link, link.span.across)) {
        Lane lane = find_lane(mesh, finder, link, offset);
        for (std::size_t way = 0; way < (link.link.two_way ? 2U : 1U); ++way) {
            add_row(mesh, lane, rows[way]);
            lanes.insert(lanes.end(), rows[way].begin(), rows[way].end());
            std::swap(lane.from, lane.to);
        }
    }
}

} // namespace wend::detail
