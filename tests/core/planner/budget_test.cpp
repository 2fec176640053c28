// How a world shares out the work of planning, in steps, work and memory.
#include "agents/stage.hpp"
#include "support/walled_town.hpp"

namespace wend::test {
namespace {

constexpr std::uint64_t default_budget = WorldSettings{}.path_budget;

const Surface& town_of_side_500() {
    static const Surface town = must(surface_from_floor(walled_town(500)));
    return town;
}

Grid mixed_costs(std::int32_t side) {
    Random random{1};
    return must(Grid::from_test({.columns = side, .rows = side},
                                [&](Cell, Vec3) { return CellData{.cost = static_cast<float>(draw(random, 1, 4))}; }));
}

Vec3 floor_near(World& world, Vec3 point) { return found(must(world.mesh(0.5)).nearest(point, 20)).position; }

std::vector<AgentId> send_across(Stage& stage, double side, int agents, AgentSettings settings = {}) {
    std::vector<AgentId> ids;
    for (int i = 0; i < agents; ++i) {
        const double x = 5 + (side - 10) * i / agents;
        settings.position = floor_near(stage, {x, 0, 0.6});
        ids.push_back(stage.send(settings, {side - x, 0, side - 0.6}));
    }
    return ids;
}

/// It also holds each step to the budget.
int steps_until_all_move(Stage& stage, std::span<const AgentId> ids) {
    int steps = 0;
    stage.play_until([&] {
        EXPECT_LT(stage.last_step().planning.count, 3 * default_budget / 2);
        ++steps;
        return std::ranges::none_of(ids, [&](AgentId id) { return stage.state(id) == AgentState::planning; });
    });
    return steps - 1;
}

void play_until_planned(Stage& stage) {
    stage.play(2 * tick);
    stage.play_until([&] { return stage.last_step().waiting_paths == 0; });
    stage.play(tick);
}

TEST(Planner, SendsManyAcrossAKilometreAtOnceInLittleMemory) {
    Stage stage{walled_town(1000)};
    const std::vector<AgentId> ids = send_across(stage, 1000, 32);
    const std::size_t before = stage.memory_use().total;
    EXPECT_LE(steps_until_all_move(stage, ids), 5);
    EXPECT_LT(stage.memory_use().total, before + 10'000'000);
    const double sketched = present(stage.status(ids[0]).remaining_distance);

    play_until_planned(stage);
    EXPECT_LT(stage.memory_use().searches, 2'500'000);
    const AgentStatus first = stage.status(ids[0]);
    const double shortest =
        must(must(stage.mesh(0.5)).find_path(first.position, present(first.destination))).plan_length;
    EXPECT_NEAR(present(first.remaining_distance) / shortest, 1.005, 0.005);
    EXPECT_NEAR(sketched / shortest, 1, 0.1);
}

TEST(Planner, AnAgentThatAsksGetsTheShortestWay) {
    Stage stage{World{town_of_side_500()}};
    const AgentId id = send_across(stage, 500, 1, {.exact_paths = true}).front();
    const AgentStatus start = stage.status(id);
    stage.play_until(id, AgentState::moving);
    const Path shortest = must(must(stage.mesh(0.5)).find_path(start.position, present(start.destination)));
    EXPECT_NEAR(present(stage.status(id).remaining_distance), shortest.plan_length, 0.05);
}

TEST(Planner, OnlyAFewLongSearchesHoldMemory) {
    const auto most_memory = [](int agents) {
        Stage stage{World{town_of_side_500()}};
        send_across(stage, 500, agents, {.exact_paths = true});
        std::size_t most = 0;
        stage.play(20 * tick, [&] { most = std::max(most, stage.memory_use().searches); });
        return most;
    };
    EXPECT_LT(most_memory(100), 2 * most_memory(8));
}

TEST(Planner, ANearOrderDoesNotWaitBehindFarOnes) {
    for (const bool are_exact : {false, true}) {
        Stage stage{World{town_of_side_500()}};
        send_across(stage, 500, 400, {.exact_paths = are_exact});
        stage.play(tick);
        const AgentId near = stage.send({.position = floor_near(stage, {200, 0, 499.4})}, {220, 0, 499.4});
        EXPECT_LE(steps_until_all_move(stage, {&near, 1}), 2);
    }
}

TEST(Planner, AnAgentWithPrecedenceComesFirst) {
    Stage stage{World{town_of_side_500()}};
    send_across(stage, 500, 400);
    const AgentId hero = stage.send({.position = {1, 0, 1}, .path_priority = 1}, {499, 0, 499});
    EXPECT_EQ(steps_until_all_move(stage, {&hero, 1}), 1);
}

TEST(Planner, AFilterThatIsNewInPlayStartsItsAgentAtOnceAndThenCounts) {
    Stage stage{World{town_of_side_500()}};
    const Filter filter{{{1, 10}}};
    must(stage.add_area_volume({rectangle({150, 0}, {400, 130}), 1}));
    stage.play(tick);
    const AgentId id = send_across(stage, 500, 1, {.filter = filter}).front();
    EXPECT_LE(steps_until_all_move(stage, {&id, 1}), 3);

    play_until_planned(stage);
    const AgentStatus status = stage.status(id);
    const Path cheapest =
        must(must(stage.mesh(0.5)).find_path(status.position, present(status.destination), {.filter = filter}));
    EXPECT_NEAR(present(status.remaining_distance) / cheapest.plan_length, 1, 0.03);
}

TEST(Planner, FarTripsBeginAlthoughTheGroundChangesInEveryStep) {
    Stage stage{World{town_of_side_500()}};
    const std::vector<AgentId> ids = send_across(stage, 500, 50);
    Random random{1};
    const ObstacleId crate = must(stage.add_obstacle({.shape = BoxShape{{2, 2, 2}}, .carve_only_when_still = false}));
    stage.before_step = [&](World& world) { must(world.move_obstacle(crate, {lift(draw_point(random, 20, 480))})); };
    EXPECT_LE(steps_until_all_move(stage, ids), 5);
}

TEST(Planner, OneWhoWaitsForTheRestOfItsPathIsNotBlocked) {
    Stage stage{World{town_of_side_500(), {.path_budget = 400}}};
    const std::vector<AgentId> ids = send_across(stage, 500, 12, {.speed = 30, .acceleration = 200, .avoids = false});
    stage.play_until([&] { return stage.history().size() >= ids.size(); }, 120);
    EXPECT_TRUE(stage.have_had(ids, {EventKind::arrived}));
}

TEST(Planner, ACrateThatStoodFreeAndFarOffSetsNobodyPlanning) {
    Stage stage{open_floor({400, 400})};
    must(stage.add_area_volume({rectangle({100, 0}, {110, 400}), 1}));
    const ObstacleId crate = must(stage.add_obstacle(box_on({{390, 200}, {1, 1}})));
    stage.send({.position = {5, 0, 5}, .filter = {{{1, 0.3}}}}, {200, 0, 395});
    stage.play(2);
    must(stage.remove_obstacle(crate));
    stage.play(tick);
    stage.play(1, [&] { EXPECT_EQ(stage.last_step().planning.count, 0); }); // Later it prepares for the filter again.
}

TEST(Planner, ACrowdOnCellsSetsOffOnFirstStretchesAndArrives) {
    Stage stage{World{mixed_costs(300)}};
    const std::vector<AgentId> ids = [&] {
        std::vector<AgentId> sent(40);
        for (double z = 0; AgentId & id : sent) {
            z += 7;
            id = stage.send({.position = {2, 0, z}, .speed = 60, .acceleration = 600, .cell_movement = Movement{}},
                            {297, 0, 299 - z});
        }
        return sent;
    }();
    EXPECT_LE(steps_until_all_move(stage, ids), 10);
    EXPECT_GT(present(stage.status(ids[0]).remaining_distance), 350);
    stage.play_until([&] { return stage.history().size() >= ids.size(); });
    EXPECT_TRUE(stage.have_had(ids, {EventKind::arrived}));
}

TEST(Planner, ACrowdOnCellsWalksOnThroughAnEditInEveryStep) {
    Stage stage{World{mixed_costs(300)}};
    std::vector<AgentId> ids;
    ids.reserve(60);
    for (int i = 0; i < 60; ++i) {
        ids.push_back(
            stage.send({.position = {4.0 * i, 0, 1}, .cell_movement = Movement{}}, {290.0 - (4 * i), 0, 290}));
    }
    steps_until_all_move(stage, ids);
    int steps = 0;
    stage.play(5, [&] {
        must(stage.set_cell({299, 299}, {.open = ++steps % 2 == 0}));
        EXPECT_EQ(std::ranges::count(ids, AgentState::planning, [&](AgentId id) { return stage.state(id); }), 0);
    });
}

TEST(Planner, TablesOfPastFiltersAreLetGo) {
    Stage stage{World{must(surface_from_floor(walled_town(200)))}};
    must(stage.add_area_volume({rectangle({50, 20}, {150, 80}), 1}));
    const AgentId id = send_across(stage, 200, 1, {.speed = 0.01}).front();
    auto memory_after = [&, cost = 2.0](int filters) mutable {
        for (; filters > 0; --filters) {
            must(stage.set_filter(id, {{{1, cost += 0.01}}}));
            stage.play(10 * tick);
            must(stage.step(1));
        }
        return stage.memory_use().total;
    };
    const std::size_t at_first = memory_after(35);
    EXPECT_LT(memory_after(35), 1.1 * static_cast<double>(at_first));
}

TEST(Planner, ADetourOnAFarTripFitsTheBudget) {
    Stage stage{World{town_of_side_500()}};
    must(stage.add_obstacle(box_on({{475.9, 500.0 / 3}, {48.8, 1}}))); // It leaves a door at the wall's end.
    const AgentId guard = stage.add({.position = {450.75, 0, 500.0 / 3}});
    must(stage.pause_agent(guard, true));
    const AgentId id = stage.send({.position = {450.75, 0, 160}}, {499, 0, 499});
    stage.play(15, [&] { EXPECT_LT(stage.last_step().planning.count, default_budget); });
    EXPECT_EQ(stage.state(id), AgentState::blocked);
}

TEST(Planner, AnEditFarFromTheirWayDoesNotDelayAgentsOnCells) {
    const auto steps = [](bool edits) {
        Stage stage{World{mixed_costs(300), {.path_budget = 5000}}};
        std::vector<AgentId> ids(6);
        for (int i = 0; i < 6; ++i) {
            ids[i] = stage.send({.position = {5, 0, 10.0 * i}, .cell_movement = Movement{}}, {295, 0, 20.0 * i});
        }
        int step = 0;
        stage.before_step = [&](World& world) {
            if (edits && ++step % 2 == 0) {
                must(world.set_cell({299, 299}, {.open = step % 4 == 0}));
            }
        };
        return steps_until_all_move(stage, ids);
    };
    EXPECT_LE(steps(true), steps(false) + 2);
}

TEST(Planner, AnAgentOnCellsWalksOnWhileItLooksForABetterWay) {
    Stage stage{World{mixed_costs(200), {.path_budget = 500}}};
    const AgentId id = stage.send({.position = {5, 0, 5}, .cell_movement = Movement{}}, {195, 0, 195});
    stage.play_until(id, AgentState::moving);
    stage.play(1);
    must(stage.set_cell({100, 20}, {}));
    stage.play(4, [&] { EXPECT_GT(stage.speed(id), 3); });
}

using Edit = std::function<void(World&, int)>;

void expect_same_run_from_every_step(World world, const WorldSettings& settings, int steps, const Edit& edit) {
    std::vector<std::vector<std::byte>> snapshots;
    for (int step = 0; step < steps; ++step) {
        edit(world, step);
        snapshots.push_back(world.snapshot());
        must(world.step(tick));
    }
    const std::vector<std::byte> last = world.snapshot();
    for (int first = 0; first < steps; ++first) {
        std::optional<World> fresh;
        World& again = first % 8 == 3 ? fresh.emplace(must(World::from_snapshot(snapshots[first], settings))) : world;
        must(again.restore(snapshots[first]));
        const int end = first % 8 == 3 ? steps : std::min(steps, first + 3);
        for (int step = first; step < end; ++step) {
            must(again.step(tick));
            if (step + 1 < steps) {
                edit(again, step + 1);
            }
        }
        ASSERT_TRUE(again.snapshot() == (end < steps ? snapshots[end] : last)) << "from step " << first;
    }
}

TEST(Planner, ARestoreAtAnyStepOfAPlanGoesOnBitForBit) {
    const WorldSettings settings{.path_budget = 2500};
    World world{must(surface_from_floor(walled_town(300))), settings};
    must(world.mesh(0.5));
    expect_same_run_from_every_step(std::move(world), settings, 40, [](World& edited, int step) {
        Random random{static_cast<std::uint64_t>(step)};
        const Vec3 from{draw(random, 5, 295), 0, 0.6};
        const Vec3 to{draw(random, 5, 295), 0, 299.4};
        const Filter filter = step % 3 == 1 ? Filter{{{1, 3}}} : Filter{};
        for (int i = 0; i < (step == 0 ? 7 : 1) && step < 20; ++i) {
            const AgentSettings agent{
                .position = floor_near(edited, from + Vec3{0.5 * i, 0, 0}), .filter = filter, .exact_paths = step == 5};
            must(edited.set_destination(must(edited.add_agent(agent)), to));
        }
        if (step % 7 == 2) {
            must(edited.request_path(must(edited.mesh(0.5)), {from, to, {.quick = true}}));
            must(edited.add_obstacle(box_on({draw_point(random, 20, 280), {20, 2}})));
        } else if (step % 7 == 4) {
            must(edited.add_area_volume({random_star(random, draw_point(random, 20, 280), 5, 20), 1}));
        } else if (step == 13) {
            must(edited.add_link({.from = {100, 0, 0.6}, .to = {200, 0, 299.4}}));
        }
    });
}

World town_with_roads(double side, const WorldSettings& settings = {}) {
    World world{must(surface_from_floor(walled_town(side))), settings};
    Random random{1};
    for (int patch = 0; 2500 * patch < side * side; ++patch) {
        must(world.add_area_volume({random_star(random, draw_point(random, 0, side), 5, 15), 1}));
    }
    return world;
}

const Filter likes_roads{{{1, 0.5}}};

TEST(Planner, ARestoreOverCheapGroundGoesOnBitForBitWhateverTheGameHasAsked) {
    const WorldSettings settings{.path_budget = 6000};
    World world = town_with_roads(130, settings);
    must(world.mesh(0.5));
    must(world.step(0));
    int edits = 0;
    expect_same_run_from_every_step(std::move(world), settings, 100, [&](World& edited, int step) {
        Random random{static_cast<std::uint64_t>(step)};
        const Vec3 from = floor_near(edited, {draw(random, 5, 125), 0, 0.6});
        const Vec3 to{draw(random, 5, 125), 0, 129.4};
        if (step % 3 == 0) {
            must(edited.request_path(must(edited.mesh(0.5)), {from, to, {.filter = likes_roads, .quick = true}}));
        } else if (step == 35) {
            must(edited.add_obstacle(box_on({{60, 60}, {20, 2}})));
        }
        ++edits;
        if (edits > 100 && edits % 7 == 0) { // Only in the runs that follow a restore.
            must(must(edited.mesh(0.5)).find_path(from, to, {.filter = likes_roads, .quick = true}));
        }
    });
}

TEST(Planner, TripsOverCheapGroundTakeLittleWorkAgainSoonAfterAChange) {
    Stage stage{town_with_roads(300)};
    const std::vector<AgentId> ids = send_across(stage, 300, 20, {.filter = likes_roads});
    const auto work_of_orders = [&](double z) {
        std::uint64_t work = 0;
        for (const AgentId id : ids) {
            must(stage.set_destination(id, {150, 0, z}));
        }
        stage.play(1, [&] { work += stage.last_step().planning.count; });
        return work;
    };
    const std::uint64_t at_first = work_of_orders(299.4);
    must(stage.add_obstacle(box_on({{150, 150}, {2, 2}})));
    const std::uint64_t after_change = work_of_orders(280);
    stage.play(2, [&] { EXPECT_LT(stage.last_step().planning.count, 3 * default_budget / 2); });
    EXPECT_LT(3 * at_first, after_change);
    EXPECT_LT(3 * work_of_orders(299.4), after_change);
}

TEST(Planner, ARestoreOnCellsGoesOnBitForBit) {
    const WorldSettings settings{.path_budget = 3000};
    expect_same_run_from_every_step(World{mixed_costs(150), settings}, settings, 40, [](World& edited, int step) {
        Random random{static_cast<std::uint64_t>(step)};
        if (step % 4 == 1) {
            const Movement movement{.neighbours = step % 3 == 0 ? Neighbours::four : Neighbours::eight};
            const AgentId id =
                must(edited.add_agent({.position = {5, 0, draw(random, 5, 145)}, .cell_movement = movement}));
            must(edited.set_destination(id, {145, 0, draw(random, 5, 145)}));
        } else if (step % 4 == 3) {
            must(edited.set_cell({draw_between(random, 10, 140), draw_between(random, 0, 149)}, {.cost = 0.5F}));
        }
    });
}

TEST(Planner, GivesTheSameBitsOnThreads) {
    const auto hash_with = [](const Scheduler& scheduler) {
        Stage stage{World{must(surface_from_floor(walled_town(300))), {.scheduler = scheduler}}};
        send_across(stage, 300, 60);
        send_across(stage, 280, 20, {.filter = {{{1, 2}}}});
        must(stage.add_area_volume({rectangle({50, 20}, {200, 80}), 1}));
        stage.play(10 * tick);
        return stage.hash();
    };
    ThreadPool pool{3};
    EXPECT_EQ(hash_with(pool.scheduler()), hash_with({}));
}

TEST(AdoptedMesh, IsTheOneThatTheWorldWouldHaveCut) {
    for_each_seed(6, [](Random& random) {
        const Surface whole = must(surface_from_floor(cluttered_floor(random, 10), {.tile_cells = 32}));
        const Surface half = must(whole.part({{0, 0}, {draw(random, 5, 25), floor_size}}));
        const bool has_more = random.fraction() < 0.5;
        World world{has_more ? whole : half};
        for (int i = 0; i < 4; ++i) {
            must(world.add_obstacle(random_obstacle(random, floor_size)));
        }
        must(world.add_area_volume({random_star(random, draw_point(random, 0, floor_size), 2, 8), 1}));
        must(world.add_link({.from = {1, 0, 1}, .to = {3, 0, 20}}));
        const NavMesh given = must(cut(has_more ? half : whole, 0.3));
        must(given.prepare_quick());
        const NavMesh adopted = must(world.adopt_mesh(given));
        EXPECT_EQ(adopted.data(), given.data());

        must(world.add_obstacle(random_obstacle(random, floor_size)));
        EXPECT_EQ(must(world.mesh(0.3)).data(), given.data());
        World other = must(World::from_snapshot(world.snapshot()));
        EXPECT_TRUE(is_same_mesh(adopted.polygons(), must(other.mesh(0.3)).polygons()));
        EXPECT_EQ(adopted.links().front().is_attached, must(other.mesh(0.3)).links().front().is_attached);
        EXPECT_TRUE(fails_with(other.adopt_mesh(adopted), ErrorCode::invalid_argument));
    });
}

} // namespace
} // namespace wend::test
