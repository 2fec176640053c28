// Seeded levels for whole games: narrow, looped, and with dead ends, doors and links. Y is up, and lengths are metres.
#pragma once

#include "support/shuttle.hpp"

#include <wend/wend.hpp>

#include <string>
#include <vector>

namespace wend::test {

struct Arena {
    std::string kind;
    Surface surface;
    std::vector<Link> links{};
    std::vector<ObstacleSettings> doors{};
    double widest = 0.5;           ///< The largest radius that can go everywhere.
    Vec3 centre{};                 ///< On the floor. The game is played on what can be reached from here,
    double reach = 1000;           ///< within this.
    std::size_t room = 0;          ///< For this many agents of the largest radius.
    bool has_passing_place = true; ///< Some floor is wide enough for two.
    std::vector<Shuttle> shuttles{};

    /// Adds its links and its platforms, and gives the ids of those.
    std::vector<PlatformId> furnish(World& world) const;
    void move_platforms(World& world, std::span<const PlatformId> ids, double time) const;
};

enum class Crossings : std::uint8_t {
    none,
    links,     ///< Some corridors have a gap and a link.
    platforms, ///< Some have a ferry, and half the dungeons have two storeys with lifts between.
};

/// Rooms joined by corridors that bend, most of them too narrow for two.
Arena random_dungeon(Random& random, std::size_t agents, Crossings crossings);
/// The same on a grid, with corridors of one cell.
Arena random_tile_dungeon(Random& random, std::size_t agents);
/// Single-file throughout, but for its junctions and a few chambers.
Arena random_labyrinth(Random& random, std::size_t agents);
/// A part of a baked level.
Arena random_part(Random& random, const std::string& name, const Surface& level);

} // namespace wend::test
