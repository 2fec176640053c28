// Searches that a world works on while it steps.
#include "change_checks.hpp"

#include <algorithm>
#include <map>

namespace wend::test {
namespace {

/// A field of posts, with a wall that the search from `detour.from` to `detour.to` must go round.
Grid orchard() {
    Random random{1};
    return must(Grid::from_test({.columns = 96, .rows = 96}, [&](Cell cell, Vec3) {
        const bool is_post = cell.x % 2 == 1 && cell.y % 2 == 1 && one_in(random, 3);
        return CellData{.open = !is_post && (cell.x != 48 || cell.y > 92), .area = static_cast<Area>(cell.y / 32)};
    }));
}

constexpr PathRequest detour{{40.5, 0, 2.5}, {56.5, 0, 2.5}};
const CellPathRequest cell_detour{{40, 2}, {56, 2}, {.method = SearchMethod::a_star}};

class Requests : public testing::Test {
protected:
    /// The step in which each request ended, counted from 1.
    std::map<std::uint64_t, int> steps_until_ready(std::size_t count, const std::function<void()>& change = [] {}) {
        std::map<std::uint64_t, int> steps;
        for (int step = 1; steps.size() < count; ++step) {
            if (step == 3000) {
                abandon("a request never ends");
            }
            change();
            must(world.step(tick));
            for (const Event& event : world.events()) {
                EXPECT_TRUE(event.kind != EventKind::path_ready || steps.emplace(event.request.value, step).second);
            }
        }
        return steps;
    }

    void expect_steps_for(RequestId id, std::uint64_t work) {
        ASSERT_GT(work, 4 * budget);
        const double steps = steps_until_ready(1).at(id.value);
        EXPECT_NEAR(steps * budget / static_cast<double>(work), 1, 0.25);
    }

    [[nodiscard]] Path direct(const PathRequest& request) const {
        return must(mesh.find_path(request.from, request.to, request.options));
    }

    static constexpr std::uint64_t budget = 500;
    World world{orchard(), {.path_budget = budget}};
    NavMesh mesh = must(world.mesh(0.2));
};

TEST_F(Requests, ALongSearchIsSpreadOverSteps) {
    for (const Filter& filter : {Filter{}, Filter{{{1, 3}}}}) {
        const PathRequest request{detour.from, detour.to, {.filter = filter}};
        const RequestId id = must(world.request_path(mesh, request));
        EXPECT_FALSE(must(world.take_path(id)));
        expect_steps_for(id, direct(request).work * (filter.costs.empty() ? 1 : 2));
        EXPECT_TRUE(is_same_path(found(world.take_path(id)), direct(request)));
        EXPECT_TRUE(fails_with(world.take_path(id), ErrorCode::stale_id));
    }
}

TEST_F(Requests, ALongSearchOfCellsIsSpreadOverSteps) {
    const GridPath expected = must(world.grid()->find_path(cell_detour.from, cell_detour.to, cell_detour.options));
    const RequestId id = must(world.request_cell_path(cell_detour));
    EXPECT_FALSE(must(world.take_cell_path(id)));
    expect_steps_for(id, expected.work);
    EXPECT_EQ(found(world.take_cell_path(id)).cells, expected.cells);
    EXPECT_TRUE(fails_with(world.take_cell_path(id), ErrorCode::stale_id));
}

TEST_F(Requests, AllEndInOneStepWithoutABudget) {
    world = World{orchard(), {.path_budget = 0}};
    mesh = must(world.mesh(0.2));
    for (int i = 0; i < 20; ++i) {
        must(world.request_path(mesh, detour));
        must(world.request_cell_path(cell_detour));
    }
    must(world.step(0));
    EXPECT_EQ(world.events().size(), 40U);
}

TEST_F(Requests, HigherPrioritiesEndFirst) {
    Random random{1};
    const PlainMesh plain{mesh};
    std::vector<std::pair<std::int32_t, std::uint64_t>> requests;
    for (int i = 0; i < 40; ++i) {
        const PathRequest request{plain.draw_point(random), plain.draw_point(random), {}, draw_between(random, -3, 3)};
        const CellPathRequest of_cells{cell_detour.from, {2 * i, 10}, cell_detour.options, request.priority};
        const RequestId id = must(i % 3 == 0 ? world.request_cell_path(of_cells) : world.request_path(mesh, request));
        requests.emplace_back(request.priority, id.value);
    }
    const auto steps = steps_until_ready(requests.size());
    for (const auto& [priority, id] : requests) {
        for (const auto& [other_priority, other] : requests) {
            ASSERT_TRUE(priority <= other_priority || steps.at(id) <= steps.at(other));
        }
    }
}

TEST_F(Requests, AnUrgentOneOvertakesThoseUnderWay) {
    for (int i = 0; i < 100; ++i) {
        must(world.request_path(mesh, detour));
    }
    must(world.step(tick));
    const RequestId urgent = must(world.request_path(mesh, {detour.from, {36.5, 0, 6.5}, {}, 1}));
    EXPECT_LE(steps_until_ready(1).at(urgent.value), 3);
}

TEST_F(Requests, ACancelledOneIsForgottenAtAnyStage) {
    const PathRequest next_door{detour.from, {40.5, 0, 4.5}};
    const RequestId ended = must(world.request_path(mesh, next_door));
    steps_until_ready(1);
    const std::array under_way{must(world.request_path(mesh, detour)), must(world.request_cell_path(cell_detour))};
    must(world.step(tick));
    const RequestId waiting = must(world.request_path(mesh, detour));
    for (const RequestId id : {ended, under_way[0], under_way[1], waiting}) {
        must(world.cancel_request(id));
        EXPECT_TRUE(fails_with(world.take_path(id), ErrorCode::stale_id));
        EXPECT_TRUE(fails_with(world.cancel_request(id), ErrorCode::stale_id));
    }
    const RequestId next = must(world.request_path(mesh, next_door));
    EXPECT_LE(steps_until_ready(1).at(next.value), 3);
    for (int step = 0; step < 200; ++step) {
        must(world.step(tick));
        ASSERT_TRUE(world.events().empty());
    }
}

TEST_F(Requests, OneKeepsItsMeshWhenTheCallerLetsGo) {
    const RequestId id = must(world.request_path(must(world.mesh(0.4)), detour));
    steps_until_ready(1, [&] { must(world.mesh(0.2)); });
    EXPECT_TRUE(
        is_same_path(found(world.take_path(id)), must(must(world.mesh(0.4)).find_path(detour.from, detour.to))));
}

TEST_F(Requests, OneSeesAChangeToWhatItHasAlreadySearched) {
    const std::array<std::function<void()>, 4> changes{
        [&] { must(world.add_obstacle(box_on({{42, 8}, {13, 0.5}}))); },
        [&] { must(world.add_area_volume({rectangle({28, 5}, {48, 6}), 9})); },
        [&] { must(world.fill_cells({20, 4}, {47, 4}, blocked_cell)); },
        [&] { must(world.add_link({.from = {46.5, 0, 2.5}, .to = {50.5, 0, 2.5}})); }};
    const PathRequest request{detour.from, detour.to, {.filter = {.excluded = {9}}}};
    for (const auto& change : changes) {
        const Path before = direct(request);
        const RequestId id = must(world.request_path(mesh, request));
        for (int step = 0; step < 5; ++step) {
            must(world.step(tick));
        }
        change();
        steps_until_ready(1);
        const Path path = found(world.take_path(id));
        EXPECT_FALSE(is_same_path(path, before));
        EXPECT_TRUE(is_same_path(path, direct(request)));
        EXPECT_TRUE(is_true_to_its_points(path, PlainMesh{mesh, request.options.filter}));
    }
}

TEST_F(Requests, LongSearchesEndThoughTheWorldChangesInEveryStep) {
    Random random{1};
    const auto flip_a_cell = [&] {
        const Cell cell{(2 * draw_between(random, 15, 23)) + 1, draw_between(random, 4, 90)};
        must(world.set_cell(cell, {.open = !world.grid()->at(cell).open}));
    };
    const RequestId id = must(world.request_path(mesh, detour));
    EXPECT_LT(steps_until_ready(1, flip_a_cell).at(id.value) * budget, 5 * direct(detour).work);
    EXPECT_TRUE(is_same_path(found(world.take_path(id)), direct(detour)));
    const RequestId of_cells = must(world.request_cell_path(cell_detour));
    steps_until_ready(1, flip_a_cell);
    EXPECT_EQ(found(world.take_cell_path(of_cells)).cells,
              must(world.grid()->find_path(cell_detour.from, cell_detour.to, cell_detour.options)).cells);
}

TEST_F(Requests, AgentsShareTheBudgetAndAllGetTheirPaths) {
    std::vector<AgentId> agents(10);
    for (AgentId& id : agents) {
        id = must(world.add_agent({.position = detour.from, .radius = 0.2, .exact_paths = true}));
        must(world.set_destination(id, detour.to));
    }
    const auto planning = [&] {
        return std::ranges::count(agents, AgentState::planning,
                                  [&](AgentId id) { return must(world.agent(id)).state; });
    };
    must(world.step(0));
    EXPECT_EQ(planning(), 10);
    for (std::uint64_t spent = 0, work = direct(detour).work; spent < 12 * work; spent += budget) {
        must(world.step(0));
    }
    EXPECT_EQ(planning(), 0);
}

} // namespace
} // namespace wend::test
