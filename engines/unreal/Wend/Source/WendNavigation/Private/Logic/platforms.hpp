// Floors that move with their actors, kept so that they outlast the ground.
#pragma once

#include "ground.hpp"

#include <map>
#include <span>

namespace wend_unreal {

/// Of an actor.
struct Pose {
    Vec3 location{};
    double yaw = 0;
    friend bool operator==(const Pose&, const Pose&) = default;
};

class Platforms {
public:
    /// Adds all to another world, which may be null.
    void set_world(wend_world* world);

    bool has(Id id) const { return held_.contains(id); }
    /// `bytes` are from a bake of the actor as it stands at `pose`, and are empty if that failed. `stops` are the
    /// locations at which it will rest.
    void add(Id id, std::span<const std::uint8_t> bytes, const Pose& pose, std::vector<Vec3> stops,
             const Report& report);
    void move(Id id, const Pose& pose);
    void remove(Id id);
    /// All zero while no world holds it.
    wend_platform_status status(Id id) const;

    /// Whether any has moved since this was last asked.
    bool take_moves() { return std::exchange(have_moved_, false); }

private:
    struct Held {
        Handle<wend_surface> surface{};
        Pose baked{};
        Pose pose{};
        std::vector<Vec3> stops{};
        Report report{};
        wend_platform_id id{};
        Complaint complaint{};

        /// What takes the bake to there.
        wend_pose motion_to(const Pose& to) const;
    };

    void add(Held& held);

    wend_world* world_ = nullptr;
    std::map<Id, Held> held_;
    bool have_moved_ = false;
};

} // namespace wend_unreal
