// One agent following its path.
#pragma once

#include <wend/agent.hpp>
#include <wend/navmesh.hpp>

#include <vector>

namespace wend::detail {

/// AgentSettings with the defaults filled in.
struct Gait {
    double speed = 0;
    double acceleration = 0;
    double stopping_distance = 0;
};

class Walker {
public:
    Walker(NavMesh mesh, Vec3 position, const Gait& gait);

    void set_destination(const Vec3& destination);
    /// Finds the path if one is wanted.
    void plan();
    /// True if the trip ended.
    bool advance(double seconds);

    [[nodiscard]] const AgentStatus& status() const { return status_; }

private:
    double accelerate(double seconds, double room);
    void move_along(double distance);
    [[nodiscard]] double leg_length(std::size_t leg) const;

    NavMesh mesh_;
    Gait gait_;
    AgentStatus status_;
    Vec3 destination_;
    Path path_;
    std::size_t leg_ = 0; ///< It is between this point of the path and the next,
    double along_ = 0;    ///< this far in plan from the first.
    double speed_ = 0;
};

} // namespace wend::detail
