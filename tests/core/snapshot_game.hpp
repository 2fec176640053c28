// A seeded game that makes every kind of call on a world. A copy of it goes on with the same calls.
#pragma once

#include "checks.hpp"

#include <memory>

namespace wend::test {

enum class GameGround : std::uint8_t {
    rooms,   ///< Two rooms with a narrow door, whose tiles come and go.
    storeys, ///< Baked hills and a bridge, with drops.
    cells,
};

class SnapshotGame {
public:
    SnapshotGame(GameGround ground, Random& random);

    [[nodiscard]] WorldSettings settings(const Scheduler& scheduler = {}) const { return {scheduler, path_budget_}; }
    /// With some agents on their way.
    World begin();
    /// Makes one call, which is a step about half the time, and gives all that the game can see after it.
    std::vector<double> play(World& world);
    [[nodiscard]] const std::vector<AgentId>& agents() const { return agents_; }

private:
    Vec3 draw_place();
    Cell draw_any_cell();
    Filter draw_filter();
    AgentSettings draw_agent();
    Region draw_region();
    template <class Id> Id draw_id(const std::vector<Id>& ids) { return ids.empty() ? Id{} : draw_from(random_, ids); }
    template <class Id> void keep(const Result<Id>& id, std::vector<Id>& ids);
    template <class Value> void note(const Result<Value>& result) {
        seen_.push_back(result ? 0 : static_cast<int>(result.error().code));
    }
    void note(const Vec3& point) { seen_.insert(seen_.end(), {point.x, point.y, point.z}); }
    void note_bits(std::uint64_t bits);

    void order_agent(World& world);
    void order_group(World& world);
    void change_agent(World& world);
    void change_obstacles(World& world);
    void change_links_and_areas(World& world);
    void change_base(World& world);
    void use_requests(World& world);
    void look(const World& world);

    GameGround ground_;
    Random random_;
    std::uint64_t path_budget_;
    std::optional<Grid> grid_;
    std::vector<Surface> surfaces_; ///< The first is the world's; tiles come from any.
    std::vector<AgentId> agents_;
    std::vector<GroupId> groups_;
    std::vector<ObstacleId> obstacles_;
    std::vector<AreaVolumeId> volumes_;
    std::vector<LinkId> links_;
    std::vector<RequestId> requests_;
    std::vector<double> seen_;
};

} // namespace wend::test
