// A surface from a navmesh that someone drew. Its vertices are welded and its T-junctions closed, which gives a Sheet.
#include "bake/setup.hpp"
#include "bake/sheet.hpp"
#include "base/sort.hpp"
#include "geometry/box_grid.hpp"
#include "geometry/convex.hpp"
#include "geometry/triangulation.hpp"
#include "surface/surface_data.hpp"

#include <numeric>

namespace wend {
namespace detail {
namespace {

// How far a vertex may be off an edge, in pitches, and still be meant to lie on it.
constexpr std::int32_t junction_reach = 2;

// For each vertex, the lowest of those that stand over each other with it. Exporters round heights in different ways.
Vector<Index> weld_in_plan(std::span<const HighPoint> vertices, double height_reach) {
    Vector<Index> order(vertices.size());
    std::iota(order.begin(), order.end(), 0);
    quicksort(order.begin(), order.end(), [&](Index a, Index b) {
        return std::tie(vertices[a].at, vertices[a].height, a) < std::tie(vertices[b].at, vertices[b].height, b);
    });
    Vector<Index> lowest(vertices.size());
    Index last = none;
    for (const Index vertex : order) {
        const bool is_same = last != none && vertices[last].at == vertices[vertex].at &&
                             vertices[vertex].height - vertices[last].height <= height_reach;
        lowest[vertex] = last = is_same ? last : vertex;
    }
    return lowest;
}

// Flat triangles are left out; the junctions that this opens are closed like any other.
Sheet weld_triangles(const Triangles& navmesh, const Parameters& parameters) {
    Sheet sheet;
    sheet.vertices = to_lattice(navmesh, parameters);
    const Vector<Index> firsts = weld_in_plan(sheet.vertices, parameters.cell / 2);
    Vector<std::pair<Corners, Area>> triangles;
    for (std::size_t t = 0; t < navmesh.indices.size(); ++t) {
        Corners corners{firsts[navmesh.indices[t][0]], firsts[navmesh.indices[t][1]], firsts[navmesh.indices[t][2]]};
        const std::int64_t area =
            side(sheet.vertices[corners[0]].at, sheet.vertices[corners[1]].at, sheet.vertices[corners[2]].at);
        if (area < 0) {
            std::swap(corners[1], corners[2]);
        }
        if (area != 0) {
            std::rotate(corners.begin(), std::min_element(corners.begin(), corners.end()), corners.end());
            triangles.emplace_back(corners, navmesh.areas.empty() ? 0 : navmesh.areas[t]);
        }
    }
    // A double-sided mesh has every triangle twice.
    quicksort(triangles.begin(), triangles.end());
    for (const auto& [corners, area] : triangles) {
        if (sheet.triangles.empty() || sheet.triangles.back() != corners) {
            sheet.triangles.push_back(corners);
            sheet.terrains.emplace_back(area);
        }
    }
    find_neighbours(sheet);
    return sheet;
}

BoxGrid index_wall_ends(const Sheet& sheet) {
    Vector<Box> boxes(sheet.vertices.size());
    for (Index edge = 0; edge < count(sheet.neighbours); ++edge) {
        if (sheet.neighbours[edge] == none) {
            const Index vertex = sheet.triangles[edge / 3][edge % 3];
            boxes[vertex].add(sheet.vertices[vertex].at);
        }
    }
    return BoxGrid(std::move(boxes));
}

// A wall's end that lies on the edge from `a` to `b` of the triangle (a, b, c), or none.
Index find_junction(const Sheet& sheet, const BoxGrid& wall_ends, const Corners& corners, double height_reach) {
    const HighPoint a = sheet.vertices[corners[0]];
    const HighPoint b = sheet.vertices[corners[1]];
    const Point c = sheet.vertices[corners[2]].at;
    Index found = none;
    wall_ends.each(Box::of(a.at, b.at).grown(junction_reach), [&](Index vertex) {
        const auto [at, height] = sheet.vertices[vertex];
        const double along = nearest_fraction(to_vec2d(a.at), to_vec2d(b.at), to_vec2d(at));
        if (along > 0 && along < 1 && side(a.at, at, c) > 0 && side(at, b.at, c) > 0 &&
            length(mix(to_vec2d(a.at), to_vec2d(b.at), along) - to_vec2d(at)) <= junction_reach &&
            std::abs(a.height + (b.height - a.height) * along - height) <= height_reach) {
            found = std::min(found, vertex);
        }
    });
    return found;
}

// Splits triangles where a neighbour's vertex lies in the middle of one of their edges.
void close_junctions(Sheet& sheet, double height_reach) {
    const BoxGrid wall_ends = index_wall_ends(sheet);
    for (Index edge = 0; edge < count(sheet.neighbours); ++edge) {
        while (sheet.neighbours[edge] == none) {
            const Index next = Triangulation::next(edge);
            Corners& triangle = sheet.triangles[edge / 3];
            const Corners from_edge{triangle[edge % 3], triangle[next % 3], triangle[(next + 1) % 3]};
            const Index junction = find_junction(sheet, wall_ends, from_edge, height_reach);
            if (junction == none) {
                break;
            }
            triangle[next % 3] = junction;
            sheet.triangles.push_back({junction, from_edge[1], from_edge[2]});
            sheet.terrains.push_back(sheet.terrains[edge / 3]);
            sheet.neighbours.insert(sheet.neighbours.end(), {none, sheet.neighbours[next], edge / 3});
            sheet.neighbours[next] = count(sheet.triangles) - 1;
        }
    }
    find_neighbours(sheet);
}

bool has_edge_between(const std::array<Point, 3>& own, const std::array<Point, 3>& other) {
    const auto parts = [&](std::size_t edge) {
        return std::all_of(other.begin(), other.end(),
                           [&](Point corner) { return side(own[edge], own[(edge + 1) % 3], corner) <= 0; });
    };
    return parts(0) || parts(1) || parts(2);
}

// Pieces that were laid over each other, and not stitched. It gives a place where two only meet at a slant, if any do.
std::optional<std::pair<Vec2d, double>> find_overlaps(Sheet& sheet, const Parameters& parameters) {
    std::optional<std::pair<Vec2d, double>> slanting;
    Vector<Box> boxes;
    boxes.reserve(sheet.triangles.size());
    for (Index triangle = 0; triangle < count(sheet.triangles); ++triangle) {
        boxes.push_back(Box::of(sheet.corners(triangle)));
    }
    const BoxGrid grid(std::move(boxes));
    const auto height_on = [&](Index triangle, Vec2d point) {
        const auto [a, b, c] = sheet.triangles[triangle];
        return sheet.vertices[a].height + dot(rise_of(sheet.vertices[a], sheet.vertices[b], sheet.vertices[c]),
                                              point - to_vec2d(sheet.vertices[a].at));
    };
    ConvexPolygon shared;
    for (Index first = 0; first < count(sheet.triangles); ++first) {
        const std::array<Point, 3> own = sheet.corners(first);
        grid.each(grid.box(first), [&](Index second) {
            if (second <= first || has_edge_between(own, sheet.corners(second)) ||
                has_edge_between(sheet.corners(second), own)) {
                return;
            }
            shared.assign(own);
            shared.keep_inside(sheet.corners(second));
            double least = infinity;
            double most = -infinity;
            for (const Vec2d point : shared.corners()) {
                least = std::min(least, height_on(first, point) - height_on(second, point));
                most = std::max(most, height_on(first, point) - height_on(second, point));
            }
            if (std::max(most, -least) <= greatest_overlap_gap(parameters)) {
                sheet.overlaps.insert(sheet.overlaps.end(), {{first, second}, {second, first}});
            } else if (least <= parameters.cell / 2 && most >= -parameters.cell / 2 &&
                       shared.area() > cell_pitches * cell_pitches) {
                slanting = slanting.value_or(std::pair(shared.middle(), height_on(first, shared.middle())));
            }
        });
    }
    quicksort(sheet.overlaps.begin(), sheet.overlaps.end());
    return slanting;
}

} // namespace
} // namespace detail

Result<Surface> surface_from_navmesh(const Triangles& navmesh, const BakeSettings& settings) {
    using namespace detail;
    auto parameters = resolve(settings);
    if (!parameters) {
        return parameters.error();
    }
    const auto bounds = check_triangles(navmesh);
    if (!bounds) {
        return bounds.error();
    }
    if (auto placed = place_lattice(*bounds, *parameters); !placed) {
        return placed.error();
    }
    Sheet sheet = weld_triangles(navmesh, *parameters);
    if (sheet.triangles.empty()) {
        return Error{ErrorCode::invalid_level,
                     "seen from above, every triangle of the navmesh is a line; it may have another up axis",
                     {"up", settings.up == Up::y ? "z" : "y"}};
    }
    close_junctions(sheet, parameters->cell / 2);
    const auto slanting = find_overlaps(sheet, *parameters);
    Result<Surface> surface = surface_from_sheet(sheet, *parameters);
    if (!surface || !slanting) {
        return surface;
    }
    const auto warned = make_shared_object<SurfaceData>(*surface->data());
    warned->warnings.push_back({text("two pieces of the navmesh meet at a slant near ",
                                     parameters->to_world(slanting->first, slanting->second),
                                     ", and are joined only where they share an edge. Cut away the floor beneath the "
                                     "ramp, or bake the triangles as a level.")});
    return Surface(warned);
}

} // namespace wend
