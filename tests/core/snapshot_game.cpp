#include "snapshot_game.hpp"

#include "support/random_floors.hpp"
#include "support/random_levels.hpp"
#include "support/random_maps.hpp"

namespace wend::test {
namespace {

constexpr std::int32_t game_side = 36;

Surface rooms_with_posts(Random& random) {
    Floor floor = open_floor({24, 24});
    floor.holes = {rectangle({11, -1}, {13, 11.3}), rectangle({11, 12.7}, {13, 25})};
    for (int post = 0; post < 6; ++post) {
        floor.holes.push_back(
            outline_of({draw_point(random, 3, 21), {1, 1.5}, post % 2 == 0 ? 0 : draw(random, 0, 90)}));
    }
    return must(surface_from_floor(floor, {.tile_cells = 40}));
}

Grid grid_with_blocks(Random& random) {
    const CellShape shape = one_in(random, 4) ? CellShape::hex_odd_rows : CellShape::square;
    Grid grid = must(Grid::filled({.columns = game_side, .rows = game_side, .shape = shape}, {}));
    for (int block = 0; block < 30; ++block) {
        const Cell first = draw_cell(random, grid.layout());
        must(grid.fill(first, grid.clamped({first.x + block % 4, first.y + block % 3}), {.open = false}));
    }
    return grid;
}

} // namespace

SnapshotGame::SnapshotGame(GameGround ground, Random& random)
    : ground_(ground), random_{random.next()}, path_budget_(draw_from(random, std::array{30U, 100U, 400U, 0U})) {
    if (ground == GameGround::cells) {
        grid_ = grid_with_blocks(random);
    } else if (ground == GameGround::storeys) {
        surfaces_ = {must(bake(random_bridged_hills(random), {.cell = 0.25, .tile_cells = 40, .drop_height = 3}))};
    } else {
        const Surface whole = rooms_with_posts(random);
        surfaces_ = {must(whole.part({{0, 0}, {24, 17}})), whole, rooms_with_posts(random)};
    }
}

World SnapshotGame::begin() {
    World world = grid_ ? World(*grid_, settings()) : World(surfaces_.front(), settings());
    for (int agent = 0; agent < 24; ++agent) {
        keep(world.add_agent(draw_agent()), agents_);
        note(world.set_destination(agents_.empty() ? AgentId{} : agents_.back(), draw_place()));
    }
    keep(world.add_link({.from = {9, 0, 4}, .to = {15, 0, 4}, .one_at_a_time = true}), links_);
    return world;
}

Vec3 SnapshotGame::draw_place() {
    const Vec2 place = draw_point(random_, 0, grid_ ? game_side : 24);
    return {place.x, ground_ == GameGround::storeys ? draw(random_, 0, 2) : 0, place.y};
}

Cell SnapshotGame::draw_any_cell() { return draw_cell(random_, {.columns = game_side, .rows = game_side}); }

Filter SnapshotGame::draw_filter() {
    return draw_from(random_, std::array<Filter, 4>{{{}, {}, {.costs = {{1, 4}}}, {.excluded = {3}}}});
}

Region SnapshotGame::draw_region() {
    const Vec2 corner = draw_point(random_, 0, 24);
    return {corner, {corner.x + 4, corner.y + 4}};
}

AgentSettings SnapshotGame::draw_agent() {
    AgentSettings settings{.position = draw_place(),
                           .radius = one_in(random_, 4) ? 0.25 : 0.4,
                           .speed = draw(random_, 3, 7),
                           .filter = draw_filter(),
                           .brakes = !one_in(random_, 5),
                           .priority = one_in(random_, 6) ? 1 : 0,
                           .crosses_links = !one_in(random_, 5)};
    if (grid_ && one_in(random_, 2)) {
        settings.cell_movement = Movement{.size = one_in(random_, 5) ? 2 : 1};
    } else if (one_in(random_, 8)) {
        settings.min_turn_radius = 1.5;
    } else if (one_in(random_, 6)) {
        settings.clearance = settings.corner_radius = 1;
        settings.ignored_teams = settings.team = 1;
    }
    return settings;
}

template <class Id> void SnapshotGame::keep(const Result<Id>& id, std::vector<Id>& ids) {
    note(id);
    if (id) {
        note_bits(id->value);
        ids.push_back(*id);
    }
}

void SnapshotGame::note_bits(std::uint64_t bits) {
    seen_.insert(seen_.end(), {static_cast<double>(bits >> 32U), static_cast<double>(bits & 0xFFFFFFFFU)});
}

void SnapshotGame::order_agent(World& world) {
    const AgentId agent = draw_id(agents_);
    const Vec3 place = draw_place();
    const Vec3 way{place.x / 6 - 2, 0, place.z / 6 - 2};
    switch (draw_index(random_, 12)) {
    case 0:
        note(world.follow(agent, draw_id(agents_)));
        break;
    case 1:
        note(world.clear_path(agent));
        break;
    case 2:
        note(world.pause_agent(agent, one_in(random_, 2)));
        break;
    case 3:
        note(world.drive(agent, way));
        break;
    case 4:
        note(world.face(agent, way));
        break;
    case 5:
        note(world.nudge_agent(agent, way));
        break;
    case 6:
        for (const AgentId other : agents_) {
            note(world.finish_link(other));
        }
        break;
    default:
        note(world.set_destination(agent, place));
        break;
    }
}

void SnapshotGame::order_group(World& world) {
    const GroupId group = draw_id(groups_);
    const AgentId agent = draw_id(agents_);
    const GroupSettings settings{.formation = static_cast<Formation>(draw_index(random_, 5)),
                                 .keeps_pace = one_in(random_, 2)};
    switch (groups_.empty() ? 0 : draw_index(random_, 10)) {
    case 0:
        keep(world.add_group(std::span{agents_}.last(std::min<std::size_t>(agents_.size(), 6)), settings), groups_);
        break;
    case 1:
        note(one_in(random_, 4) ? world.remove_group(group) : world.leave_group(agent));
        break;
    case 2:
        note(world.configure_group(group, settings));
        break;
    case 3:
    case 4:
        note(world.join_group(group, agent));
        break;
    default:
        note(world.send_group(group, draw_place()));
        break;
    }
}

void SnapshotGame::change_agent(World& world) {
    const AgentId agent = draw_id(agents_);
    switch (draw_index(random_, 6)) {
    case 0:
        note(world.remove_agent(agent));
        break;
    case 1:
        note(world.warp(agent, draw_place()));
        break;
    case 2:
        note(world.configure_agent(agent, draw_agent()));
        break;
    case 3:
        note(world.set_filter(agent, draw_filter()));
        break;
    default:
        keep(world.add_agent(draw_agent()), agents_);
        break;
    }
}

void SnapshotGame::change_obstacles(World& world) {
    const ObstacleId id = draw_id(obstacles_);
    const std::array<Shape, 4> shapes{BoxShape{{2, 1, 1}}, CylinderShape{}, CapsuleShape{},
                                      ConvexShape{{{0, 0}, {2, 0}, {0, 1}}}};
    if (const auto status = world.obstacle(id); !status) {
        const ObstacleSettings settings{
            draw_from(random_, shapes), {draw_place(), draw(random_, 0, 90)}, !one_in(random_, 3), one_in(random_, 2)};
        keep(world.add_obstacle(settings), obstacles_);
    } else if (one_in(random_, 4)) {
        note(world.remove_obstacle(id));
    } else {
        const auto [position, yaw] = status->pose;
        note(world.move_obstacle(id, {{position.x + draw(random_, -0.3, 0.3), position.y, position.z}, yaw + 2}));
    }
}

void SnapshotGame::change_links_and_areas(World& world) {
    const Vec3 from = draw_place();
    switch (draw_index(random_, 6)) {
    case 0:
        note(world.remove_link(draw_id(links_)));
        break;
    case 1: {
        const LinkId link = draw_id(links_);
        note(world.enable_link(link, one_in(random_, 2)));
        break;
    }
    case 2:
        note(world.remove_area_volume(draw_id(volumes_)));
        break;
    case 3:
        keep(world.add_area_volume({rectangle({from.x, from.z}, {from.x + 4, from.z + 3}),
                                    static_cast<Area>(one_in(random_, 3) ? 3 : 1)}),
             volumes_);
        break;
    default:
        keep(world.add_link({.from = from,
                             .to = draw_place(),
                             .width = one_in(random_, 2) ? 0.0 : 2.0,
                             .cost = 3,
                             .one_at_a_time = one_in(random_, 2)}),
             links_);
        break;
    }
}

void SnapshotGame::change_base(World& world) {
    if (!grid_) {
        const Region region = draw_region();
        note(one_in(random_, 4) ? world.remove_tiles(region)
                                : world.install(must(draw_from(random_, surfaces_).part(region))));
    } else if (one_in(random_, 4)) {
        note(world.prepare_grid({.filter = draw_filter()}));
    } else {
        const Cell first = draw_any_cell();
        const CellData data{one_in(random_, 2), static_cast<Area>(one_in(random_, 4) ? 1 : 0),
                            one_in(random_, 8) ? 3.0F : 1.0F, one_in(random_, 8) ? 0.5F : 0.0F};
        note(world.fill_cells(first, {first.x + 2, first.y + 1}, data));
    }
}

void SnapshotGame::use_requests(World& world) {
    const RequestId id = draw_id(requests_);
    const auto priority = static_cast<std::int32_t>(draw_index(random_, 2));
    if (const auto path = world.take_path(id); path && *path) {
        std::for_each((*path)->points.begin(), (*path)->points.end(), [&](const Vec3& point) { note(point); });
        note_bits((*path)->work);
        note(world.set_path(draw_id(agents_), **path));
    } else if (const auto cells = world.take_cell_path(id); cells && *cells) {
        std::for_each((*cells)->cells.begin(), (*cells)->cells.end(),
                      [&](Cell cell) { note(world.grid()->centre(cell)); });
        note_bits((*cells)->work);
    } else if (one_in(random_, 6)) {
        note(world.cancel_request(id));
    } else if (grid_ && one_in(random_, 2)) {
        keep(world.request_cell_path({draw_any_cell(), draw_any_cell(), {.record = one_in(random_, 8)}, priority}),
             requests_);
    } else {
        keep(world.request_path(must(world.mesh(0.4)),
                                {draw_place(), draw_place(), {.filter = draw_filter()}, priority}),
             requests_);
    }
}

void SnapshotGame::look(const World& world) {
    for (const Event& event : world.events()) {
        seen_.insert(seen_.end(), {static_cast<double>(event.kind), event.time});
        note_bits(event.agent.value ^ event.request.value ^ event.link.id.value << 8U);
    }
    for (const AgentId id : agents_) {
        if (const auto agent = world.agent(id)) {
            for (const Vec3& vector : {agent->position, agent->velocity, agent->desired_velocity, agent->facing,
                                       agent->next_corner.value_or(Vec3{})}) {
                note(vector);
            }
            seen_.insert(seen_.end(),
                         {static_cast<double>(agent->state), agent->walked, agent->remaining_distance.value_or(-1)});
        }
    }
    note_bits(world.hash());
}

std::vector<double> SnapshotGame::play(World& world) {
    switch (draw_index(random_, 22)) {
    case 0:
        change_agent(world);
        break;
    case 1:
        change_obstacles(world);
        break;
    case 2:
        change_links_and_areas(world);
        break;
    case 3:
        change_base(world);
        break;
    case 4:
        use_requests(world);
        break;
    case 5:
        order_group(world);
        break;
    case 6:
    case 7:
    case 8:
        order_agent(world);
        break;
    default:
        must(world.step(draw_from(random_, std::array{1.0 / 30, 1.0 / 30, 1.0 / 20, 0.1, 0.0})));
    }
    look(world);
    return std::exchange(seen_, {});
}

} // namespace wend::test
