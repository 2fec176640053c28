// A grid from a level: its cells are read off the level's mesh, and checked against it step by step.
#include "base/checks.hpp"
#include "base/disjoint_sets.hpp"
#include "geometry/convex.hpp"
#include "grid/tessellation.hpp"
#include "mesh_api/polygon_order.hpp"
#include "mesh_api/shared_mesh.hpp"
#include "query/nearest_wall.hpp"

#include <wend/grid_bake.hpp>

#include <tuple>

namespace wend {
namespace detail {
namespace {

Result<GridLayout> lay_over(const SurfaceData& surface, GridLayout layout) {
    const Parameters& parameters = surface.parameters;
    const Vec2 min = parameters.horizontal_of(surface.info.min);
    const Vec2 max = parameters.horizontal_of(surface.info.max);
    // The outline may stray this far beyond a floor that ends on a cell's border.
    const double stray = std::min(parameters.cell, layout.cell_size) / 4;
    const auto whole_cells = [&](double at) { return std::floor((at + stray) / layout.cell_size) * layout.cell_size; };
    const Vec2 origin{whole_cells(min.x), whole_cells(min.y)};
    auto laid = centred_layout(
        {}, {std::max(max.x - stray - origin.x, stray), std::max(max.y - stray - origin.y, stray)}, layout);
    if (!laid) {
        return laid;
    }
    laid->origin = parameters.compose(origin, parameters.base_height);
    const auto checked = check_layout(*laid);
    return checked ? laid : checked.error();
}

Index largest_island(const Mesh& mesh) {
    Vector<std::int64_t> doubled_areas(mesh.islands.whole().limit());
    for (const Index polygon : list_polygons(mesh)) {
        doubled_areas[mesh.islands.whole().of(polygon)] += mesh.doubled_area_of(mesh.polygons[polygon]);
    }
    return static_cast<Index>(std::max_element(doubled_areas.begin(), doubled_areas.end()) - doubled_areas.begin());
}

// Bounds of the triangle's heights within `reach` of a point, along each axis.
std::pair<double, double> heights_near(const std::array<HighPoint, 3>& triangle, Point point, double reach) {
    const auto [a, b, c] = triangle;
    const auto [low, high] = std::minmax({a.height, b.height, c.height});
    if (side(a.at, b.at, c.at) == 0) {
        return {low, high};
    }
    const Vec2d rise = rise_of(a, b, c);
    const double middle = a.height + dot(rise, to_vec2d(point - a.at));
    const double spread = (std::abs(rise.x) + std::abs(rise.y)) * reach;
    return {std::max<double>(low, middle - spread), std::min<double>(high, middle + spread)};
}

class LevelSampler {
public:
    LevelSampler(const Mesh& mesh, const GridLayout& layout)
        : mesh_(&mesh), layout_(layout), tessellation_(layout.shape), box_{{}, {layout.columns - 1, layout.rows - 1}},
          floors_(static_cast<std::size_t>(layout.columns) * layout.rows) {}

    void find_floors(std::optional<double> below) {
        // Heights are good to half a cell.
        const double ceiling =
            below.value_or(infinity) - mesh_->parameters().base_height + mesh_->parameters().cell / 2;
        const Index main_island = largest_island(*mesh_);
        const auto rank = [&](const Floor& floor) {
            return below ? std::pair(false, -floor.height)
                         : std::pair(mesh_->islands.whole().of(floor.polygon) != main_island, floor.height);
        };
        each_cell(box_, [&](Point cell) {
            const Point at = lattice_point(tessellation_.centre(cell));
            Floor& floor = floors_[index_of(cell)];
            mesh_->each_polygon({at, at}, [&](Index polygon) {
                if (mesh_->holds(polygon, at)) {
                    const auto height = static_cast<float>(ground_at(*mesh_, polygon, to_vec2d(at)).height);
                    if (height <= ceiling && (floor.polygon == none || rank({polygon, height}) < rank(floor))) {
                        floor = {polygon, height};
                    }
                }
            });
        });
    }

    void block_round(const std::array<Vec3, 3>& triangle, double radius) {
        const Parameters& parameters = mesh_->parameters();
        std::array<HighPoint, 3> corners;
        Box near;
        for (std::size_t i = 0; i < 3; ++i) {
            corners[i] = {rounded(parameters.to_lattice(triangle[i])),
                          static_cast<float>(parameters.height_of(triangle[i]))};
            near.add(tessellation_.cell_at(to_position(layout_, triangle[i])));
        }
        const auto margin =
            static_cast<std::int32_t>(std::min<double>(2 + 2 * radius / layout_.cell_size, GridLayout::max_side));
        const double reach = parameters.to_pitches(std::max(radius, 0.6 * layout_.cell_size));
        each_cell(near.grown(margin).within(box_), [&](Point cell) {
            Floor& floor = floors_[index_of(cell)];
            const auto [low, high] = heights_near(corners, spot_of(cell).at, reach);
            const bool is_level_with =
                high >= floor.height - parameters.cell / 2 && low < floor.height + parameters.height;
            if (floor.polygon != none && is_level_with &&
                reaches({corners[0].at, corners[1].at, corners[2].at}, cell, parameters.to_pitches(radius))) {
                floor = {};
            }
        });
    }

    /// Of two neighbours with something between them, the one on the smaller island is blocked, or else the one with
    /// less room.
    void block_false_steps() {
        DisjointSets islands(count(floors_));
        Vector<std::array<Point, 2>> barred;
        each_step([&](Point from, Point to) {
            if (can_walk(from, to)) {
                islands.join(index_of(from), index_of(to));
            } else {
                barred.push_back({from, to});
            }
        });
        Vector<Index> sizes(floors_.size());
        for (Index cell = 0; cell < count(floors_); ++cell) {
            ++sizes[islands.find(cell)];
        }
        const auto worth = [&](Point cell) {
            return std::tuple(sizes[islands.find(index_of(cell))], room_round(cell));
        };
        for (const auto [from, to] : barred) {
            if (is_step(from, to)) {
                floors_[index_of(worth(from) < worth(to) ? from : to)] = {};
            }
        }
    }

    [[nodiscard]] CellData data_of(Point cell) const {
        const Floor& floor = floors_[index_of(cell)];
        return is_open(cell) ? CellData{.area = mesh_->polygons[floor.polygon].area, .height = floor.height}
                             : CellData{.open = false};
    }

private:
    struct Floor {
        Index polygon = none;
        float height = 0;
    };

    [[nodiscard]] Index index_of(Point cell) const { return static_cast<Index>(cell.y * layout_.columns + cell.x); }
    [[nodiscard]] bool is_open(Point cell) const { return box_.holds(cell) && floors_[index_of(cell)].polygon != none; }
    [[nodiscard]] Point lattice_point(Vec2d position) const {
        return rounded_within_lattice(mesh_->parameters().to_lattice(to_world(layout_, position, 0)));
    }
    [[nodiscard]] Spot spot_of(Point cell) const {
        return {floors_[index_of(cell)].polygon, lattice_point(tessellation_.centre(cell))};
    }

    [[nodiscard]] bool is_step(Point from, Point to) const {
        return is_open(from) && is_open(to) &&
               (tessellation_.is_hex() || (is_open({from.x, to.y}) && is_open({to.x, from.y})));
    }

    template <class Visit> void each_step(const Visit& visit) const {
        constexpr Headings forward = 0x0F;
        each_cell(box_, [&](Point cell) {
            each_bit(forward & (tessellation_.is_hex() ? tessellation_.sides(cell) : all_headings),
                     [&](Heading heading) {
                         if (is_step(cell, cell + step_of(heading))) {
                             visit(cell, cell + step_of(heading));
                         }
                     });
        });
    }

    [[nodiscard]] bool can_walk(Point from, Point to) const {
        const Stop stop = raycast(*mesh_, spot_of(from), spot_of(to).at);
        const double height = ground_at(*mesh_, stop.spot.polygon, to_vec2d(stop.spot.at)).height;
        return stop.wall == none && std::abs(height - floors_[index_of(to)].height) < mesh_->parameters().height / 2;
    }

    double room_round(Point cell) {
        const Stop wall =
            wall_finder_.find(*mesh_, spot_of(cell), mesh_->parameters().to_pitches(2 * layout_.cell_size), {});
        return wall.wall == none ? infinity : length(wall.spot.at - spot_of(cell).at);
    }

    // The cell is shrunk a little, so that a triangle that only touches it doesn't count.
    bool reaches(const std::array<Point, 3>& triangle, Point cell, double radius) {
        const Vec2d centre = tessellation_.centre(cell);
        Vector<Point> outline;
        for (const Vec2d corner : tessellation_.corners(cell)) {
            outline.push_back(lattice_point(mix(centre, corner, 0.99)));
        }
        clipped_.assign(triangle);
        clipped_.keep_inside(outline);
        const Vec2d middle = to_vec2d(lattice_point(centre));
        const auto is_near = [&](std::size_t i) {
            return length(nearest_on_segment(to_vec2d(triangle[i]), to_vec2d(triangle[(i + 1) % 3]), middle) - middle) <
                   radius - 1;
        };
        return !clipped_.empty() || is_near(0) || is_near(1) || is_near(2);
    }

    const Mesh* mesh_;
    GridLayout layout_;
    Tessellation tessellation_;
    Box box_;
    Vector<Floor> floors_;
    WallFinder wall_finder_;
    ConvexPolygon clipped_;
};

Result<> check_grid_settings(const LevelGridSettings& settings, const GridLayout& layout, double radius) {
    auto checked = check_layout(layout);
    return checked ? check_ranges({{"radius", radius, 0, infinity},
                                   {"below", settings.below.value_or(0), -max_coordinate, max_coordinate}})
                   : checked;
}

} // namespace
} // namespace detail

Result<Grid> grid_from_level(const Triangles& level, const LevelGridSettings& settings, const Scheduler& scheduler) {
    using namespace detail;
    const GridLayout one_cell{1,
                              1,
                              settings.cell_size.value_or(1 / settings.bake.unit),
                              {},
                              settings.shape,
                              settings.bake.up,
                              settings.bake.unit};
    const double radius = settings.radius.value_or(0.4 * one_cell.cell_size);
    const auto checked = check_grid_settings(settings, one_cell, radius);
    BakeSettings floor_only = settings.bake;
    floor_only.sight = false;
    floor_only.heights = {};
    const auto surface = checked ? bake(level, floor_only, scheduler) : checked.error();
    const auto layout = surface ? lay_over(*surface->data(), one_cell) : surface.error();
    const auto mesh = layout ? cut(*surface, radius, scheduler) : layout.error();
    if (!mesh) {
        return mesh.error();
    }
    LevelSampler sampler(mesh->data()->mesh, *layout);
    sampler.find_floors(settings.below);
    for (std::size_t i = 0; i < level.indices.size(); ++i) {
        const Area area = level.areas.empty() ? 0 : level.areas[i];
        if (std::find(settings.blocking.begin(), settings.blocking.end(), area) != settings.blocking.end()) {
            const auto [a, b, c] = level.indices[i];
            sampler.block_round({level.vertices[a], level.vertices[b], level.vertices[c]}, radius);
        }
    }
    sampler.block_false_steps();
    return Grid::from_test(*layout, [&](Cell cell, Vec3) { return sampler.data_of(point_of(cell)); });
}

} // namespace wend
