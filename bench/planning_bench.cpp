// The planner: far paths beside Detour's, and the worst step while many agents plan.
#include "race.hpp"
#include "sections.hpp"
#include "support/draws.hpp"
#include "support/peer/detour_queries.hpp"
#include "support/plain_mesh.hpp"
#include "support/vectors.hpp"
#include "support/walled_town.hpp"
#include "table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace wend::bench {
namespace {

// NOLINTNEXTLINE(misc-unused-using-decls): the check misses operators.
using test::operator+, test::operator-, test::operator*;

constexpr double walker_radius = 0.5;

using Trips = std::vector<PathEnds>;

/// A world whose agents have just been given their orders.
struct Sortie {
    World world;
    std::vector<AgentId> waiting{};
    std::function<void(Sortie&, int)> before_step{};

    void send(const Trips& trips, const std::function<AgentSettings(std::size_t)>& settings_of) {
        for (std::size_t i = 0; i < trips.size(); ++i) {
            AgentSettings settings = settings_of(i);
            settings.position = trips[i].from;
            waiting.push_back(value_of(world.add_agent(settings)));
            must(world.set_destination(waiting.back(), trips[i].to));
        }
    }
    void send(const Trips& trips, const AgentSettings& settings) {
        send(trips, [&](std::size_t) { return settings; });
    }
};

struct Played {
    double worst_step = 0;
    double planning_until_all_move = 0;
    int steps_until_all_move = 0;
    double seconds_of_a_unit = 0;
};

// Every round does the same work, so each step counts with its best time.
Played play(const std::function<Sortie()>& make, int steps, int rounds) {
    std::vector<StepStatistics> best(steps, {std::numeric_limits<double>::infinity()});
    Played played;
    for (int round = 0; round < rounds; ++round) {
        Sortie sortie = make();
        played.steps_until_all_move = 0;
        for (int step = 0; step < steps; ++step) {
            if (sortie.before_step) {
                sortie.before_step(sortie, step);
            }
            played.steps_until_all_move += sortie.waiting.empty() ? 0 : 1;
            must(sortie.world.step(step_seconds));
            best[step] = sortie.world.last_step().seconds < best[step].seconds ? sortie.world.last_step() : best[step];
            std::erase_if(sortie.waiting,
                          [&](AgentId id) { return value_of(sortie.world.agent(id)).state != AgentState::planning; });
        }
    }
    double work = 0;
    for (int step = 0; step < played.steps_until_all_move; ++step) {
        played.planning_until_all_move += best[step].planning.seconds;
        work += static_cast<double>(best[step].planning.count);
    }
    played.seconds_of_a_unit = played.planning_until_all_move / work;
    played.worst_step = std::ranges::max(best, {}, &StepStatistics::seconds).seconds;
    return played;
}

void print_worst_step(std::string_view name, const std::function<Sortie()>& make, int steps, int rounds) {
    const Played played = play(make, steps, std::min(rounds, 3));
    print_row(name, 1e3 * played.worst_step,
              fmt::format("{} after {} steps; {:.0f} ns a unit of work",
                          played.steps_until_all_move < steps ? "all move" : "some still wait",
                          played.steps_until_all_move, 1e9 * played.seconds_of_a_unit));
}

std::string excess_of(const std::vector<double>& quick, const std::vector<double>& exact) {
    double sum = 0;
    double worst = 0;
    for (std::size_t i = 0; i < exact.size(); ++i) {
        sum += quick[i] / exact[i] - 1;
        worst = std::max(worst, quick[i] / exact[i] - 1);
    }
    return fmt::format("{:.2f}% over the cheapest, {:.1f}% at worst", 100 * sum / static_cast<double>(exact.size()),
                       100 * worst);
}

void compare_with_detour(std::string_view name, const NavMesh& mesh, test::DetourQueries& detour, const Trips& trips,
                         const PathOptions& options, int rounds) {
    std::vector<double> costs(trips.size());
    Path path;
    const auto find_all = [&](const PathOptions& used) {
        std::ranges::transform(trips, costs.begin(), [&](const PathEnds& ends) {
            must(mesh.find_path(ends.from, ends.to, used, path));
            return path.cost;
        });
    };
    find_all({.filter = options.filter});
    const std::vector<double> exact = costs;
    const auto by_detour = [&] {
        std::ranges::for_each(trips, [&](const PathEnds& ends) { detour.find_path(ends.from, ends.to); });
    };
    const std::vector<double> seconds = race({[&] { find_all(options); }, by_detour}, rounds);
    const double scale = 1e6 / static_cast<double>(trips.size());
    print_row(name, scale * seconds[0], scale * seconds[1], options.quick ? excess_of(costs, exact) : "");
}

void print_agents_planning(std::string_view name, const std::function<Sortie()>& make, const Trips& trips,
                           test::DetourQueries& detour) {
    const auto by_detour = [&] {
        std::ranges::for_each(trips, [&](const PathEnds& ends) { detour.find_path(ends.from, ends.to); });
    };
    const double scale = 1e6 / static_cast<double>(trips.size());
    const Played played = play(make, 30, 3);
    print_row(name, scale * played.planning_until_all_move, scale * race({by_detour}, 3).front(),
              fmt::format("{:.0f} ns a unit of work", 1e9 * played.seconds_of_a_unit));
}

void bench_walled_town(int rounds) {
    const Floor town = test::walled_town(2000);
    const Surface surface = value_of(surface_from_floor(town));
    const NavMesh mesh = value_of(cut(surface, walker_radius));
    const test::RecastSettings settings{.agent = {.cell = 0.25}, .partition = test::Partition::monotone};
    test::DetourQueries detour{recast_bake(test::RecastLevel{test::triangles_of_town(town)}, settings), {1, 1, 1}};
    const Trips trips =
        draw_connected_trips(mesh, 100, [&](const PathEnds& ends) { return detour.find_path(ends.from, ends.to); });
    compare_with_detour("2 km walled town, a quick path", mesh, detour, trips, {.quick = true}, rounds);

    const auto make = [&] {
        Sortie sortie{World{surface}};
        sortie.send(trips, AgentSettings{});
        return sortie;
    };
    print_agents_planning("the same, from order to first move", make, trips, detour);
}

std::vector<Outline> draw_patches(const NavMesh& mesh) {
    const test::PlainMesh plain{mesh};
    Random random{2};
    std::vector<Outline> patches(100);
    std::ranges::generate(patches, [&] {
        const auto [x, y, z] = plain.draw_point(random);
        return Outline{{x - 12, z}, {x - 3, z - 10}, {x + 11, z - 4}, {x + 6, z + 10}};
    });
    return patches;
}

void bench_patches(const Level& town, const Surface& surface, int rounds) {
    const std::vector<Outline> patches = draw_patches(value_of(cut(surface, town.agent.radius)));
    const auto make_world = [&] {
        World world{surface};
        std::ranges::for_each(patches, [&](const Outline& patch) { value_of(world.add_area_volume({patch, 1})); });
        return world;
    };
    World world = make_world();
    const NavMesh mesh = value_of(world.mesh(town.agent.radius));
    test::DetourQueries detour{
        recast_bake(test::RecastLevel{town.triangles}, {.agent = town.agent, .patches = patches}), {1, 2, 1}};
    const Trips trips =
        draw_connected_trips(mesh, 200, [&](const PathEnds& ends) { return detour.find_path(ends.from, ends.to); });
    for (const double cost : {4.0, 0.5}) {
        detour.set_cost_of_patches(cost);
        compare_with_detour(fmt::format("town, patches at cost {}, quick", cost), mesh, detour, trips,
                            {.filter = {{{1, cost}}}, .quick = true}, rounds);
        const auto make = [&] {
            Sortie sortie{make_world()};
            sortie.send(trips, {.radius = town.agent.radius, .filter = {{{1, cost}}}});
            return sortie;
        };
        print_agents_planning("the same, as agents plan it", make, trips, detour);
    }
}

Grid mixed_costs(std::int32_t side) {
    Random random{1};
    return value_of(Grid::from_test({.columns = side, .rows = side}, [&](Cell, Vec3) {
        return CellData{.cost = static_cast<float>(test::draw(random, 1, 4))};
    }));
}

void bench_mixed_grid(std::int32_t side, int rounds) {
    const Grid grid = mixed_costs(side);
    Random random{1};
    std::vector<CellPathEnds> trips(100);
    const auto draw = [&] { return static_cast<std::int32_t>(test::draw_index(random, side)); };
    std::ranges::generate(trips, [&] { return CellPathEnds{{draw(), draw()}, {draw(), draw()}}; });
    std::array<std::vector<double>, 2> costs;
    const auto finding = [&](bool is_quick) {
        return [&, is_quick] {
            std::vector<double>& own = costs.at(is_quick ? 0 : 1);
            own.clear();
            for (const GridPath& path : value_of(grid.find_paths(trips, {.quick = is_quick}))) {
                own.push_back(path.cost);
            }
        };
    };
    finding(true)();
    const std::vector<double> seconds = race({finding(true), finding(false)}, std::min(rounds, 3));
    print_row(fmt::format("{} by {}", side, side), 10 * seconds[0], 10 * seconds[1], excess_of(costs[0], costs[1]));
}

void bench_steps_on_town(const Level& town, const Surface& surface, int rounds) {
    const AgentSettings plain{.radius = town.agent.radius};
    const NavMesh mesh = value_of(cut(surface, town.agent.radius));
    const Trips trips = draw_connected_trips(mesh, 1000);
    const auto row = [&](std::string_view name, const std::function<void(Sortie&)>& set_up) {
        const auto make = [&] {
            Sortie sortie{World{surface}};
            set_up(sortie);
            return sortie;
        };
        print_worst_step(name, make, 150, rounds);
    };
    row("1,000 on the town", [&](Sortie& sortie) { sortie.send(trips, plain); });
    row("with 5,000 short links", [&](Sortie& sortie) {
        Random random{3};
        for (const PathEnds& ends : draw_connected_trips(mesh, 5000)) {
            value_of(sortie.world.add_link({ends.to, ends.to + test::lift(test::draw_point(random, -4, 4))}));
        }
        sortie.send(trips, plain);
    });
    row("with goals far off the mesh", [&](Sortie& sortie) {
        Trips far = trips;
        std::ranges::for_each(far, [](PathEnds& ends) { ends.to = (ends.to - Vec3{250, 0, 250}) * 30; });
        sortie.send(far, plain);
    });
    row("with 20 sets of exclusions", [&](Sortie& sortie) {
        const auto area_of = [](std::size_t i) { return static_cast<Area>(1 + i % 20); };
        for (std::size_t i = 0; const Outline& patch : draw_patches(mesh)) {
            value_of(sortie.world.add_area_volume({patch, area_of(i++)}));
        }
        must(sortie.world.step(step_seconds));
        sortie.send(trips, [&](std::size_t i) {
            return AgentSettings{.radius = plain.radius, .filter = {.excluded = {area_of(i)}}};
        });
    });
}

void bench_moving_volumes(int rounds) {
    const test::OpenCells map = test::read_map(test::OutsideMap{"bloodvenomfalls"}.file());
    if (map.open.empty()) {
        return;
    }
    const Surface surface =
        surface_from_grid(value_of(Grid::from_test({.columns = map.columns, .rows = map.rows}, [&](Cell cell, Vec3) {
            return CellData{.open = map.open[(static_cast<std::size_t>(cell.y) * map.columns) + cell.x] != 0};
        })));
    const Trips trips = draw_connected_trips(value_of(cut(surface, 0.4)), 300);
    const auto make = [&] {
        Sortie sortie{World{surface}};
        sortie.send(trips, {.radius = 0.4, .filter = {{{1, 4}}}});
        sortie.before_step = [&, volumes = std::vector<AreaVolumeId>()](Sortie& own, int step) mutable {
            if (step % 30 != 29) {
                return;
            }
            std::ranges::for_each(std::exchange(volumes, {}),
                                  [&](AreaVolumeId id) { must(own.world.remove_area_volume(id)); });
            for (const PathEnds& ends : std::span(trips).subspan(step, 30)) {
                Outline disc;
                for (int corner = 0; corner < 16; ++corner) {
                    disc.push_back(test::plan(ends.to) + test::turned({15, 0}, 22.5 * corner));
                }
                volumes.push_back(value_of(own.world.add_area_volume({disc, 1})));
            }
        };
        return sortie;
    };
    print_worst_step("300 among 30 moving volumes", make, 120, rounds);
}

void bench_steps_on_cells(int rounds) {
    const auto row = [&](std::string_view name, const std::function<Grid()>& grid, std::size_t agents) {
        const auto make = [&] {
            Sortie sortie{World{grid()}};
            const std::int32_t side = sortie.world.grid()->layout().columns;
            Random random{1};
            Trips trips(agents);
            std::ranges::generate(trips, [&] {
                return PathEnds{test::lift(test::draw_point(random, 0, side - 50)),
                                test::lift(test::draw_point(random, 0, side - 50))};
            });
            sortie.send(trips, {.cell_movement = Movement{}});
            sortie.before_step = [side](Sortie& own, int step) {
                must(step % 30 == 5 ? own.world.set_cell({side - 1, side - 1}, {.open = step % 60 != 5}) : Result<>());
            };
            return sortie;
        };
        print_worst_step(name, make, 90, rounds);
    };
    row("20 on 1,024² cells of mixed costs", [] { return mixed_costs(1024); }, 20);
    const auto with_posts = [] {
        return value_of(Grid::from_test({.columns = 4096, .rows = 4096}, [](Cell cell, Vec3) {
            return CellData{.open = Random{static_cast<std::uint64_t>((cell.y / 3 * 4096) + (cell.x / 3))}.fraction() >
                                    0.05};
        }));
    };
    row("200 on 4,096² cells with posts", with_posts, 200);
}

} // namespace

void bench_far_paths(const Setup& setup) {
    print_heading("Far path, µs", "Wend", "Detour");
    bench_walled_town(setup.rounds);
    bench_patches(setup.town, value_of(bake(setup.town.triangles, test::settings_for(setup.town.agent))), setup.rounds);
    print_heading("Path on cells of mixed costs, ms", "Quick", "A*");
    bench_mixed_grid(512, setup.rounds);
    bench_mixed_grid(1024, setup.rounds);
}

void bench_planning(const Setup& setup) {
    print_heading("Worst step while agents plan, ms", "Wend", {});
    for (const auto& [side, agents] : {std::pair{1000.0, 32}, {2000.0, 1000}}) {
        const Surface surface = value_of(surface_from_floor(test::walled_town(side)));
        const auto is_across = [side](const PathEnds& ends) {
            return ends.from.z < side / 10 && ends.to.z > 0.9 * side;
        };
        const NavMesh mesh = value_of(cut(surface, walker_radius));
        const Trips trips =
            agents == 32 ? draw_connected_trips(mesh, agents, is_across) : draw_connected_trips(mesh, agents);
        const auto make = [&] {
            Sortie sortie{World{surface}};
            sortie.send(trips, AgentSettings{});
            return sortie;
        };
        print_worst_step(fmt::format("{} on the {} m walled town", agents, side), make, 100, setup.rounds);
    }
    bench_steps_on_town(setup.town, value_of(bake(setup.town.triangles, test::settings_for(setup.town.agent))),
                        setup.rounds);
    bench_moving_volumes(setup.rounds);
    bench_steps_on_cells(setup.rounds);
}

} // namespace wend::bench
