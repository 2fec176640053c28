// The files that each release wrote open whole, and its worlds go on. write_fixtures.cpp shows what they hold.
#include "describe.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

namespace wend::release {
namespace {

std::vector<std::string> releases() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator{WEND_RELEASES}) {
        if (entry.is_directory()) {
            names.push_back(entry.path().filename().string());
        }
    }
    return names;
}

std::string contents(const std::string& file) {
    std::ostringstream text;
    text << std::ifstream{file, std::ios::binary}.rdbuf();
    return text.str();
}

std::map<std::string, std::string> facts(const std::string& description) {
    std::map<std::string, std::string> found;
    std::istringstream lines{description};
    for (std::string line; std::getline(lines, line);) {
        found[line.substr(0, line.find(':'))] = line;
    }
    return found;
}

/// Today's description may say more than the release's.
void expect_described(const std::string& stem, const std::string& description) {
    const auto released = facts(contents(stem + ".txt"));
    ASSERT_FALSE(released.empty()) << stem;
    auto today = facts(description);
    for (const auto& [key, line] : released) {
        EXPECT_EQ(today[key], line) << stem;
    }
}

/// As a version sees it that can't read the `plan` chunk.
std::string without_plan(std::string file) {
    for (std::size_t start = 12, end = 0; start < file.size(); start = end) {
        std::size_t size = 0;
        end = start + 4;
        for (unsigned shift = 0, byte = 128; byte >= 128; shift += 7) {
            byte = static_cast<unsigned char>(file.at(end++));
            size |= std::size_t{byte & 127U} << shift;
        }
        end += size + 4;
        if (file.compare(start, 4, "plan") == 0) {
            return file.erase(start, end - start);
        }
    }
    return file;
}

double apart(Vec3 a, Vec3 b) { return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z); }

class ReleasedGround : public testing::TestWithParam<std::string> {
protected:
    static std::string stem(const char* name) { return WEND_RELEASES "/" + GetParam() + '/' + name; }
};

TEST_P(ReleasedGround, SurfacesOpenWhole) {
    for (const char* name : {"surface-baked", "surface-exact"}) {
        const Surface surface = must(Surface::load(stem(name) + ".wend"));
        expect_described(stem(name), describe(surface));
        expect_described(stem(name), describe(must(Surface::from_bytes(surface.to_bytes()))));
    }
}

TEST_P(ReleasedGround, GridsOpenWhole) {
    for (const char* name : {"grid-squares", "grid-hexagons"}) {
        const Grid grid = must(Grid::load(stem(name) + ".wend"));
        expect_described(stem(name), describe(grid));
        expect_described(stem(name), describe(must(Grid::from_bytes(grid.to_bytes()))));
    }
}

// Only a rebake shows the settings for links.
TEST_P(ReleasedGround, ASurfaceIsRebakedWithItsSettings) {
    const Triangles ledge{
        .vertices = {{0, 0, 0}, {0, 0, 12}, {12, 0, 12}, {12, 0, 0}, {4, 3, 4}, {4, 3, 8}, {8, 3, 8}, {8, 3, 4}},
        .indices = {{0, 1, 2}, {0, 2, 3}, {4, 5, 6}, {4, 6, 7}}};
    const Surface baked = must(Surface::load(stem("surface-baked") + ".wend"));
    const Surface tiles = must(rebake(baked, ledge, {{0, 0}, {12, 12}}));
    ASSERT_FALSE(tiles.links().empty());
    EXPECT_EQ(tiles.links()[0].area, 7);
    EXPECT_TRUE(World{baked}.install(tiles).ok());
}

TEST(ReleasedPlans, AreReallyLeftOut) {
    const std::string file = contents(WEND_RELEASES "/0.1.0/world-surface.wend");
    EXPECT_LT(without_plan(file).size(), file.size());
}

constexpr std::array worlds{"world-surface", "world-squares", "world-hexagons"};

/// For a release, with and without its plans.
class ReleasedWorld : public testing::TestWithParam<std::tuple<std::string, bool>> {
protected:
    static std::string stem(const char* name) { return WEND_RELEASES "/" + std::get<0>(GetParam()) + '/' + name; }

    static std::string bytes(const char* name) {
        const std::string file = contents(stem(name) + ".wend");
        return std::get<1>(GetParam()) ? file : without_plan(file);
    }

    static World open(const char* name = "world-surface") {
        const std::string file = bytes(name);
        return must(World::from_snapshot(std::as_bytes(std::span{file})));
    }

    static std::map<std::string, AgentId> cast_of(const World& world) {
        std::map<std::string, AgentId> cast;
        for (AgentId id = world.next_agent_with(name_key); id.value != 0; id = world.next_agent_with(name_key, id)) {
            cast[name_of(world, id)] = id;
        }
        return cast;
    }

    void play(World& world, double seconds) {
        for (const double end = world.time() + seconds; world.time() < end;) {
            must(think(world));
            must(world.step(frame));
            log_.insert(log_.end(), world.events().begin(), world.events().end());
        }
    }

    [[nodiscard]] std::vector<Event> logged(AgentId id, EventKind kind) const {
        std::vector<Event> events;
        for (const Event& event : log_) {
            if (event.agent == id && event.kind == kind) {
                events.push_back(event);
            }
        }
        return events;
    }

    /// The first few points that a patrol has reached, as digits.
    [[nodiscard]] std::string points(AgentId id) const {
        std::string digits;
        for (const Event& event : logged(id, EventKind::waypoint)) {
            digits += std::to_string(event.value);
        }
        return digits.substr(0, 5);
    }

    void expect_strikes(AgentId id, AgentId target, double damage, double interval) const {
        const std::vector<Event> strikes = logged(id, EventKind::attack);
        ASSERT_GE(strikes.size(), 3U);
        for (std::size_t i = 1; i < strikes.size(); ++i) {
            EXPECT_EQ(strikes[i].other, target);
            EXPECT_EQ(strikes[i].amount, damage);
            EXPECT_NEAR(strikes[i].time - strikes[i - 1].time, interval, 2 * frame);
        }
    }

    void forget() { log_.clear(); }

private:
    std::vector<Event> log_;
};

TEST_P(ReleasedWorld, OpensWholeAndIsSavedWhole) {
    for (const char* name : worlds) {
        expect_described(stem(name), describe(open(name)));
        expect_described(stem(name), describe(must(World::from_snapshot(open(name).snapshot()))));
    }
}

TEST_P(ReleasedWorld, IsRestoredWhole) {
    for (const char* name : worlds) {
        World world = open(name);
        play(world, 1);
        const std::string file = bytes(name);
        must(world.restore(std::as_bytes(std::span{file})));
        expect_described(stem(name), describe(std::move(world)));
    }
}

TEST_P(ReleasedWorld, TripsOnASurfaceEnd) {
    World world = open();
    const auto cast = cast_of(world);
    const auto status = [&](const char* name) { return must(world.agent(cast.at(name))); };
    play(world, 5);
    EXPECT_EQ(status("jumper").state, AgentState::on_link);
    EXPECT_LT(apart(status("paused").position, {22, 0, 14}), 0.1);
    must(world.finish_link(cast.at("jumper")));
    must(world.pause_agent(cast.at("paused"), false));
    play(world, 35);
    for (const char* name : {"crosser", "second in line", "third in line", "jumper", "dropper", "tuned", "paused",
                             "routed", "arrived", "planning"}) {
        EXPECT_EQ(status(name).state, AgentState::arrived) << name;
        EXPECT_LT(apart(status(name).position, present(status(name).destination)), 1.5) << name;
    }
    EXPECT_LT(apart(status("follower").position, status("tuned").position), 3);
    EXPECT_EQ(status("short").state, AgentState::stopped_short);
    EXPECT_LT(status("blocked").position.z, -4);
    EXPECT_EQ(status("quitter").state, AgentState::idle);
    EXPECT_GT(status("quitter").position.x, 68) << "it finishes its link";
    EXPECT_GT(status("driven").position.x, 54.01);
    EXPECT_NEAR(status("facing").facing.z, 1, 1e-6);
}

TEST_P(ReleasedWorld, TripsOnAGridEnd) {
    for (const char* file : {"world-squares", "world-hexagons"}) {
        SCOPED_TRACE(file);
        World world = open(file);
        const auto cast = cast_of(world);
        forget();
        play(world, 60);
        const auto place = [&](const char* name) { return must(world.agent(cast.at(name))).position; };
        const auto cells_from = [&](const char* name, Cell cell) {
            return apart(place(name), world.grid()->centre(cell)) / world.grid()->layout().cell_size;
        };
        EXPECT_LT(cells_from("king", {20, 4}), 0.01);
        EXPECT_LT(cells_from("rook", {20, 20}), 1);
        EXPECT_LT(cells_from("free", {26, 6}), 0.5);
        EXPECT_LT(cells_from("page", {20, 4}), 3);
        EXPECT_EQ(points(cast.at("loop")), "12012");
        expect_strikes(cast.at("chaser"), {}, 3, 1.5);
    }
}

TEST_P(ReleasedWorld, AMovedObstacleCarvesOnceItHasStoodForItsTime) {
    World world = open();
    const auto is_floor = [&] { return must(must(world.mesh(0)).height({76, 0, 20})).has_value(); };
    play(world, 1.7);
    EXPECT_TRUE(is_floor());
    play(world, 0.5);
    EXPECT_FALSE(is_floor());
    const auto carves_at = [&](std::uint64_t slot, const Pose& pose) {
        const ObstacleId id{std::uint64_t{1} << 32U | slot};
        must(world.move_obstacle(id, pose));
        play(world, frame);
        return must(world.obstacle(id)).is_carving;
    };
    EXPECT_TRUE(carves_at(5, {{76.2, 0, 20}, 10})) << "within its threshold";
    EXPECT_FALSE(carves_at(5, {{76.4, 0, 20}, 10}));
    EXPECT_TRUE(carves_at(6, {{78, 0, 10}, 20})) << "its hole follows it";
}

TEST_P(ReleasedWorld, PatrolsReachTheirNextPoints) {
    World world = open();
    const auto cast = cast_of(world);
    play(world, 4);
    EXPECT_EQ(present(must(patrol_status(world, cast.at("waiting")))).state, PatrolState::waiting);
    EXPECT_EQ(points(cast.at("resting")), "");
    must(pause_patrol(world, cast.at("resting"), false));
    play(world, 46);
    EXPECT_EQ(points(cast.at("once")), "12");
    EXPECT_EQ(points(cast.at("back and forth")), "12101");
    EXPECT_EQ(points(cast.at("returning")), "10121");
    EXPECT_EQ(points(cast.at("resting")), "01201");
    EXPECT_EQ(points(cast.at("finished")), "");
    for (const char* name : {"loop", "waiting", "sentry"}) {
        EXPECT_EQ(points(cast.at(name)), "12012") << name;
    }
    EXPECT_LT(apart(logged(cast.at("once"), EventKind::waypoint).at(1).position, {46, 0, 14}), 0.01);
}

TEST_P(ReleasedWorld, EnemiesStrikeAndFlee) {
    World world = open();
    const auto cast = cast_of(world);
    play(world, 12);
    expect_strikes(cast.at("biter"), cast.at("bait"), 7, 0.8);
    expect_strikes(cast.at("chaser"), {}, 3, 1.5);
    EXPECT_LT(apart(logged(cast.at("chaser"), EventKind::attack).at(0).position, {48, 0, 34}), 0.01);
    EXPECT_GT(apart(logged(cast.at("deer"), EventKind::wandering).at(0).position, {36, 0, 42}), 13.9);
    EXPECT_GT(apart(logged(cast.at("wounded"), EventKind::wandering).at(0).position, {8, 0, 26}), 11.9);
    EXPECT_TRUE(present(must(enemy_status(world, cast.at("cornered")))).is_cornered);
}

TEST_P(ReleasedWorld, AnEnemyKeepsItsWaitsAndItsPace) {
    World world = open();
    const auto cast = cast_of(world);
    const double saved = world.time();
    EXPECT_EQ(must(world.agent_settings(cast.at("wanderer"))).speed, 0.9);
    play(world, 16);
    const Event set_off = logged(cast.at("idler"), EventKind::wandering).at(0);
    EXPECT_NEAR(set_off.time - saved, 6.65, 0.65) << "it had waited for 1.9 of its 8 to 9 seconds";
    EXPECT_NEAR(apart(logged(cast.at("idler"), EventKind::idling).at(0).position, set_off.position), 3.5, 0.9);
    EXPECT_GE(logged(cast.at("wanderer"), EventKind::idling).size(), 3U);
}

TEST_P(ReleasedWorld, AnEnemyKeepsItsSensesAndItsNerve) {
    World world = open();
    const AgentId idler = cast_of(world).at("idler"); // at (6, 0, 42), facing along x
    const auto state_with = [&](Vec3 target) {
        must(set_target(world, idler, target));
        play(world, 0.3);
        return present(must(enemy_status(world, idler))).state;
    };
    EXPECT_EQ(state_with({13.5, 0, 42}), EnemyState::idling) << "too far";
    EXPECT_EQ(state_with({4, 0, 38}), EnemyState::idling) << "behind it";
    EXPECT_EQ(state_with({6, 0, 35.5}), EnemyState::attacking);
    EXPECT_EQ(must(world.agent_settings(idler)).speed, 3.25);
    must(hurt(world, idler, 39));
    EXPECT_EQ(state_with({6, 0, 35.5}), EnemyState::attacking);
    must(hurt(world, idler, 2));
    EXPECT_EQ(state_with({6, 0, 35.5}), EnemyState::fleeing);
}

TEST_P(ReleasedWorld, AnEnemyKeepsItsEyeHeightAndItsPatience) {
    World world = open();
    const auto cast = cast_of(world);
    const AgentId biter = cast.at("biter");
    double eye_height = 0;
    const SightLine fog = [&](AgentId viewer, AgentId, Vec3 from, Vec3) {
        eye_height = viewer == biter ? from.y : eye_height;
        return false;
    };
    const double saved = world.time();
    while (present(must(enemy_status(world, biter))).state == EnemyState::attacking && world.time() < saved + 5) {
        must(think(world, fog));
        must(world.step(frame));
    }
    EXPECT_NEAR(eye_height, 1.1, 0.01);
    EXPECT_NEAR(world.time() - saved, 1.5, 0.3);
}

TEST_P(ReleasedWorld, ADyingEnemyDropsItsItems) {
    World world = open();
    const AgentId biter = cast_of(world).at("biter");
    must(hurt(world, biter, 45));
    play(world, frame);
    EXPECT_EQ(logged(biter, EventKind::died).size(), 1U);
    std::vector<std::uint64_t> items;
    for (const Event& event : logged(biter, EventKind::dropped)) {
        items.push_back(event.value);
    }
    EXPECT_EQ(items, (std::vector<std::uint64_t>{101, 0xFFFFFFFFFFFFFFFF, 101}));
}

TEST_P(ReleasedWorld, AStoppedEnemyHasItsEarlierSettings) {
    World world = open();
    const AgentId biter = cast_of(world).at("biter");
    must(stop_enemy(world, biter));
    const AgentSettings settings = must(world.agent_settings(biter));
    EXPECT_EQ(settings.speed, 2.75);
    EXPECT_EQ(settings.stopping_distance, 0.3);
    EXPECT_EQ(settings.priority, 2);
    EXPECT_FALSE(settings.brakes);
}

INSTANTIATE_TEST_SUITE_P(Release, ReleasedGround, testing::ValuesIn(releases()));
INSTANTIATE_TEST_SUITE_P(Release, ReleasedWorld, testing::Combine(testing::ValuesIn(releases()), testing::Bool()));

} // namespace
} // namespace wend::release
