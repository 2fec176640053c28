// Judges a game from the orders given, the positions and the events. It never reads an agent's state or path.
#pragma once

#include "arena.hpp"

#include <optional>
#include <span>

namespace wend::test {

struct Verdict {
    std::vector<std::string> violations;
    std::vector<std::string> needless_blocks; ///< Trips that ended as blocked although there was room.
    std::size_t arrivals = 0;
    std::size_t blocks_without_room = 0;
    double deepest_overlap = 0; ///< As a share of the summed radii.
    double longest_stand = 0;   ///< Of an agent on a trip, in a queue that moved.
    double seconds = 0;
};

class Referee {
public:
    /// Agents are numbered as in `members`, which is also the order of their transforms. The arena outlives it.
    Referee(const Arena& arena, std::span<const AgentSettings> members);

    void note_order(std::size_t agent, Vec3 destination);
    /// Moves the end of its trip, or the place at which it rests.
    void note_place(std::size_t agent, Vec3 place) { records_[agent].destination = place; }
    void note_door(std::size_t door, bool is_shut);
    void watch(double time, std::span<const AgentTransform> agents, std::span<const Event> events);

    [[nodiscard]] bool is_on_trip(std::size_t agent) const { return records_[agent].is_on_trip; }
    /// Since any agent was on a trip, or, but for those who are blocked and those whom they disturb, moved.
    [[nodiscard]] double seconds_at_rest() const { return verdict_.seconds - last_activity_; }
    /// When a trip that the game ordered last ended.
    [[nodiscard]] double last_ending() const { return last_ending_; }
    Verdict finish();

private:
    struct Record {
        AgentSettings settings{};
        Vec3 position{};
        std::optional<Vec3> destination{};
        std::optional<EventKind> ending{}; ///< Of its last trip.
        bool is_on_trip = false;
        bool is_on_link = false;
        std::optional<AgentTransform> pose{}; ///< Of a vehicle, while it is on its wheels.
        Vec3 came_from{};
        Vec3 anchor{};       ///< It has been within its diameter of here
        double anchored = 0; ///< since this time.
        double ordered = 0;
        double sharers_width = 0; ///< Of all who have had its destination too, in a row.
        double rested = 0;        ///< When its last trip ended.

        [[nodiscard]] double radius() const { return settings.radius.value_or(0); }
    };

    struct Survey {
        Vec3 goal{};
        double walk = 0; ///< From the agent.
        int draws = 0;
    };

    void note_event(std::size_t agent, const Event& event);
    void check_driving(std::size_t agent, const AgentTransform& pose);
    void check_overlaps();
    void check_footing(std::size_t agent);
    void check_standing(std::size_t agent);
    void check_arrival(std::size_t agent, double slack);
    [[nodiscard]] double free_share_nearer(std::size_t agent, const NavMesh& mesh, const Survey& survey);
    [[nodiscard]] bool is_packed(const Path& way) const;
    bool has_room(std::size_t agent);
    NavMesh mesh_for(const Record& record);
    void report(std::size_t agent, const std::string& what);

    const Arena* arena_;
    World ground_; ///< Its own copy, without agents.
    std::vector<PlatformId> platforms_;
    NavMesh shore_; ///< All the floor that doesn't move.
    std::vector<NavMesh> meshes_;
    std::vector<ObstacleId> doors_;
    std::vector<Record> records_;
    std::vector<std::size_t> by_x_;
    Random random_{1};
    double last_activity_ = 0;
    double last_ending_ = 0;
    Verdict verdict_;
};

} // namespace wend::test
