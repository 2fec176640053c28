// Lines of sight on real maps, and how often they agree with a plain test against the triangles.
#include "race.hpp"
#include "sections.hpp"
#include "support/plain_mesh.hpp"
#include "support/plain_rays.hpp"
#include "table.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace wend::bench {
namespace {

// Every other line is within 20 m, as an enemy's would be. Far ones are mostly blocked, and soon.
std::vector<PathEnds> draw_lines(const NavMesh& mesh, const test::AgentSize& agent) {
    using namespace test;
    const PlainMesh plain{mesh};
    const Vec3 eyes{0, 0.9 * agent.height, 0};
    Random random{1};
    std::vector<PathEnds> lines;
    while (lines.size() < 20000) {
        const PathEnds line{plain.draw_point(random) + eyes, plain.draw_point(random) + eyes};
        if (lines.size() % 2 == 0 || distance(line.from, line.to) * agent.unit <= 20) {
            lines.push_back(line);
        }
    }
    return lines;
}

void measure_sight(const Level& level, int rounds) {
    const NavMesh mesh = bake_and_cut(level);
    const std::vector<PathEnds> lines = draw_lines(mesh, level.agent);
    World world{mesh.surface()};
    const auto sees = [&](const PathEnds& line) { return value_of(world.line_of_sight(line.from, line.to)); };
    double slowest = 0;
    for (const PathEnds& line : lines) {
        slowest = std::max(slowest, race({[&] { sees(line); }}, 1).front());
    }
    const auto cast = [&](const PathEnds& line) { value_of(world.cast_ray(line.from, line.to)); };
    const std::vector<double> seconds =
        race({[&] { std::ranges::for_each(lines, sees); }, [&] { std::ranges::for_each(lines, cast); }}, rounds);
    const std::vector<test::Triangle> triangles = test::triangles_of(level.triangles);
    const auto checked = std::span{lines}.first(4000);
    const auto wrong = std::ranges::count_if(checked, [&](const PathEnds& line) {
        return sees(line) == test::first_hit(triangles, line.from, line.to).has_value();
    });
    const double scale = 1e6 / static_cast<double>(lines.size());
    print_row(level.name, seconds[0] * scale,
              fmt::format("cast_ray {:.2f}; slowest first line {:.0f}; {} of {} differ; {} kB of trees",
                          seconds[1] * scale, slowest * 1e6, wrong, checked.size(), world.memory_use().caches / 1000));
}

} // namespace

void bench_sight(const Setup& setup) {
    print_heading("A line from eyes to eyes, µs", "Wend", "");
    measure_sight(setup.town, setup.rounds);
    for (const Level& level : load_shooters()) {
        measure_sight(level, setup.rounds);
    }
}

} // namespace wend::bench
