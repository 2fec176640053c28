// Baking, beside Recast at its fastest.
#include "race.hpp"
#include "sections.hpp"
#include "support/peer/recast_bake.hpp"
#include "table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace wend::bench {
namespace {

using test::Partition;

struct Configuration {
    test::RecastSettings settings{};
    std::string name{};
    double seconds = 0;
    std::size_t bytes = 0;
};

/// Layers without tiles make the whole ground one region, which takes many minutes to triangulate in a town.
bool is_hopeless(const test::RecastSettings& settings, const test::RecastLevel& level) {
    return settings.partition == Partition::layers && settings.tile_cells == 0 && level.indices.size() / 3 > 50000;
}

/// Tries each of Recast's configurations once, and keeps those that work.
std::vector<Configuration> survey(const test::RecastLevel& level, const test::AgentSize& agent) {
    std::vector<Configuration> working;
    for (const auto& [partition, name] : {std::pair{Partition::monotone, "monotone"},
                                          {Partition::layers, "layers"},
                                          {Partition::watershed, "watershed"}}) {
        for (const int tile_cells : {0, 64, 128}) {
            Configuration tried{{.agent = agent, .partition = partition, .tile_cells = tile_cells}, name};
            if (is_hopeless(tried.settings, level)) {
                continue;
            }
            tried.name += tile_cells == 0 ? ", solo" : fmt::format(", tiles of {}", tile_cells);
            tried.seconds = race({[&] { tried.bytes = recast_bake(level, tried.settings).bytes; }}, 1).front();
            if (tried.bytes > 0) {
                working.push_back(tried);
            }
        }
    }
    if (working.empty()) {
        throw std::runtime_error{"Recast can't bake the level"};
    }
    return working;
}

struct Outcome {
    double ratio = 0;
    Configuration smallest{};
};

/// One timing is too noisy to name the fastest configuration, so all that came near it race against Wend.
Outcome compare_bakes(const Level& level, int rounds) {
    const test::RecastLevel converted{level.triangles};
    std::vector<Configuration> finalists = survey(converted, level.agent);
    const Configuration smallest = std::ranges::min(finalists, {}, &Configuration::bytes);
    const double cutoff = 1.3 * std::ranges::min(finalists, {}, &Configuration::seconds).seconds;
    std::erase_if(finalists, [&](const Configuration& tried) { return tried.seconds > cutoff; });

    std::vector<Work> rivals{[&] { bake_and_cut(level); }};
    for (const Configuration& finalist : finalists) {
        rivals.emplace_back([&] { recast_bake(converted, finalist.settings); });
    }
    const std::vector<double> seconds = race(rivals, rounds);
    const auto fastest = std::min_element(seconds.begin() + 1, seconds.end());
    const Configuration& winner = finalists[static_cast<std::size_t>(fastest - seconds.begin()) - 1];
    print_row(level.name, seconds.front() * 1e3, *fastest * 1e3, winner.name);
    return {*fastest / seconds.front(), smallest};
}

void print_bake_heading(std::string_view what) { print_heading(fmt::format("{}, ms", what), "Wend", "Recast"); }

void compare_bakes_and_sizes(const Level& level, std::string_view settings, int rounds) {
    print_bake_heading(fmt::format("Bake, {} settings", settings));
    const Configuration smallest = compare_bakes(level, rounds).smallest;
    const std::size_t bytes = bake_and_cut(level).surface().to_bytes().size();
    print_row("stored size, kB", static_cast<double>(bytes) / 1e3, static_cast<double>(smallest.bytes) / 1e3,
              smallest.name);
}

} // namespace

void bench_bake(const Setup& setup) { compare_bakes_and_sizes(setup.town, "coarse", setup.rounds); }

void bench_bake_fine(const Setup& setup) {
    Level town = setup.town;
    town.agent = test::fine_agent;
    compare_bakes_and_sizes(town, "fine", setup.rounds);
}

void bench_bake_levels(const Setup& setup) {
    const std::vector<Level> levels = load_other_levels();
    if (levels.empty()) {
        fmt::print("\nThe other levels are absent.\n");
        return;
    }
    print_bake_heading("Bake, other levels");
    double product = 1;
    for (const Level& level : levels) {
        product *= compare_bakes(level, setup.rounds).ratio;
    }
    fmt::print("  Geometric mean of the ratios: {:.2f}×\n", std::pow(product, 1 / static_cast<double>(levels.size())));
}

void bench_heights(const Setup& setup) {
    print_heading("Bake, ms", "1 height", "3 heights");
    std::vector<Level> levels = load_shooters();
    levels.insert(levels.begin(), setup.town);
    for (const Level& level : levels) {
        const BakeSettings one = test::settings_for(level.agent);
        BakeSettings three = one;
        three.heights = {1 / level.agent.unit, 3 / level.agent.unit};
        const std::vector<double> seconds =
            race({[&] { value_of(bake(level.triangles, one)); }, [&] { value_of(bake(level.triangles, three)); }},
                 setup.rounds);
        print_row(level.name, seconds[0] * 1e3, seconds[1] * 1e3);
    }
}

void bench_threads(const Setup& setup) {
    const ThreadPool pool{2};
    const auto on_two = [&] { return bake_and_cut(setup.town, pool.scheduler()); };
    const auto on_one = [&] { return bake_and_cut(setup.town); };
    if (on_two().surface().to_bytes() != on_one().surface().to_bytes()) {
        throw std::runtime_error{"one thread and two bake different bytes"};
    }
    const std::vector<double> seconds = race({on_two, on_one}, setup.rounds);
    print_heading("Bake, coarse settings, ms", "2 threads", "1 thread");
    print_row(setup.town.name, seconds[0] * 1e3, seconds[1] * 1e3, "equal bytes");
}

} // namespace wend::bench
