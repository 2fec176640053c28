// Plays seeded games, and fails if the referee finds a violation or too many agents are blocked needlessly.
#include "game.hpp"
#include "support/outside_data.hpp"

#include <wend/io/failure.hpp>
#include <wend/io/model.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <iostream>

namespace wend::test {
namespace {

std::vector<NamedLevel> load_shooter_maps(bool mixes_heights) {
    constexpr double metres_per_unit = 0.125;
    std::set<std::filesystem::path> files;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(data_folder() / "shooters", absent)) {
        files.insert(entry.path());
    }
    std::vector<NamedLevel> levels;
    for (const std::filesystem::path& file : files) {
        if (auto model = io::attempt([&] { return io::read_model(file); }); model && file.extension() == ".obj") {
            for (Vec3& vertex : model->triangles.vertices) {
                vertex = {vertex.x * metres_per_unit, vertex.y * metres_per_unit, vertex.z * metres_per_unit};
            }
            BakeSettings settings{.height = 1.875, .climb = 0.5625};
            settings.heights = {mixes_heights ? 1.0 : 0, mixes_heights ? 2.6 : 0};
            levels.push_back({file.stem().string(), *bake(model->triangles, settings)});
        }
    }
    return levels;
}

int run(int argc, char** argv) {
    GameSetup setup{.seed = 1};
    std::uint64_t count = 1000;
    bool mixes_heights = false;
    CLI::App app{"Plays seeded games, and judges them from positions and events."};
    app.add_option("--first", setup.seed, "The first seed; 1");
    app.add_option("--count", count, "How many games; 1,000");
    app.add_option("--most-agents", setup.most_agents, "In one game; 300")->check(CLI::Range(3, 10000));
    app.add_flag("--heights", mixes_heights, "Only the real maps, with agents of three heights, some of whom crouch");
    app.add_flag("--platforms", setup.has_platforms, "Only dungeons with ferries and lifts");
    app.add_flag("--groups", setup.has_groups, "Most agents are ordered in groups");
    app.add_flag("--vehicles", setup.has_vehicles, "One agent in five has a turning circle");
    CLI11_PARSE(app, argc, argv)

    const std::vector<NamedLevel> levels =
        setup.has_platforms ? std::vector<NamedLevel>{} : load_shooter_maps(mixes_heights);
    setup.levels = levels;
    Verdict all;
    std::size_t violations = 0;
    std::size_t needless = 0;
    for (const std::uint64_t end = setup.seed + count; setup.seed < end; ++setup.seed) {
        const auto [name, agents, verdict] = play_game(setup);
        for (const auto* lines : {&verdict.violations, &verdict.needless_blocks}) {
            for (const std::string& line : *lines) {
                fmt::print("Game {}, {} with {} agents: {}\n", setup.seed, name, agents, line);
            }
        }
        violations += verdict.violations.size();
        needless += verdict.needless_blocks.size();
        all.arrivals += verdict.arrivals;
        all.blocks_without_room += verdict.blocks_without_room;
        all.deepest_overlap = std::max(all.deepest_overlap, verdict.deepest_overlap);
        all.longest_stand = std::max(all.longest_stand, verdict.longest_stand);
        all.seconds += verdict.seconds;
    }
    fmt::print("{} games, {} of their levels real, {:.0f} s of play: {} violations.\n"
               "{} trips arrived, {} were blocked although they had room, and {} had none.\n"
               "The deepest overlap was {:.1f}%, and the longest stand in a queue {:.0f} s.\n",
               count, levels.size(), all.seconds, violations, all.arrivals, needless, all.blocks_without_room,
               100 * all.deepest_overlap, all.longest_stand);
    return violations == 0 && 1000 * needless <= std::max<std::size_t>(all.arrivals, 1000) ? 0 : 1;
}

} // namespace
} // namespace wend::test

int main(int argc, char** argv) {
    try {
        return wend::test::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "wend_games: " << error.what() << '\n';
        return 1;
    }
}
