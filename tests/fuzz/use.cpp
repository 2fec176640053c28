#include "fuzz/use.hpp"

#include <wend/behaviour.hpp>
#include <wend/grid_bake.hpp>
#include <wend/io/failure.hpp>
#include <wend/io/words.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>

namespace wend::fuzz {
namespace {

constexpr std::int64_t most_cells = 4096;
constexpr double most_samples_across = 150;

Vec3 between(Vec3 a, Vec3 b, double share) {
    return {std::lerp(a.x, b.x, share), std::lerp(a.y, b.y, share), std::lerp(a.z, b.z, share)};
}

bool is_small(const Grid& grid) { return std::int64_t{grid.layout().columns} * grid.layout().rows <= most_cells; }

void ask_about(const NavMesh& mesh, Vec3 from, Vec3 to) {
    const Filter priced{.costs = {{9, 3}}, .excluded = {4}};
    Random random{1};
    const double reach = mesh.snap_distance();
    succeeded(mesh.find_path(from, to, {.follow_ground = true}));
    succeeded(mesh.find_path(to, from, {.budget = 2000, .filter = priced}));
    succeeded(mesh.height(between(from, to, 0.5)));
    succeeded(mesh.raycast(from, to));
    succeeded(mesh.slide(from, to));
    succeeded(mesh.nearest_wall(from, reach));
    succeeded(mesh.random_point(from, 0, reach, random));
    succeeded(mesh.flee_point(from, {&to, 1}, reach));
}

void check_triangles(const Triangles& level) {
    require(level.areas.empty() || level.areas.size() == level.indices.size(), "each triangle has an area, or none");
    for (const auto& triangle : level.indices) {
        require(std::ranges::max(triangle) < level.vertices.size(), "indices name vertices");
    }
    for (const Vec3& vertex : level.vertices) {
        require(std::isfinite(vertex.x) && std::isfinite(vertex.y) && std::isfinite(vertex.z), "vertices are finite");
    }
}

/// Along the longest axis.
double extent_of(const io::Source& source) {
    std::vector<Vec3> points = source.triangles.vertices;
    if (source.scene && source.scene->floor) {
        for (const Outline& outline : source.scene->floor->outlines) {
            std::ranges::transform(outline, std::back_inserter(points), [](Vec2 at) { return Vec3{at.x, at.y, 0}; });
        }
    }
    double extent = 0;
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        if (const auto [least, most] = std::ranges::minmax_element(points, {}, axis); least != points.end()) {
            extent = std::max(extent, (*most).*axis - (*least).*axis);
        }
    }
    return extent;
}

} // namespace

void require(bool holds, std::string_view promise) {
    if (!holds) {
        std::cerr << "Broken promise: " << promise << '\n';
        std::abort();
    }
}

void check_message(std::string_view message) {
    std::string line{message};
    std::erase(line, '\n');
    require(!line.empty() && io::printable(line) == line, "an error is printable text: " + io::printable(line));
}

void use_surface(const Surface& surface) {
    const std::vector<std::byte> bytes = surface.to_bytes();
    require(required(Surface::from_bytes(bytes)).to_bytes() == bytes, "a surface is saved as it was loaded");
    const std::vector<OutlineEdge> outline = surface.outline();
    if (outline.empty() || surface.info().tiles > 16) {
        return;
    }
    const Vec3 from = outline.front().from;
    const Vec3 to = outline[outline.size() / 2].to;
    const double radius = 2 * surface.info().cell;
    ask_about(required(cut(surface, 0)), from, to);
    World world{surface};
    succeeded(world.add_obstacle({CylinderShape{radius, radius}, {between(from, to, 0.4)}}));
    succeeded(world.line_of_sight(from, to));
    const NavMesh mesh = required(world.mesh(radius));
    ask_about(mesh, from, to);
    require(mesh.polygons().polygons.size() == mesh.info().polygons, "a mesh counts its polygons");
    check_triangles(mesh.ground().triangles);
    if (const auto agent = world.add_agent({.position = from, .radius = radius}); succeeded(agent)) {
        succeeded(world.set_destination(*agent, to));
        succeeded(world.step(0.2));
    }
}

void use_grid(const Grid& grid) {
    if (!is_small(grid)) {
        return;
    }
    const std::vector<std::byte> bytes = grid.to_bytes();
    Grid copy = required(Grid::from_bytes(bytes));
    require(copy.to_bytes() == bytes, "a grid is saved as it was loaded");
    const Cell last{grid.layout().columns - 1, grid.layout().rows - 1};
    const GridPathOptions options{.snap_distance = 4 * grid.layout().cell_size};
    const GridPath plain = required(grid.find_path({}, last, options));
    succeeded(copy.prepare());
    const GridPath prepared = required(copy.find_path({}, last, options));
    require(std::abs(plain.cost - prepared.cost) <= 1e-6 * plain.cost, "preparing doesn't change a path's cost");
    succeeded(grid.flow_field({&last, 1}));
}

void use_world(World& world) {
    if (world.grid() != nullptr && !is_small(*world.grid())) {
        return;
    }
    std::vector<AgentTransform> agents;
    for (int step = 0; step < 4; ++step) {
        succeeded(think(world));
        succeeded(world.step(0.05));
        world.read_transforms(agents);
    }
    for (const AgentTransform& agent : agents) {
        require(std::isfinite(agent.position.x + agent.position.y + agent.position.z), "agents are somewhere");
        succeeded(world.agent(agent.id));
        succeeded(world.agent_path(agent.id));
        succeeded(world.set_destination(agent.id, agents.front().position));
    }
    succeeded(world.step(0.05));
    static_cast<void>(world.hash());
    succeeded(world.restore(world.snapshot()));
}

void use_source(const io::Source& source) {
    check_triangles(source.triangles);
    if (source.grid) {
        use_grid(*source.grid);
        return;
    }
    const double cell = source.settings.cell.value_or(1 / (6 * source.settings.unit));
    if (source.triangles.indices.size() <= 500 && extent_of(source) <= most_samples_across * cell) {
        if (const auto surface = io::attempt([&] { return io::make_surface(source); }); succeeded(surface)) {
            required(Surface::from_bytes(surface->to_bytes()));
            succeeded(cut(*surface, 2 * surface->info().cell));
        }
    }
}

} // namespace wend::fuzz
