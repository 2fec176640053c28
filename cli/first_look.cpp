// What makes a level's first bake useful with no options: where to cut it open, and which setting to try next.
#include "ground.hpp"

#include "reports.hpp"

#include <wend/debug.hpp>
#include <wend/io/vocabulary.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace wend::cli {
namespace {

/// A floor, and the height of what hides it from a camera that looks down at a slant. A cut between the two shows it.
struct Storey {
    double floor = 0;
    double roof = HUGE_VAL;
};

Storey storey_at(World& world, Vec3 point) {
    const SurfaceInfo surface = world.surface().info();
    const auto up = surface.up == Up::y ? &Vec3::y : &Vec3::z;
    Vec3 head = point;
    head.*up += surface.height / 2;
    const double rise = surface.max.*up + 100 * surface.height - head.*up;
    Vec3 sky{point.x + 0.7 * rise, point.y - rise, point.z + rise};
    sky.*up = head.*up + rise;
    const auto ray = world.cast_ray(head, sky);
    return {point.*up, ray && ray->hit ? ray->position.*up : HUGE_VAL};
}

/// Points on the island that has most walls, counting those that are hidden thrice. Roofs and sea beds are plain.
std::vector<Vec3> played_floor(World& world, const NavMesh& mesh) {
    DebugGeometry drawn;
    draw_walls(mesh, drawn);
    std::map<std::uint32_t, std::pair<double, Vec3>> islands;
    const std::size_t stride = 1 + drawn.lines.size() / 5000;
    for (std::size_t i = 0; i < drawn.lines.size(); i += stride) {
        const auto& [from, to, tag] = drawn.lines[i];
        islands[tag.value] = {islands[tag.value].first + (storey_at(world, from).roof < HUGE_VAL ? 3 : 1), from};
    }
    const auto played = std::ranges::max_element(islands, {}, [](const auto& island) { return island.second.first; });
    std::vector<Vec3> points;
    Random random{1};
    for (int i = 0; i < 500 && played != islands.end(); ++i) {
        if (const auto point = mesh.random_point(played->second.second, 0, 1e9, random); point && *point) {
            points.push_back((*point)->position);
        }
    }
    return points;
}

double largest_island_area(const Result<NavMesh>& mesh) {
    const MeshPolygons floor = mesh ? mesh->polygons() : MeshPolygons{};
    std::vector<double> islands(mesh ? mesh->info().islands + 1 : 1);
    for (const MeshPolygons::Polygon& polygon : floor.polygons) {
        islands.at(polygon.island) += area_in_plan(floor, polygon, mesh->surface().info().up);
    }
    return std::ranges::max(islands);
}

/// An error where a trial would take long.
Result<NavMesh> trial_mesh(const io::Source& source, const BakeSettings& settings, double radius,
                           const Scheduler& scheduler) {
    constexpr double most_cells = 2e7;
    const auto extent = [&](auto axis) {
        const auto [least, most] = std::ranges::minmax(source.triangles.vertices, {}, axis);
        return (most.*axis - least.*axis) / settings.cell.value_or(1 / (6 * settings.unit));
    };
    if (extent(&Vec3::x) * extent(settings.up == Up::y ? &Vec3::z : &Vec3::y) > most_cells) {
        return Error{};
    }
    const auto surface = bake(source.triangles, settings, scheduler);
    return surface ? cut(*surface, radius, scheduler) : surface.error();
}

} // namespace

std::optional<double> ceiling_to_show(const NavMesh& mesh, std::span<const Vec3> points) {
    if (!mesh.surface().info().sight) { // Then it has no roofs.
        return {};
    }
    World world{mesh.surface()};
    const std::vector<Vec3> floor = points.empty() ? played_floor(world, mesh) : std::vector<Vec3>{};
    points = points.empty() ? floor : points;
    std::vector<Storey> storeys;
    for (std::size_t i = 0; i < points.size(); i += 1 + points.size() / 500) {
        storeys.push_back(storey_at(world, points[i]));
    }
    const auto seen_below = [&](double ceiling) {
        return std::ranges::count_if(storeys, [&](Storey one) { return one.floor < ceiling && ceiling <= one.roof; });
    };
    const auto cut_over = [&](Storey one) { return one.floor + 0.75 * mesh.surface().info().height; };
    const auto best = std::ranges::max_element(
        storeys, {}, [&](Storey one) { return std::pair{seen_below(cut_over(one)), -one.floor}; });
    const bool is_hidden =
        2 * seen_below(HUGE_VAL) < std::ssize(storeys) && seen_below(cut_over(*best)) > 1.25 * seen_below(HUGE_VAL);
    return is_hidden ? std::optional{cut_over(*best)} : std::nullopt;
}

Error with_tried_advice(Error error, const io::Source& source, const Scheduler& scheduler) {
    if (source.kind != io::GroundKind::level || !error.message.starts_with("the level has no floor")) {
        return error;
    }
    const Mend own = std::exchange(error.mend, {});
    for (const Mend& mend : {Mend{"unit", "m"}, own}) {
        BakeSettings settings = source.settings;
        settings.unit = mend.setting == "unit" ? 1 : settings.unit;
        settings.up = mend.setting == "up" ? io::up_axes(mend.value).value_or(Up::y) : settings.up;
        settings.faces = mend.setting == "faces" ? Faces::back : settings.faces;
        settings.min_island_area = mend.setting == "min_island_area" ? 0 : settings.min_island_area;
        if (error.mend.setting.empty() &&
            largest_island_area(trial_mesh(source, settings, 0.5 / settings.unit, scheduler)) > 0) {
            error.mend = mend;
        }
    }
    if (const double unit = source.settings.unit; source.is_unit_declared && unit != 1) {
        const std::map<double, std::string> names{
            {0.001, "millimetres"}, {0.01, "centimetres"}, {0.0254, "inches"}, {0.3048, "feet"}};
        error.message +=
            ". The file declares " + (names.contains(unit) ? names.at(unit) : fmt::format("units of {:g} m", unit));
    }
    return error;
}

std::optional<Warning> advice_on_islands(const io::Source& source, const NavMesh& mesh, const Scheduler& scheduler) {
    const MeshInfo info = mesh.info();
    const double largest =
        info.islands >= 8 && source.kind == io::GroundKind::level ? largest_island_area(mesh) : HUGE_VAL;
    if (largest > info.floor_area / 2) {
        return {};
    }
    const auto advice = [&](const char* setting, double value) {
        return Warning{fmt::format("the floor falls into {} islands, of which the largest has {:.0f}% of it; a {} "
                                   "would join much more to that",
                                   info.islands, 100 * largest / info.floor_area,
                                   setting == std::string{"climb"} ? "higher climb" : "smaller radius"),
                       {setting, io::length_text(value)}};
    };
    BakeSettings settings = source.settings;
    settings.climb = std::min(1.5 * mesh.surface().info().climb, mesh.surface().info().height);
    if (largest_island_area(trial_mesh(source, settings, info.radius, scheduler)) > 1.5 * largest) {
        return advice("climb", *settings.climb);
    }
    // A smaller radius also widens all that was joined already.
    const auto narrow = cut(mesh.surface(), info.radius / 2, scheduler);
    const bool joins =
        narrow && largest_island_area(narrow) / narrow->info().floor_area > 1.5 * largest / info.floor_area;
    return joins ? std::optional{advice("radius", info.radius / 2)} : std::nullopt;
}

} // namespace wend::cli
