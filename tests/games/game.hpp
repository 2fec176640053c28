// One seeded game: agents of mixed sizes and priorities start anywhere, and get orders at any moment while doors open
// and shut. Then the orders stop, and all trips must end.
#pragma once

#include "referee.hpp"

#include <functional>

namespace wend::test {

struct NamedLevel {
    std::string name;
    Surface surface;
};

struct GameSetup {
    std::uint64_t seed = 0;
    std::size_t most_agents = 300;
    std::span<const NamedLevel> levels{}; ///< A share of the games is played on these.
    std::function<void(World&)> after_step{};
    bool has_platforms = false; ///< Then every game has lifts or ferries.
    bool has_groups = false;    ///< Then most agents are ordered in groups.
    bool has_vehicles = false;  ///< Then one agent in five is one.
};

struct GameResult {
    std::string name;
    std::size_t agents = 0;
    Verdict verdict;
};

GameResult play_game(const GameSetup& setup);

} // namespace wend::test
