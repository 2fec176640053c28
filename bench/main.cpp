// Measures Wend beside Recast and Detour.
#include "sections.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <exception>
#include <iostream>

namespace wend::bench {
namespace {

struct Section {
    const char* name;
    const char* summary;
    void (*run)(const Setup&);
};

constexpr std::array sections{
    Section{"bake", "the town with coarse settings, and its stored size", bench_bake},
    Section{"fine", "the same with fine settings", bench_bake_fine},
    Section{"levels", "baking the other OBJ levels", bench_bake_levels},
    Section{"heights", "baking three heights against one", bench_heights},
    Section{"threads", "baking on two threads against one", bench_threads},
    Section{"paths", "paths across the town, and with two long walls added", bench_paths},
    Section{"queries", "nearest point and raycast", bench_queries},
    Section{"sight", "lines of sight and 3D ray casts on the town and the shooter maps", bench_sight},
    Section{"any-angle", "the rows of three published any-angle scenarios", bench_any_angle},
    Section{"carving", "adding and removing a box, and paths among many", bench_carving},
    Section{"far-paths", "quick paths on a 2 km town, over priced patches and on mixed costs", bench_far_paths},
    Section{"planning", "the worst step while many agents plan, in several hard cases", bench_planning},
    Section{"crowd", "a step of 10,000 walking agents, on one thread and on two", bench_crowd},
    Section{"crowd-scale", "time and memory per agent, at 10,000 and at 100,000", bench_crowd_scale},
    Section{"armies", "groups of 300 that cross a published map, against one unit alone", bench_armies},
    Section{"memory", "the heap of a town with a crowd on it", bench_memory},
    Section{"enemies", "5,000 enemies round one moving player, beside as many walkers", bench_enemies},
    Section{"areas", "paths with area costs, exclusions and links", bench_areas},
    Section{"costs", "the walking costs of 500 points, from one search and from 500", bench_costs},
    Section{"streaming", "time and memory while 40 tiles follow a player for 30 km", bench_streaming},
    Section{"platforms", "moving 100 platforms, and placing a room", bench_platforms},
    Section{"grids", "paths on the published grids, against a plain A*", bench_grid_paths},
    Section{"upkeep", "preparing and editing grids, and mixed costs", bench_grid_upkeep},
    Section{"large", "time and memory on towns of 500 m to 4 km", bench_large_levels},
    Section{"growth", "time against storeys, triangles and walls in one place", bench_growth},
    Section{"soak", "memory over an hour of game time, with crowds, enemies and edits", bench_soak},
};

int run(int argc, char** argv) {
    std::vector<std::string> names;
    std::string listing = "Sections:";
    for (const Section& section : sections) {
        names.emplace_back(section.name);
        listing += fmt::format("\n  {:<13}{}", section.name, section.summary);
    }
    std::vector<std::string> chosen = names;
    int rounds = 5;
    CLI::App app{"Times Wend and Recast in turns, on one thread unless a table says otherwise."};
    app.add_option("sections", chosen, "What to measure; by default everything")->check(CLI::IsMember(names));
    app.add_option("-r,--rounds", rounds, "Each figure is the best of this many; 5")->check(CLI::Range(1, 1000));
    app.footer(listing);
    CLI11_PARSE(app, argc, argv)

    const Setup setup{load_town(), rounds};
    fmt::print("Best of {} interleaved rounds. A ratio above 1 favours the first column.\n", rounds);
    for (const Section& section : sections) {
        if (std::ranges::count(chosen, section.name) > 0) {
            section.run(setup);
        }
    }
    return 0;
}

} // namespace
} // namespace wend::bench

int main(int argc, char** argv) {
    try {
        return wend::bench::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "wend_bench: " << error.what() << '\n';
        return 1;
    }
}
