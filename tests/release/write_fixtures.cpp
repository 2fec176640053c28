// write_fixtures FOLDER: stores a file of each kind, and beside it a description of what was in memory.
// open_fixtures.cpp knows the agents by name, so add to the cast rather than change it.
#include "describe.hpp"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <string_view>

namespace wend::release {
namespace {

void add_quad(Triangles& level, const std::array<Vec3, 4>& corners, Area area = 0) {
    const auto first = static_cast<std::uint32_t>(level.vertices.size());
    level.vertices.insert(level.vertices.end(), corners.begin(), corners.end());
    level.indices.push_back({first, first + 1, first + 2});
    level.indices.push_back({first, first + 2, first + 3});
    level.areas.insert(level.areas.end(), 2, area);
}

/// It rises along x from `low.y` to `high.y`.
void add_slab(Triangles& level, Vec3 low, Vec3 high, Area area = 0) {
    add_quad(level, {{low, {low.x, low.y, high.z}, high, {high.x, high.y, low.z}}}, area);
}

void add_block(Triangles& level, double x, double z, double top) {
    add_slab(level, {x, top, z}, {x + 2, top, z + 2});
    const std::array<Vec2, 5> ring{{{x, z}, {x, z + 2}, {x + 2, z + 2}, {x + 2, z}, {x, z}}};
    for (std::size_t i = 0; i < 4; ++i) {
        const Vec2 a = ring[i];
        const Vec2 b = ring[i + 1];
        add_quad(level, {{{a.x, 0, a.y}, {b.x, 0, b.y}, {b.x, top, b.y}, {a.x, top, a.y}}});
    }
}

Triangles estate() {
    Triangles level;
    add_slab(level, {0, 0, 0}, {64, 0, 48});
    add_slab(level, {4, 3, 4}, {12, 3, 12}, 3);    // a deck
    add_slab(level, {12, 3, 4}, {20, 0, 8}, 4);    // its ramp
    add_slab(level, {4, 3, 13.5}, {12, 3, 18}, 3); // a jump away from it
    add_slab(level, {16, 0, 14}, {18, 3, 18});     // too steep
    add_slab(level, {68, 0, 0}, {80, 0, 30}, 1);   // the far bank
    add_slab(level, {68, 0, 36}, {80, 0, 48});     // out of reach
    add_slab(level, {30, 0, -10}, {32, 0, 0});     // a pier
    add_slab(level, {0, 0, -8}, {3, 0, -5});       // nowhere to flee
    add_slab(level, {100, 0, 0}, {104, 0, 4});     // alone in its tiles
    add_block(level, 24, 4, 2.5);
    add_block(level, 24, 9, 0.8);
    return level;
}

Surface baked_estate() {
    return must(bake(estate(), {.height = 1.8,
                                .climb = 0.35,
                                .slope = 40,
                                .cell = 0.25,
                                .tile_cells = 64,
                                .min_island_area = 2,
                                .faces = Faces::front,
                                .drop_height = 3.5,
                                .jump_distance = 2,
                                .link_area = 7}));
}

Surface exact_floor() {
    const Floor floor{.outlines = {{{-500, -300}, {2500, -300}, {2800, 1700}, {-500, 1500}}},
                      .holes = {{{400, 200}, {900, 300}, {600, 900}}},
                      .areas = {{{{1000, 0}, {2000, 0}, {2000, 800}, {1000, 800}}, 5},
                                {{{1500, 400}, {2300, 500}, {1700, 1300}}, 255}},
                      .elevation = 125};
    return must(surface_from_floor(floor, {.up = Up::z, .unit = 0.01, .height = 170, .cell = 20, .tile_cells = 64}));
}

Grid field(const GridLayout& layout) {
    Grid grid = must(Grid::filled(layout));
    must(grid.fill({12, 0}, {12, 15}, {.open = false}));
    must(grid.fill({4, 8}, {7, 10}, {.area = 4}));
    must(grid.fill({16, 8}, {19, 9}, {.area = 255, .cost = 2.5F}));
    must(grid.fill({28, 0}, {31, 2}, {.height = static_cast<float>(layout.cell_size / 4)}));
    must(grid.set({0, 23}, {.open = false, .area = 6, .cost = 3, .height = -0.5F}));
    return grid;
}

Grid squares() {
    return field({.columns = 32, .rows = 24, .cell_size = 100, .origin = {150, -250, 30}, .up = Up::z, .unit = 0.01});
}

Grid hexagons() {
    return field(
        {.columns = 32, .rows = 24, .cell_size = 1.5, .origin = {-3, 1, 2}, .shape = CellShape::hex_even_columns});
}

void play(World& world, int steps) {
    for (int step = 0; step < steps; ++step) {
        must(think(world));
        must(world.step(frame));
    }
}

AgentId cast(World& world, std::string_view name, const AgentSettings& settings, std::optional<Vec3> goal = {}) {
    const AgentId id = must(world.add_agent(settings));
    must(world.set_agent_data(id, name_key, {.version = 1, .bytes = std::as_bytes(std::span{name})}));
    if (goal) {
        must(world.set_destination(id, *goal));
    }
    return id;
}

/// Leaves free slots, in an order that isn't that of their numbers, in every table.
void add_and_remove(World& world, Vec3 here, Vec3 there) {
    const auto twice = [](const auto& add, const auto& remove) {
        const auto first = must(add());
        const auto second = must(add());
        must(remove(second));
        must(remove(first));
    };
    twice([&] { return world.add_agent({.position = here}); }, [&](auto id) { return world.remove_agent(id); });
    twice([&] { return world.add_obstacle({.pose = {here}}); }, [&](auto id) { return world.remove_obstacle(id); });
    twice([&] { return world.add_link({here, there}); }, [&](auto id) { return world.remove_link(id); });
    twice([&] { return world.add_area_volume({{{0, 0}, {9, 0}, {0, 9}}}); },
          [&](auto id) { return world.remove_area_volume(id); });
    twice([&] { return world.request_path(must(world.mesh(0)), {here, there}); },
          [&](auto id) { return world.cancel_request(id); });
}

void furnish(World& world) {
    Triangles changed = estate();
    add_block(changed, 40, 8, 2.5);
    must(world.install(must(rebake(world.surface(), changed, {{40, 8}, {42, 10}}))));
    must(world.remove_tiles({{100, 0}, {104, 4}}));
    must(world.add_obstacle({.shape = BoxShape{{2, 1.2, 1}}, .pose = {{46, 0, 9}, 30}}));
    must(world.add_obstacle({.shape = CylinderShape{0.9, 1.5}, .pose = {{51, 0, 9}}}));
    must(world.add_obstacle({.shape = CapsuleShape{0.6, 3}, .pose = {{56, 0, 9}, 90}}));
    must(world.add_obstacle({.shape = ConvexShape{{{-1, -1}, {1.5, -1}, {0, 1.2}}, 0.7}, .pose = {{35, 0, 9}}}));
    must(world.add_obstacle({.shape = BoxShape{{3, 1, 1}}, .pose = {{31, 0, -4}}, .carve = false}));
    must(world.add_area_volume({.outline = {{40, -1}, {44, -1}, {44, 4}, {40, 4}}, .area = 5}));
    must(world.add_area_volume({.outline = {{5, 5}, {10, 5}, {10, 10}, {5, 10}}, .area = 8, .bottom = 2, .top = 4}));
    must(world.add_link({.from = {63, 0, 3}, .to = {69, 0, 3}, .user_id = 11, .one_at_a_time = true}));
    must(world.add_link({.from = {63, 0, 25},
                         .to = {69, 0, 25},
                         .width = 2,
                         .two_way = false,
                         .cost = 7,
                         .area = 9,
                         .max_radius = 0.8,
                         .user_id = 0xFEDCBA9876543210}));
    must(world.add_link({.from = {63, 0, 15}, .to = {69, 0, 15}, .user_id = 13}));
    must(world.add_link({.from = {63, 0, 42}, .to = {69, 0, 42}, .user_id = 14, .enabled = false}));
}

void cast_walkers(World& world) {
    cast(world, "crosser", {.position = {62.5, 0, 3}, .speed = 1.5}, Vec3{77, 0, 3});
    cast(world, "second in line", {.position = {60, 0, 2}}, Vec3{74, 0, 1});
    cast(world, "third in line", {.position = {59, 0, 4}}, Vec3{74, 0, 6});
    cast(world, "jumper", {.position = {62, 0, 25}, .crosses_links = false}, Vec3{74, 0, 25});
    cast(world, "dropper", {.position = {5, 3, 10}, .speed = 0.9}, Vec3{1, 0, 10});
    const AgentId tuned = cast(world, "tuned",
                               {.position = {30, 0, 2},
                                .radius = 0.3,
                                .speed = 2.25,
                                .acceleration = 5,
                                .stopping_distance = 0.75,
                                .filter = {.costs = {{4, 3}, {1, 0.5}}, .excluded = {5, 9}},
                                .height = 1.25,
                                .yaw = 45,
                                .turn_rate = 200,
                                .brakes = false,
                                .priority = -3,
                                .avoids = false,
                                .crosses_links = false},
                               Vec3{52, 0, 2});
    const std::array bytes{std::byte{0}, std::byte{127}, std::byte{128}, std::byte{255}};
    must(world.set_agent_data(tuned, 77, {.version = 0xFFFFFFFF, .bytes = bytes}));
    must(world.set_agent_data(tuned, 0, {.version = 3}));
    must(world.set_agent_data(tuned, AgentData::first_reserved_key - 1, {.bytes = bytes}));
    must(world.follow(cast(world, "follower", {.position = {27, 0, 1}}), tuned));
    must(world.pause_agent(cast(world, "paused", {.position = {22, 0, 14}}, Vec3{22, 0, 20}), true));
    must(world.face(cast(world, "facing", {.position = {26, 0, 14}, .turn_rate = 20}), {0, 0, 1}));
    const AgentId routed = cast(world, "routed", {.position = {22, 0, 6}, .speed = 2});
    must(world.set_path(routed, must(must(world.agent_mesh(routed)).find_path({22, 0, 6}, {8, 3, 7}))));
    cast(world, "arrived", {.position = {26, 0, 18}}, Vec3{26, 0, 19});
    cast(world, "short", {.position = {62.5, 0, 45}}, Vec3{74, 0, 45});
}

void cast_patrols(World& world) {
    const auto patrol = [&](std::string_view name, double z, PatrolMode mode, double wait) {
        const AgentId id = cast(world, name, {.position = {31, 0, z}});
        must(start_patrol(world, id, {{{{32, 0, z}, wait}, {{42, 0, z}, 0.5}, {{46, 0, z + 1}}}, mode}));
        return id;
    };
    patrol("once", 13, PatrolMode::once, 0);
    patrol("loop", 16, PatrolMode::loop, 0);
    patrol("back and forth", 19, PatrolMode::back_and_forth, 0);
    must(start_patrol(world, cast(world, "returning", {.position = {52, 0, 14}}),
                      {{{{52, 0, 14}}, {{52.5, 0, 14}}, {{55.5, 0, 14}}}, PatrolMode::back_and_forth}));
    patrol("waiting", 22, PatrolMode::loop, 6);
    must(pause_patrol(world, patrol("resting", 25, PatrolMode::loop, 0), true));
    must(start_enemy(world, patrol("sentry", 28, PatrolMode::loop, 0), {.walk_speed = 2.5}));
    must(start_patrol(world, cast(world, "finished", {.position = {52, 0, 20}}), {{{{53, 0, 20}}}, PatrolMode::once}));
}

AgentId cast_enemy(World& world, std::string_view name, Vec3 position, const EnemySettings& settings) {
    const AgentId id = cast(
        world, name, {.position = position, .speed = 2.75, .stopping_distance = 0.3, .brakes = false, .priority = 2});
    must(start_enemy(world, id, settings));
    return id;
}

void cast_enemies(World& world) {
    const AgentId bait = cast(world, "bait", {.position = {8, 0, 26}});
    EnemySettings settings{
        .target = bait,
        .senses = {.detect_distance = 7, .needs_sight = true, .field_of_view = 200, .eye_height = 1.1},
        .walk_speed = 0.9,
        .run_speed = 3.25,
        .min_wait = 8,
        .max_wait = 9,
        .min_wander_distance = 3,
        .max_wander_distance = 4,
        .attack_distance = 2.5,
        .attack_interval = 0.8,
        .damage = 7,
        .give_up_time = 1.5,
        .safe_distance = 12,
        .health = 60,
        .flee_health = 20,
        .drops = {101, 0xFFFFFFFFFFFFFFFF, 101},
        .seed = 99};
    must(hurt(world, cast_enemy(world, "biter", {5, 0, 26}, settings), 15, bait));
    settings.target = {};
    cast_enemy(world, "idler", {6, 0, 42}, settings);
    must(hurt(world, cast_enemy(world, "wounded", {10, 0, 29}, settings), 45, bait));
    settings.min_wait = 0.1;
    settings.max_wait = 0.2;
    cast_enemy(world, "wanderer", {20, 0, 42}, settings);
    cast_enemy(world, "chaser", {30, 0, 34},
               {.target = Vec3{48, 0, 34}, .senses = {.detect_distance = 20}, .attack_interval = 1.5, .damage = 3});
    cast_enemy(world, "deer", {38, 0, 42}, {.target = Vec3{36, 0, 42}, .safe_distance = 14, .timid = true});
    cast_enemy(world, "cornered", {1.5, 0, -6.5}, {.target = Vec3{1.5, 0, -4}, .timid = true});
}

void post_custom(World& world, AgentId agent, std::uint64_t value) {
    must(world.post_event({.kind = EventKind::custom,
                           .agent = agent,
                           .other = world.next_agent_with(name_key),
                           .value = value,
                           .amount = 2.5,
                           .position = {1, 2, 3}}));
}

World surface_world() {
    World world{baked_estate()};
    furnish(world);
    const AgentId blocked = cast(world, "blocked", {.position = {31, 0, -7}}, Vec3{31, 0, -1});
    while (must(world.agent(blocked)).state != AgentState::blocked && world.time() < 30) {
        play(world, 1);
    }
    cast_walkers(world);
    cast_patrols(world);
    cast_enemies(world);
    const AgentId quitter = cast(world, "quitter", {.position = {62.5, 0, 15}, .speed = 1.5}, Vec3{77, 0, 15});
    const AgentId driven = cast(world, "driven", {.position = {54, 0, 28}});
    const AgentId victim = cast_enemy(world, "victim", {56, 0, 38}, {.drops = {5}});
    const ObstacleId cart = must(world.add_obstacle(
        {.shape = CylinderShape{0.7, 1}, .pose = {{75, 0, 20}}, .move_threshold = 0.3, .time_to_stand_still = 2}));
    const ObstacleId door = must(world.add_obstacle({.pose = {{75, 0, 10}}, .carve_only_when_still = false}));
    play(world, 55);

    const NavMesh mesh = must(world.mesh(0.4));
    must(world.request_path(mesh, {{22, 0, 6}, {8, 3, 16}, {.follow_ground = true}, 2}));
    must(world.request_path(mesh, {{60, 0, 45}, {74, 0, 45}}));
    must(world.move_obstacle(cart, {{76, 0, 20}, 10}));
    must(world.move_obstacle(door, {{76, 0, 10}, 20}));
    must(hurt(world, victim, 100, driven));
    post_custom(world, driven, 41);
    play(world, 1);

    // No step has seen these yet.
    must(world.request_path(
        mesh, {{38, 0, 1}, {46, 9, 1}, {0.001, 90'000, 12, true, {.costs = {{3, 2}}, .excluded = {5}}}, -1}));
    must(world.request_path(mesh, {{60, 0, 25}, {72, 0, 25}}));
    must(world.add_obstacle({.pose = {{56, 0, 44}}}));
    must(world.add_area_volume({.outline = {{50, 30}, {60, 30}, {55, 38}}, .area = 10}));
    must(world.clear_path(quitter));
    must(world.drive(driven, {1.5, 0, 0}));
    cast(world, "planning", {.position = {50, 0, 24}}, Vec3{56, 0, 22});
    post_custom(world, quitter, 42);
    add_and_remove(world, {58, 0, 18}, {58, 0, 20});
    return world;
}

World grid_world(const Grid& grid) {
    World world{grid, {.path_budget = 300}}; // so that a search is left half done
    const double size = grid.layout().cell_size;
    const auto at = [&](std::int32_t x, std::int32_t y) { return grid.centre({x, y}); };
    Movement rook{.step_cost = StepCost::entered, .filter = {.costs = {{255, 1.5}}, .excluded = {4}}};
    if (grid.layout().shape == CellShape::square) {
        rook = {Neighbours::four, CornerCutting::past_one, DiagonalCost::rounded, rook.step_cost, 2, rook.filter};
    }
    const Movement level_ground{.filter = {.excluded = {255}}};
    must(world.prepare_grid(level_ground));
    must(world.prepare_grid(rook));
    must(world.add_obstacle({.shape = CylinderShape{size * 0.6, size}, .pose = {at(24, 12)}}));
    must(world.add_link({.from = at(11, 2), .to = at(13, 2), .user_id = 21}));
    const AgentId king = cast(world, "king", {.position = at(1, 1), .cell_movement = level_ground}, at(20, 4));
    cast(world, "rook", {.position = at(2, 5), .cell_movement = rook}, at(20, 20));
    cast(world, "free", {.position = at(2, 3)}, at(26, 6));
    must(world.follow(cast(world, "page", {.position = at(1, 7), .cell_movement = Movement{}}), king));
    must(start_patrol(world, cast(world, "loop", {.position = at(2, 21), .cell_movement = Movement{}}),
                      {{{at(3, 21)}, {at(14, 21), 0.5}, {at(14, 23)}}}));
    must(start_enemy(world, cast(world, "chaser", {.position = at(30, 22)}),
                     {.target = at(30, 16), .attack_interval = 1.5, .damage = 3}));
    must(world.request_cell_path({{1, 12}, {3, 13}, {.method = SearchMethod::a_star, .record = true}, 3}));
    play(world, 40);
    must(world.set_cell({12, 16}, {.open = false}));
    play(world, 5);
    must(world.request_cell_path(
        {{12, 3}, {29, 20}, {rook, 3 * size, true, SearchMethod::a_star, Estimate::none, true}, -2}));
    post_custom(world, king, 41);
    play(world, 1);

    // No step has seen these yet.
    must(world.request_cell_path({{0, 0}, {31, 23}, {.movement = level_ground}}));
    must(world.request_path(must(world.mesh(size / 5)), {at(14, 14), at(20, 14)}));
    post_custom(world, king, 42);
    add_and_remove(world, at(22, 2), at(24, 2));
    must(world.set_cell({12, 8}, {}));
    must(world.fill_cells({12, 17}, {13, 17}, {.open = false}));
    return world;
}

void write_file(const std::filesystem::path& file, std::string_view bytes) {
    if (std::filesystem::exists(file) || !(std::ofstream{file, std::ios::binary} << bytes << std::flush)) {
        throw std::runtime_error{file.string() + " exists already, or can't be written"};
    }
}

template <class Thing> void store(const std::filesystem::path& stem, Thing&& thing) {
    const auto write_bytes = [&](const auto& bytes) {
        write_file(stem.string() + ".wend", {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    };
    if constexpr (std::is_same_v<Thing, World>) {
        write_bytes(thing.snapshot());
    } else {
        write_bytes(thing.to_bytes());
    }
    write_file(stem.string() + ".txt", describe(std::forward<Thing>(thing)));
}

void store_all(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    store(folder / "surface-baked", baked_estate());
    store(folder / "surface-exact", exact_floor());
    store(folder / "grid-squares", squares());
    store(folder / "grid-hexagons", hexagons());
    store(folder / "world-surface", surface_world());
    store(folder / "world-squares", grid_world(squares()));
    store(folder / "world-hexagons", grid_world(hexagons()));
}

} // namespace
} // namespace wend::release

int main(int count, char** arguments) try {
    if (count != 2) {
        throw std::runtime_error{"Usage: write_fixtures FOLDER"};
    }
    wend::release::store_all(arguments[1]);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
