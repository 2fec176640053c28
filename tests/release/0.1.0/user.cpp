// A program written for 0.1.0, which names all of its C++ interface. It never changes: if it stops building or passing,
// so do users' programs. It takes a folder to write in, and relies on wend.hpp for all standard headers but one.
#include <wend/wend.hpp>

#include <cstdio>

#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), __LINE__)

namespace {

using wend::Vec3;

int failures = 0;

void check(bool holds, int line) {
    if (!holds) {
        std::printf("user.cpp:%d: wrong result\n", line);
        ++failures;
    }
}

template <class T> T must(wend::Result<T>&& result) {
    if (!result.ok()) {
        const std::string& message = result.error().message;
        std::printf("%s\n", message.c_str());
        std::exit(1);
    }
    if constexpr (!std::is_void_v<T>) {
        return *std::move(result);
    }
}

template <class T> T found(wend::Result<std::optional<T>> result) {
    std::optional<T> value = must(std::move(result));
    if (!value) {
        std::puts("nothing was found");
        std::exit(1);
    }
    return *std::move(value);
}

bool close_to(double a, double b, double within = 0.01) { return a >= b - within && a <= b + within; }
bool close_to(Vec3 a, Vec3 b, double within = 0.01) {
    return close_to(a.x, b.x, within) && close_to(a.y, b.y, within) && close_to(a.z, b.z, within);
}

/// Games store these numbers.
template <class... Enums> constexpr bool count_from(int next, Enums... values) {
    return ((static_cast<int>(values) == next++) && ...);
}

namespace numbers {
using namespace wend;
static_assert(count_from(0, Up::y, Up::z));
static_assert(count_from(0, PathStatus::complete, PathStatus::partial, PathStatus::off_mesh, PathStatus::over_budget));
static_assert(count_from(1, ErrorCode::invalid_argument, ErrorCode::invalid_level, ErrorCode::invalid_file,
                         ErrorCode::file_access, ErrorCode::limit_exceeded, ErrorCode::stale_id, ErrorCode::cancelled,
                         ErrorCode::off_mesh, ErrorCode::wrong_state));
static_assert(count_from(0, AgentState::idle, AgentState::planning, AgentState::moving, AgentState::on_link,
                         AgentState::arrived, AgentState::stopped_short, AgentState::blocked));
static_assert(count_from(0, Faces::automatic, Faces::front, Faces::back, Faces::both));
static_assert(count_from(0, CellShape::square, CellShape::hex_odd_rows, CellShape::hex_even_rows,
                         CellShape::hex_odd_columns, CellShape::hex_even_columns));
static_assert(count_from(0, DebugKind::area, DebugKind::island, DebugKind::polygon_edge, DebugKind::wall,
                         DebugKind::open_cell, DebugKind::costly_cell, DebugKind::blocked_cell, DebugKind::cell_edge,
                         DebugKind::searched_cell, DebugKind::obstacle, DebugKind::link, DebugKind::path,
                         DebugKind::agent, DebugKind::velocity, DebugKind::field_of_view));
static_assert(count_from(0, FloorTags::area, FloorTags::island));
static_assert(count_from(0, EnemyState::idling, EnemyState::wandering, EnemyState::attacking, EnemyState::fleeing));
static_assert(count_from(0, EventKind::arrived, EventKind::stopped_short, EventKind::entered_link, EventKind::left_link,
                         EventKind::path_ready, EventKind::blocked, EventKind::cancelled, EventKind::custom,
                         EventKind::waypoint, EventKind::waypoint_skipped, EventKind::idling, EventKind::wandering,
                         EventKind::attacking, EventKind::fleeing, EventKind::cornered, EventKind::attack,
                         EventKind::damaged, EventKind::died, EventKind::dropped));
static_assert(count_from(0, Reason::narrow, Reason::step, Reason::slope, Reason::headroom, Reason::gap,
                         Reason::obstacle, Reason::area, Reason::link, Reason::wall, Reason::speck));
static_assert(count_from(0, Neighbours::eight, Neighbours::four));
static_assert(count_from(0, CornerCutting::never, CornerCutting::past_one, CornerCutting::always));
static_assert(count_from(0, DiagonalCost::exact, DiagonalCost::rounded));
static_assert(count_from(0, StepCost::shared, StepCost::entered));
static_assert(count_from(0, SearchMethod::automatic, SearchMethod::a_star));
static_assert(count_from(0, Estimate::automatic, Estimate::manhattan, Estimate::euclidean, Estimate::octile,
                         Estimate::none));
static_assert(count_from(0, LinkKind::added, LinkKind::drop, LinkKind::jump));
static_assert(count_from(0, PatrolMode::once, PatrolMode::loop, PatrolMode::back_and_forth));
static_assert(count_from(0, PatrolState::patrolling, PatrolState::waiting, PatrolState::paused, PatrolState::finished));
static_assert(count_from(0, EscapeStatus::safe, EscapeStatus::cornered, EscapeStatus::off_mesh));
static_assert(count_from(0, EdgeCause::wall, EdgeCause::ledge, EdgeCause::step, EdgeCause::slope, EdgeCause::headroom));
static_assert(min_cost <= 1e-6 && max_cost >= 1e6 && Movement::max_size >= 64 && ThreadPool::max_threads >= 256);
static_assert(GridLayout::max_side >= 65'000 && GridLayout::max_cells >= 1 << 30);
static_assert(AgentData::first_reserved_key == 0xFFFF0000 && MeshPolygons::wall == 0xFFFFFFFF);
} // namespace numbers

// A game names these types, and binds references to them.
template <class Member, class... Actual> constexpr bool all_are = (std::is_same_v<Member, Actual> && ...);
static_assert(all_are<std::vector<wend::Vec2>, wend::Outline, decltype(wend::ConvexShape::outline)>);
static_assert(all_are<std::vector<wend::Outline>, decltype(wend::Floor::outlines), decltype(wend::Floor::holes)>);
static_assert(all_are<std::vector<wend::AreaOutline>, decltype(wend::Floor::areas)>);
static_assert(all_are<std::vector<wend::AreaCost>, decltype(wend::Filter::costs)>);
static_assert(all_are<std::vector<wend::Area>, decltype(wend::Filter::excluded), decltype(wend::Triangles::areas),
                      decltype(wend::LevelGridSettings::blocking)>);
static_assert(
    all_are<std::string, decltype(wend::Mend::setting), decltype(wend::Mend::value), decltype(wend::Error::message),
            decltype(wend::Warning::message), decltype(wend::Barrier::message)>);
static_assert(all_are<std::uint8_t, wend::Area>);

/// Ground of 30 by 20, and a deck 3 above it.
wend::Triangles level() {
    const std::vector<Vec3> vertices{{0, 0, 0}, {0, 0, 20}, {30, 0, 20}, {30, 0, 0},
                                     {4, 3, 4}, {4, 3, 10}, {10, 3, 10}, {10, 3, 4}};
    const std::vector<std::array<std::uint32_t, 3>> indices{{0, 1, 2}, {0, 2, 3}, {4, 5, 6}, {4, 6, 7}};
    return {.vertices = vertices, .indices = indices, .areas = {0, 0, 3, 3}};
}

/// 40 by 20, with a wall at x = 20 that leaves a way above z = 15, mud in one corner, and an island beyond x = 44.
wend::Surface yard() {
    const wend::AreaOutline mud{.outline = {{.x = 0, .y = 16}, {4, 16}, {4, 20}, {0, 20}}, .area = 5};
    return must(wend::surface_from_floor(
        {.outlines = {{{0, 0}, {40, 0}, {40, 20}, {0, 20}}, {{44, 0}, {50, 0}, {50, 20}, {44, 20}}},
         .holes = {{{19, -1}, {21, -1}, {21, 15}, {19, 15}}},
         .areas = {mud},
         .elevation = 0}));
}

/// Steps until the event comes.
wend::Event await(wend::World& world, wend::EventKind kind) {
    for (int step = 0; step < 1800; ++step) {
        must(wend::think(world));
        must(world.step(1.0 / 30));
        const std::span<const wend::Event> events = world.events();
        for (const wend::Event& event : events) {
            if (event.kind == kind) {
                return event;
            }
        }
    }
    std::printf("no event of kind %d came\n", static_cast<int>(kind));
    std::exit(1);
}

void results() {
    const wend::Mend mend{.setting = "up", .value = "z"};
    const wend::Warning warning{.message = std::string{"odd"}, .mend = mend};
    const wend::Error error{.code = wend::ErrorCode::invalid_level, .message = warning.message, .mend = warning.mend};
    const wend::Result<int> failed = error;
    CHECK(!failed && !failed.ok() && failed.error().mend.value == "z" && failed.error().message == "odd");
    CHECK(wend::Result<>{} && !wend::Result<>{error} && wend::Result<void>{error}.error().code == error.code);
    wend::Result<Vec3> point = Vec3{.x = 1, .y = 2, .z = 3};
    point->x = 4;
    (*point).y = 5;
    CHECK(*std::as_const(point) == Vec3{4, 5, 3} && std::as_const(point)->z == 3 && wend::Vec2{1, 2} != wend::Vec2{});
    const wend::Result<wend::Surface> steep = wend::bake(level(), {.slope = 90});
    CHECK(!steep && steep.error().code == wend::ErrorCode::invalid_argument && !steep.error().message.empty());
    wend::Random random{.state = 0};
    CHECK(random.next() == 0xE220A8397B1DCDAFU && close_to(random.fraction(), 0.4315) && random.state != 0);
}

wend::Surface baking() {
    const wend::BakeSettings settings{.up = wend::Up::y,
                                      .unit = 1,
                                      .height = 1.8,
                                      .climb = 0.3,
                                      .slope = 40,
                                      .cell = 0.25,
                                      .tile_cells = 32,
                                      .min_island_area = 2,
                                      .faces = wend::Faces::front,
                                      .check_level = true,
                                      .drop_height = 4,
                                      .jump_distance = 1,
                                      .link_area = 7};
    const wend::ThreadPool pool{2};
    wend::BakeProgress progress{.tiles_done = 0, .tiles_total = 0, .cancel = false};
    wend::Surface surface = must(wend::bake(level(), settings, pool.scheduler(), &progress));
    const std::atomic<std::uint32_t>& done = progress.tiles_done;
    CHECK(done > 0 && done == progress.tiles_total.load());
    progress.cancel = true;
    CHECK(wend::bake(level(), settings, {}, &progress).error().code == wend::ErrorCode::cancelled);

    const wend::SurfaceInfo& i = surface.info();
    CHECK(i.up == wend::Up::y && i.unit == 1 && i.height == 1.8 && i.climb == 0.3 && i.slope == 40 && i.cell == 0.25);
    CHECK(i.tile_cells == 32 && close_to(i.pitch * 1200, 0.25) && i.tiles > 1 && i.layers > i.tiles);
    CHECK(close_to(i.floor_area, 636, 10) && close_to(i.min, {0, 0, 0}, 0.3) && close_to(i.max, {30, 3, 20}, 0.3));
    const std::span<const wend::Warning> warnings = surface.warnings();
    const std::vector<wend::OutlineEdge> outline = surface.outline();
    const wend::OutlineEdge& edge = outline.at(0);
    CHECK(warnings.empty() && edge.from != edge.to && edge.cause == wend::EdgeCause::ledge && edge.measure > 2.9 &&
          edge.top < 3.1);
    const std::vector<wend::Link> drops = surface.links();
    CHECK(drops.at(0).area == 7 && !drops.at(0).two_way);
    CHECK(close_to(must(wend::surface_from_navmesh(level())).info().floor_area, 636));
    CHECK(must(wend::surface_from_navmesh(level(), {.height = 1})).info().height == 1);
    CHECK(must(wend::bake(level())).info().height == 2);
    return surface;
}

void files_and_tiles(const wend::Surface& surface, const std::filesystem::path& folder) {
    const std::vector<std::byte> bytes = surface.to_bytes();
    CHECK(must(wend::Surface::from_bytes(bytes)).to_bytes() == bytes && !wend::Grid::is_stored_in(bytes));
    const std::filesystem::path file = folder / "user-cpp.wend";
    must(surface.save(file));
    CHECK(must(wend::Surface::load(file.string())).to_bytes() == bytes && std::filesystem::remove(file));
    CHECK(wend::Surface::load("no such file").error().code == wend::ErrorCode::file_access);
    CHECK(wend::Surface::from_bytes(std::span{bytes}.first(20)).error().code == wend::ErrorCode::invalid_file);

    const wend::Region corner{.min = {26, 17}, .max = {27, 18}};
    const wend::Region reach = must(wend::rebake_reach(surface, corner));
    CHECK(reach.min.x < 26 && reach.max.y > 18);
    wend::World world{surface};
    must(world.remove_tiles(corner));
    CHECK(!must(must(world.mesh(0)).height({26.5, 0, 17.5})));
    must(world.install(must(surface.part(corner))));
    CHECK(must(must(world.mesh(0)).height({26.5, 0, 17.5})));
    must(world.install(must(wend::rebake(world.surface(), level(), corner))));
    must(world.install(must(wend::rebake(surface, level(), corner, wend::Scheduler{}, nullptr))));
    CHECK(close_to(world.surface().info().floor_area, surface.info().floor_area));
}

void places(const wend::NavMesh& mesh) {
    const wend::MeshInfo& info = mesh.info();
    CHECK(close_to(info.radius, 0.5) && info.polygons > 2 && info.corners >= 2 && info.islands == 2);
    CHECK(info.floor_area > 700 && info.tiles_cut == mesh.surface().info().tiles &&
          close_to(mesh.snap_distance(), 2.5));
    const wend::Filter dry{.costs = {wend::AreaCost{.area = 1, .cost = 2}}, .excluded = {5}};
    const wend::MeshPoint point = found(mesh.nearest({2, 1, 18}));
    CHECK(close_to(point.position, {2, 0, 18}) && close_to(point.normal, {0, 1, 0}) && close_to(point.distance, 1) &&
          point.area == 5);
    CHECK(!must(mesh.nearest({2, 0, 18}, 1, dry)) && dry != wend::Filter{} && dry.costs[0] == wend::AreaCost{1, 2});
    CHECK(close_to(found(mesh.height({2, 1, 2})), 0) && !must(mesh.height({2, 9, 2}, 3)));
    const wend::WallHit hit = found(mesh.raycast({10, 0, 5}, {30, 0, 5}));
    CHECK(hit.hit && close_to(hit.position, {18.5, 0, 5}) && close_to(hit.normal, {-1, 0, 0}) &&
          close_to(hit.distance, 8.5));
    CHECK(found(mesh.raycast({10, 0, 18}, {2, 0, 18}, dry)).hit && !found(mesh.slide({9, 0, 5}, {9, 0, 6})).hit);
    CHECK(close_to(found(mesh.slide({17, 0, 5}, {20, 0, 8}, dry)).position, {18.5, 0, 8}));
    CHECK(close_to(found(mesh.nearest_wall({17, 0, 5}, 3)).distance, 1.5) &&
          !found(mesh.nearest_wall({9, 0, 9}, 3, dry)).hit);
    CHECK(must(mesh.connected({2, 0, 2}, {38, 0, 2})) && !must(mesh.connected({2, 0, 2}, {47, 0, 2}, dry)));
    wend::Random random{7};
    CHECK(close_to(found(mesh.random_point({9, 0, 9}, 1, 3, random)).position, {9, 0, 9}, 3.01));
    CHECK(close_to(found(mesh.wander_point({9, 0, 9}, 1, 3, random)).position, {9, 0, 9}, 3.01));
    CHECK(found(mesh.random_point({5, 0, 18}, 0, 3, random, dry)).area == 0 &&
          found(mesh.wander_point({5, 0, 18}, 0, 3, random, dry)).area == 0);
    CHECK(close_to(found(mesh.nearest_reachable({2, 0, 2}, {47, 0, 5}, 10)).position, {39.5, 0, 5}));
    CHECK(!must(mesh.nearest_reachable({2, 0, 2}, {47, 0, 5}, 1, dry)));
    const std::vector<Vec3> threats{{8, 0, 9}};
    const wend::Escape escape = must(mesh.flee_point({10, 0, 9}, threats, 6));
    CHECK(escape.status == wend::EscapeStatus::safe && !close_to(escape.point, threats[0], 4) &&
          close_to(escape.path.points.back(), escape.point));
    CHECK(must(mesh.flee_point({10, 0, 9}, threats, 500, dry)).status == wend::EscapeStatus::cornered);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): in that release, `prepare` changed the handle.
void paths(wend::NavMesh mesh) {
    const wend::PathOptions options{
        .tolerance = 0, .budget = 0, .snap_distance = 1, .follow_ground = false, .filter = {}};
    wend::Path path = must(mesh.find_path({10, 0, 5}, {30, 0, 5}));
    const std::vector<Vec3>& points = path.points;
    CHECK(path.status == wend::PathStatus::complete && close_to(points.back(), {30, 0, 5}) && path.links.empty());
    CHECK(close_to(path.length, 30, 0.5) && close_to(path.plan_length, path.length) &&
          close_to(path.cost, path.length) && path.work > 0);
    const double shortest = path.length;
    must(mesh.find_path({10, 0, 5}, {47, 0, 5}, options, path));
    CHECK(path.status == wend::PathStatus::partial);
    CHECK(must(mesh.find_path({10, 0, 5}, {30, 0, 5}, {.budget = 1})).status == wend::PathStatus::over_budget);
    const wend::Preparation prepared = must(mesh.prepare());
    CHECK(prepared.bytes >= prepared.corners && prepared.bytes >= prepared.landmarks && mesh.prepare({}).ok());
    const std::vector<wend::PathEnds> ends{{.from = {10, 0, 5}, .to = {30, 0, 5}}, {{10, 0, 5}, {90, 0, 5}}};
    const wend::Scheduler own{.run =
                                  [](void*, wend::Scheduler::Job job, void* data, std::uint32_t count) {
                                      while (count > 0) {
                                          job(data, --count);
                                      }
                                  },
                              .context = nullptr,
                              .workers = 2};
    const std::vector<wend::Path> many = must(mesh.find_paths(ends, options, own));
    CHECK(close_to(many.at(0).length, shortest) && many.at(1).status == wend::PathStatus::off_mesh &&
          must(mesh.find_paths(ends)).size() == 2);

    const wend::MeshPolygons all = mesh.polygons();
    const std::vector<wend::MeshPolygons::Polygon>& polygons = all.polygons;
    const std::vector<std::uint32_t>& indices = all.indices;
    const std::vector<std::uint32_t>& neighbours = all.neighbours;
    const std::vector<Vec3>& vertices = all.vertices;
    const wend::MeshPolygons::Polygon last = polygons.back();
    CHECK(polygons.size() == mesh.info().polygons && last.first + last.count <= indices.size() && last.area <= 5);
    CHECK(neighbours.size() == indices.size() && indices.at(0) < vertices.size() &&
          last.island != wend::MeshPolygons::wall);
    const wend::MeshGround ground = mesh.ground();
    const std::vector<std::uint32_t>& owners = ground.polygons;
    CHECK(!owners.empty() && owners.size() == ground.triangles.indices.size());
}

/// 10 by 8, with a wall down column 4 that is open in the last two rows.
wend::Grid making_grids(const std::filesystem::path& folder) {
    const wend::GridLayout layout{.columns = 10,
                                  .rows = 8,
                                  .cell_size = 1,
                                  .origin = {},
                                  .shape = wend::CellShape::square,
                                  .up = wend::Up::y,
                                  .unit = 1};
    CHECK(wend::check_layout(layout) && !wend::check_layout({}) && close_to(wend::default_radius(layout), 0.4));
    CHECK(must(wend::centred_layout({5, 0, 4}, {10, 8})) == layout &&
          must(wend::centred_layout({}, {40, 30}, {.cell_size = 2})).rows == 15);
    const wend::CellData wall{.open = false, .area = 0, .cost = 1, .height = 0};
    wend::Grid grid = must(wend::Grid::filled(layout));
    must(grid.fill({.x = 4, .y = 0}, {4, 4}, wall));
    must(grid.set({4, 5}, wall));
    CHECK(grid.layout() == layout && grid.at({4, 5}) == wall && grid.contains({9, 7}) && !grid.set({10, 0}, wall));
    const std::function<wend::CellData(wend::Cell, Vec3)> test = [&](wend::Cell cell, Vec3) { return grid.at(cell); };
    const std::vector<std::byte> bytes = grid.to_bytes();
    CHECK(must(wend::Grid::from_test(layout, test)).to_bytes() == bytes && wend::Grid::is_stored_in(bytes));
    CHECK(must(wend::Grid::from_cells(layout, std::vector<wend::CellData>(80, wall))).at({}) ==
          must(wend::Grid::filled(layout, wall)).at({}));
    CHECK(must(wend::Grid::from_costs(layout, std::vector<float>(80, 3))).at({1, 1}).cost == 3);
    const std::filesystem::path file = folder / "user-cpp-grid.wend";
    must(grid.save(file));
    wend::Grid copy{grid};
    copy = must(wend::Grid::load(file));
    CHECK(copy.to_bytes() == bytes && std::filesystem::remove(file));
    grid = copy;
    CHECK(must(wend::Grid::from_bytes(bytes)).at({4, 0}) == wall);

    const wend::LevelGridSettings settings{
        .bake = {}, .cell_size = 2, .radius = 0.5, .shape = wend::CellShape::square, .blocking = {9}, .below = 5};
    const wend::Grid laid = must(wend::grid_from_level(level(), settings, {}));
    CHECK(laid.at(must(laid.cell_at({7, 3, 7}))).area == 3 &&
          must(wend::grid_from_level(level())).layout().cell_size == 1);
    CHECK(close_to(wend::surface_from_grid(grid).info().floor_area, 74) &&
          wend::surface_from_grid(grid, {}).info().tiles > 0);
    return grid;
}

void grid_queries(wend::Grid grid) {
    const wend::Movement rook{.neighbours = wend::Neighbours::four,
                              .corner_cutting = wend::CornerCutting::never,
                              .diagonal_cost = wend::DiagonalCost::exact,
                              .step_cost = wend::StepCost::entered,
                              .size = 1,
                              .filter = {}};
    CHECK(must(grid.cell_at({2.5, 0, 3.5})) == wend::Cell{2, 3} &&
          must(grid.cell_at({3, 0, 4}, 2)) == wend::Cell{2, 3});
    CHECK(grid.clamped({-3, 99}) == wend::Cell{0, 7} && close_to(grid.centre({2, 3}), {2.5, 0, 3.5}) &&
          close_to(grid.centre({2, 3}, 2), {3, 0, 4}));
    const std::vector<Vec3> corners = grid.corners({0, 0});
    CHECK(corners.size() == 4 && found(grid.nearest_open({4, 0})).y == 0 &&
          found(grid.nearest_open({1, 1}, rook)).x == 1);
    CHECK(must(grid.connected({0, 0}, {9, 0})) && !must(grid.connected({0, 0}, {7, 0}, {.size = 3})) &&
          rook != wend::Movement{});
    CHECK(!must(grid.line_of_sight({0, 0}, {9, 0})) && must(grid.line_of_sight({0, 7}, {9, 7}, rook)));
    const wend::GridPathOptions options{.movement = rook,
                                        .snap_distance = 0,
                                        .turns_only = false,
                                        .method = wend::SearchMethod::a_star,
                                        .estimate = wend::Estimate::manhattan,
                                        .record = true};
    wend::GridPath path = must(grid.find_path({0, 0}, {9, 0}, options));
    const std::vector<wend::Cell>& cells = path.cells;
    const std::vector<wend::SearchedCell>& searched = path.searched;
    CHECK(path.status == wend::PathStatus::complete && cells.size() == 22 && close_to(path.plan_length, 21) &&
          close_to(path.cost, 21) && path.work > 0);
    const wend::SearchedCell first = searched.at(0);
    CHECK(first.cell == first.parent && first.g == 0 && close_to(first.h, 9) && close_to(first.f, 9) && first.expanded);
    const std::vector<Vec3> centres = grid.centres(cells);
    CHECK(centres.size() == 22 && close_to(grid.centres(cells, 2).at(0), {1, 0, 1}));
    CHECK(grid.prepare().ok() && grid.prepare(rook).ok() &&
          must(grid.find_path({0, 0}, {4, 0})).status == wend::PathStatus::off_mesh);
    must(grid.find_path({0, 0}, {3, 0}, {.turns_only = true}, path));
    CHECK(cells.size() == 2);
    const std::array ends{wend::CellPathEnds{.from = {0, 0}, .to = {2, 2}}};
    const std::vector<wend::GridPath> many = must(grid.find_paths(ends, options, {}));
    CHECK(close_to(many.at(0).cost, 4) && close_to(must(grid.find_paths(ends)).at(0).cost, 2.83));
    const std::vector<wend::Cell> goals{{5, 0}, {0, 7}};
    CHECK(must(grid.find_path_to_nearest({3, 0}, goals)).goal == 1 &&
          close_to(must(grid.find_path_to_nearest({3, 0}, goals, options)).cost, 10));
    const std::vector<wend::ReachedCell> reached = must(grid.within_budget({0, 0}, 1.5, rook));
    CHECK(reached.size() == 3 && reached[2].cell != wend::Cell{} && close_to(reached[2].cost, 1) &&
          reached[2].previous == 0);
    CHECK(must(grid.within_budget({0, 0}, 1.5)).size() == 4 &&
          close_to(must(grid.flow_field(goals)).cost({1, 6}), 1.41));
    const wend::FlowField field = must(grid.flow_field(goals, rook));
    const std::vector<double>& costs = field.costs;
    const std::vector<wend::FlowField::Step>& steps = field.steps;
    CHECK(field.columns == 10 && field.rows == 8 && close_to(costs.at(0), 7) && steps.at(0).x == 0 &&
          steps.at(0).y == 1);
    CHECK(field.next({0, 0}) == std::optional{wend::Cell{0, 1}} && !field.next({4, 0}) &&
          field.cost({-1, 0}) == std::numeric_limits<double>::infinity());
}

void grid_world(const wend::Grid& grid) {
    wend::World world{grid, {.scheduler = {}, .path_budget = 1000}};
    must(world.set_cell({4, 0}, {}));
    must(world.fill_cells({4, 6}, {4, 7}, {.open = false}));
    const wend::Grid* own = world.grid();
    CHECK(own->at({4, 0}).open && world.prepare_grid().ok() && world.prepare_grid({.size = 2}).ok() &&
          wend::World{grid}.grid() != nullptr);
    const wend::RequestId request = must(
        world.request_cell_path(wend::CellPathRequest{.from = {0, 0}, .to = {9, 0}, .options = {}, .priority = 1}));
    CHECK(!must(world.take_cell_path(request)) && await(world, wend::EventKind::path_ready).request == request);
    CHECK(close_to(found(world.take_cell_path(request)).cost, 9));
    const wend::AgentId pawn = must(world.add_agent({.position = {0.5, 0, 5.5}, .cell_movement = wend::Movement{}}));
    must(world.set_destination(pawn, {8.5, 0, 5.5}));
    CHECK(await(world, wend::EventKind::arrived).agent == pawn &&
          close_to(must(world.agent(pawn)).position, {8.5, 0, 5.5}));
    CHECK(world.drive(pawn, {1, 0, 0}).error().code == wend::ErrorCode::wrong_state);
}

void changes() {
    wend::World world{yard(), wend::WorldSettings{}};
    const wend::NavMesh mesh = must(world.mesh(0.5));
    const std::vector<wend::Shape> shapes{wend::BoxShape{.size = {2, 1, 2}},
                                          wend::CylinderShape{.radius = 1, .height = 2},
                                          wend::CapsuleShape{.radius = 0.5, .length = 3},
                                          wend::ConvexShape{.outline = {{-1, -1}, {1, -1}, {0, 1}}, .height = 1}};
    CHECK(std::holds_alternative<wend::BoxShape>(shapes[0]) && std::get<wend::CapsuleShape>(shapes[2]).length == 3);
    for (const wend::Shape& shape : shapes) {
        const wend::Pose pose{.position = {10, 0, 10}, .yaw = 30};
        const wend::ObstacleId id = must(world.add_obstacle(wend::ObstacleSettings{.shape = shape,
                                                                                   .pose = pose,
                                                                                   .carve = true,
                                                                                   .carve_only_when_still = true,
                                                                                   .move_threshold = 0.2,
                                                                                   .time_to_stand_still = 1}));
        must(world.step(0.1));
        const wend::ObstacleStatus status = must(world.obstacle(id));
        CHECK(status.is_carving && status.pose == pose && !must(mesh.height({10, 0, 10})) &&
              id != wend::ObstacleId{.value = 0});
        must(world.move_obstacle(id, {.position = {12, 0, 10}}));
        must(world.step(0.1));
        CHECK(!must(world.obstacle(id)).is_carving && world.remove_obstacle(id));
        CHECK(world.obstacle(id).error().code == wend::ErrorCode::stale_id);
    }
    const wend::AreaVolumeId volume = must(world.add_area_volume(
        wend::AreaVolume{.outline = {{8, 8}, {12, 8}, {10, 12}}, .area = 6, .bottom = -1, .top = 1}));
    CHECK(found(must(world.mesh(0.5)).nearest({10, 0, 10})).area == 6 && world.remove_area_volume(volume) &&
          volume != wend::AreaVolumeId{.value = 0});
    const wend::PathRequest wanted{.from = {2, 0, 2}, .to = {12, 0, 2}, .options = {}, .priority = 1};
    const wend::RequestId request = must(world.request_path(mesh, wanted));
    must(world.cancel_request(must(world.request_path(mesh, wanted))));
    CHECK(await(world, wend::EventKind::path_ready).request == request && request != wend::RequestId{.value = 0});
    CHECK(close_to(found(world.take_path(request)).length, 10) && !world.take_path(request) && world.grid() == nullptr);
    CHECK(must(world.line_of_sight({2, 1, 2}, {12, 1, 2})) && !must(world.line_of_sight({2, 1, 2}, {30, 1, 2})));
}

void links() {
    wend::World world{yard()};
    const wend::LinkId id = must(world.add_link(wend::Link{.from = {39, 0, 5},
                                                           .to = {45, 0, 5},
                                                           .width = 0,
                                                           .two_way = false,
                                                           .cost = 8,
                                                           .area = 2,
                                                           .max_radius = 1,
                                                           .user_id = 77,
                                                           .enabled = false,
                                                           .one_at_a_time = true}));
    must(world.enable_link(id, true));
    const wend::LinkTag tag{.id = id, .user_id = 77, .kind = wend::LinkKind::added, .area = 2, .one_at_a_time = true};
    const wend::NavMesh mesh = must(world.mesh(0.5));
    const std::vector<wend::MeshLink> attached = mesh.links();
    CHECK(must(world.link(id)).enabled && attached.at(0).is_attached && attached[0].tag == tag &&
          attached[0].link.cost == 8);
    const wend::Path path = must(mesh.find_path({35, 0, 5}, {48, 0, 5}));
    const std::vector<wend::PathLink>& taken = path.links;
    CHECK(taken.at(0).tag == tag && close_to(taken[0].cost, 8) && close_to(path.points.at(taken[0].point), {39, 0, 5}));
    const wend::AgentId agent = must(world.add_agent({.position = {35, 0, 5}, .crosses_links = false}));
    must(world.set_path(agent, path));
    CHECK(await(world, wend::EventKind::entered_link).link == tag);
    const wend::Crossing crossing =
        must(world.agent(agent)).crossing.value_or(wend::Crossing{.tag = {}, .from = {}, .to = {}});
    CHECK(crossing.tag == tag && close_to(crossing.from, {39, 0, 5}, 0.6) && close_to(crossing.to, {45, 0, 5}));
    must(world.finish_link(agent));
    CHECK(await(world, wend::EventKind::arrived).agent == agent && !must(world.can_reach(agent, {2, 0, 2})));
    CHECK(world.remove_link(id) && !world.link(id) && id != wend::LinkId{.value = 0});
}

void agents() {
    wend::World world{yard()};
    const wend::AgentId id = must(world.add_agent({.position = {2, 0, 2},
                                                   .radius = 0.4,
                                                   .speed = 2,
                                                   .acceleration = 6,
                                                   .stopping_distance = 0,
                                                   .cell_movement = std::nullopt,
                                                   .filter = {},
                                                   .height = 1.5,
                                                   .yaw = 0,
                                                   .turn_rate = 360,
                                                   .brakes = true,
                                                   .priority = 1,
                                                   .avoids = true,
                                                   .crosses_links = true}));
    CHECK(world.add_agent({.position = {99, 0, 99}}).error().code == wend::ErrorCode::off_mesh);
    wend::AgentSettings settings = must(world.agent_settings(id));
    settings.speed = 3;
    must(world.configure_agent(id, settings));
    must(world.set_filter(id, {.excluded = {5}}));
    CHECK(must(world.agent_settings(id)).filter.excluded.size() == 1 &&
          must(world.agent_mesh(id)).info().radius >= 0.4);
    must(world.set_destination(id, {16, 0, 2}));
    must(world.step(1));
    const wend::AgentStatus s = must(world.agent(id));
    CHECK(s.state == wend::AgentState::moving && close_to(s.velocity, {3, 0, 0}, 0.1) &&
          close_to(s.desired_velocity, {3, 0, 0}, 0.1));
    CHECK(close_to(s.position.x, 2 + s.walked) && close_to(s.remaining_distance.value_or(0), 14 - s.walked, 0.1) &&
          close_to(s.facing, {1, 0, 0}));
    CHECK(s.destination == Vec3{16, 0, 2} && s.next_corner && !s.crossing && !s.is_paused && !s.is_held_up &&
          close_to(world.time(), 1));
    const std::vector<Vec3> rest = must(world.agent_path(id));
    std::vector<wend::AgentTransform> transforms;
    world.read_transforms(transforms);
    CHECK(close_to(rest.at(0), s.position) && transforms.at(0).id == id &&
          must(world.transform(id)).position == s.position);
    must(world.pause_agent(id, true));
    must(world.face(id, {0, 0, 1}));
    must(world.step(2));
    CHECK(close_to(must(world.transform(id)).velocity, {}) && close_to(must(world.transform(id)).facing, {0, 0, 1}));
    must(world.pause_agent(id, false));
    must(world.clear_path(id));
    CHECK(await(world, wend::EventKind::cancelled).agent == id);
    must(world.warp(id, {10, 0, 10}));
    must(world.nudge_agent(id, {1, 0, 0}));
    must(world.drive(id, {0, 0, 2}));
    must(world.step(0.05));
    CHECK(close_to(must(world.agent(id)).position, {11, 0, 10.1}));
    const wend::AgentId page = must(world.add_agent({.position = {2, 0, 2}}));
    must(world.follow(page, id));
    CHECK(await(world, wend::EventKind::arrived).agent == page &&
          close_to(must(world.agent(page)).position, {11, 0, 10}, 2));
    CHECK(world.remove_agent(page) && !world.agent(page));
}

void data_and_snapshots() {
    wend::World world{yard()};
    const wend::AgentId id = must(world.add_agent({.position = {2, 0, 2}}));
    const std::array bytes{std::byte{1}, std::byte{2}};
    must(world.set_agent_data(id, 9, wend::AgentData{.version = 4, .bytes = bytes}));
    CHECK(found(world.agent_data(id, 9)).version == 4 && found(world.agent_data(id, 9)).bytes[1] == bytes[1]);
    CHECK(world.next_agent_with(9) == id && world.next_agent_with(9, id) == wend::AgentId{.value = 0});
    must(world.post_event({.kind = wend::EventKind::custom,
                           .agent = id,
                           .time = 0,
                           .link = {},
                           .request = {},
                           .other = id,
                           .value = 5,
                           .amount = 1.5,
                           .position = {1, 2, 3}}));
    const wend::Event event = await(world, wend::EventKind::custom);
    CHECK(event.other == id && event.value == 5 && event.amount == 1.5 && event.position == Vec3{1, 2, 3} &&
          event.time == world.time());
    must(world.set_destination(id, {30, 0, 2}));
    const std::vector<std::byte> saved = world.snapshot();
    const std::uint64_t hash = world.hash();
    must(world.erase_agent_data(id, 9));
    CHECK(!must(world.agent_data(id, 9)) && world.hash() != hash && world.restore(saved) && world.hash() == hash);
    wend::World other = must(wend::World::from_snapshot(saved));
    other = must(wend::World::from_snapshot(saved, {.path_budget = wend::WorldSettings{}.path_budget}));
    CHECK(world.step(2) && other.step(2) && world.hash() == other.hash());
}

void patrols() {
    wend::World world{yard()};
    const wend::AgentId guard = must(world.add_agent({.position = {3, 0, 3}}));
    const std::vector<wend::Waypoint> points{
        {.position = {6, 0, 3}, .wait = 1}, {.position = {47, 0, 3}}, {.position = {6, 0, 9}}};
    must(wend::start_patrol(world, guard, wend::PatrolSettings{.points = points, .mode = wend::PatrolMode::once}));
    CHECK(await(world, wend::EventKind::waypoint).value == 0);
    const wend::PatrolStatus status = found(wend::patrol_status(world, guard));
    CHECK(status.state == wend::PatrolState::waiting && status.point == 0);
    CHECK(await(world, wend::EventKind::waypoint_skipped).value == 1);
    must(wend::pause_patrol(world, guard, true));
    CHECK(found(wend::patrol_status(world, guard)).state == wend::PatrolState::paused);
    CHECK(wend::stop_patrol(world, guard) && !must(wend::patrol_status(world, guard)));
}

void enemies() {
    wend::World world{yard()};
    const wend::AgentId player = must(world.add_agent({.position = {10, 0, 5}}));
    const wend::AgentId bear = must(world.add_agent({.position = {4, 0, 5}}));
    const wend::Senses senses{.detect_distance = 8, .needs_sight = true, .field_of_view = 90, .eye_height = 1};
    const wend::SightLine fog = [](wend::AgentId, wend::AgentId, Vec3, Vec3) { return false; };
    CHECK(must(wend::detects(world, bear, player)) && must(wend::detects(world, bear, Vec3{9, 0, 5}, senses)));
    CHECK(!must(wend::detects(world, bear, player, senses, fog)) &&
          !must(wend::detects(world, bear, wend::Target{std::monostate{}})));
    CHECK(wend::start_enemy(world, bear) && wend::think(world, fog) && wend::stop_enemy(world, bear) &&
          !must(wend::enemy_status(world, bear)));
    const std::vector<std::uint64_t> drops{42};
    must(wend::start_enemy(world, bear,
                           wend::EnemySettings{.target = {},
                                               .senses = senses,
                                               .walk_speed = 1,
                                               .run_speed = 4,
                                               .min_wait = 1,
                                               .max_wait = 2,
                                               .min_wander_distance = 1,
                                               .max_wander_distance = 3,
                                               .attack_distance = 2,
                                               .attack_interval = 0.5,
                                               .damage = 15,
                                               .give_up_time = 2,
                                               .safe_distance = 9,
                                               .timid = false,
                                               .health = 60,
                                               .flee_health = 20,
                                               .drops = drops,
                                               .seed = 3}));
    must(wend::set_target(world, bear, player));
    const wend::Event strike = await(world, wend::EventKind::attack);
    CHECK(strike.agent == bear && strike.other == player && strike.amount == 15);
    must(wend::hurt(world, bear, 50, player));
    must(wend::heal(world, bear, 5));
    CHECK(await(world, wend::EventKind::fleeing).agent == bear);
    must(world.step(1));
    const wend::EnemyStatus status = found(wend::enemy_status(world, bear));
    CHECK(status.state == wend::EnemyState::fleeing && status.health == 15 && status.is_moving &&
          status.relative_speed > 0 && !status.is_cornered);
    must(wend::hurt(world, bear, 15));
    CHECK(await(world, wend::EventKind::dropped).value == 42 && !world.agent(bear));
}

void explanations() {
    wend::World world{yard()};
    CHECK(must(wend::explain_path(world, 0.5, {10, 0, 5}, {30, 0, 5})).barriers.empty() &&
          must(wend::explain_point(world, 0.5, {10, 0, 5})).barriers.empty());
    const wend::ExplainOptions options{.filter = {.excluded = {5}},
                                       .snap_distance = 1,
                                       .level = nullptr,
                                       .name_of = [](const wend::Barrier&) { return std::string{"the mire"}; }};
    const wend::Explanation narrow = must(wend::explain_path(world, 3, {10, 0, 8}, {30, 0, 8}, options));
    const std::vector<wend::Barrier>& barriers = narrow.barriers;
    const wend::Barrier& gap = barriers.at(0);
    const std::vector<wend::Mend>& mends = gap.mends;
    CHECK(gap.reason == wend::Reason::narrow && close_to(gap.measure, 5, 0.2) && close_to(gap.limit, 6, 0.1) &&
          close_to(gap.position, {20, 0, 17.5}, 2));
    CHECK(gap.from != gap.to && gap.obstacle.value == 0 && gap.link.id.value == 0 && mends.at(0).setting == "radius" &&
          gap.is_checked);
    const wend::Barrier mud = must(wend::explain_point(world, 0.5, {2, 0, 18}, options)).barriers.at(0);
    CHECK(mud.reason == wend::Reason::area && mud.area == 5 && mud.message.find("the mire") != std::string::npos);
}

/// Whether it shows that kind. It is then cleared.
bool shows(wend::DebugGeometry& geometry, wend::DebugKind kind) {
    const std::vector<wend::DebugTriangle>& triangles = geometry.triangles;
    const std::vector<wend::DebugLine>& lines = geometry.lines;
    bool is_shown = false;
    for (const wend::DebugTriangle& triangle : triangles) {
        const std::array<Vec3, 3>& corners = triangle.corners;
        is_shown = is_shown || (triangle.tag.kind == kind && corners[0] != corners[1]);
    }
    for (const wend::DebugLine& line : lines) {
        is_shown = is_shown || (line.tag.kind == kind && line.from != line.to);
    }
    geometry.clear();
    return is_shown;
}

void drawing_things(const wend::Grid& grid) {
    using Kind = wend::DebugKind;
    wend::DebugGeometry drawn{.triangles = {}, .lines = {}};
    wend::draw_link({.from = {0, 0, 0}, .to = {2, 0, 0}}, true, wend::Up::y, drawn);
    CHECK(shows(drawn, Kind::link));
    wend::draw_obstacle(wend::BoxShape{}, {}, true, wend::Up::y, drawn);
    CHECK(shows(drawn, Kind::obstacle));
    wend::draw_agent({.id = {}, .position = {}, .velocity = {}, .facing = {1, 0, 0}, .state = wend::AgentState::idle},
                     1, 1, wend::Up::y, drawn);
    CHECK(shows(drawn, Kind::agent));
    wend::draw_path(std::vector<Vec3>{{0, 0, 0}, {1, 0, 0}}, wend::PathStatus::partial, drawn);
    const wend::DebugTag tag{.kind = Kind::path, .value = 1};
    CHECK(drawn.lines.at(0).tag == tag && shows(drawn, Kind::path));
    const wend::DebugColour colour = wend::debug_colour(tag);
    CHECK(colour.red + colour.green + colour.blue > 0 && colour.alpha > 0);
    wend::draw_cells(grid, drawn);
    CHECK(shows(drawn, Kind::blocked_cell));
    wend::draw_search(grid, must(grid.find_path({0, 0}, {9, 0}, {.record = true})).searched, drawn);
    CHECK(shows(drawn, Kind::searched_cell));
}

void drawing_a_world() {
    using Kind = wend::DebugKind;
    wend::World world{yard()};
    must(world.add_obstacle({.pose = {.position = {30, 0, 10}}}));
    must(world.add_link({.from = {39, 0, 5}, .to = {45, 0, 5}}));
    must(world.set_destination(must(world.add_agent({.position = {2, 0, 2}})), {30, 0, 2}));
    must(wend::start_enemy(world, must(world.add_agent({.position = {30, 0, 18}}))));
    must(world.step(0.5));
    const wend::NavMesh mesh = must(world.mesh(0.5));
    wend::DebugGeometry drawn;
    wend::draw_floor(mesh, wend::FloorTags::island, drawn);
    CHECK(shows(drawn, Kind::island));
    wend::draw_walls(mesh, drawn);
    CHECK(shows(drawn, Kind::wall));
    wend::draw_links(mesh, drawn);
    CHECK(shows(drawn, Kind::link));
    wend::draw_obstacles(world, drawn);
    CHECK(shows(drawn, Kind::obstacle));
    wend::draw_agents(world, drawn);
    CHECK(shows(drawn, Kind::agent));
    wend::draw_agent_paths(world, drawn);
    CHECK(shows(drawn, Kind::path));
    wend::draw_velocities(world, drawn);
    CHECK(shows(drawn, Kind::velocity));
    wend::draw_fields_of_view(world, drawn);
    CHECK(shows(drawn, Kind::field_of_view));
}

/// A game's own tests make up answers, so their members keep their order too.
void made_up_answers() {
    using namespace wend;
    const Path path{.status = PathStatus::complete,
                    .points = {},
                    .length = 1,
                    .plan_length = 1,
                    .cost = 1,
                    .work = 1,
                    .links = {PathLink{.point = 2, .tag = {}, .cost = 1}}};
    CHECK(Escape{.status = {}, .point = {}, .path = path}.path.links.at(0).point == 2);
    CHECK(GridPath{.status = {},
                   .cells = {},
                   .plan_length = 0,
                   .cost = 0,
                   .goal = 0,
                   .work = 0,
                   .searched = {{.cell = {}, .parent = {}, .g = 1, .h = 2, .f = 3, .expanded = true}}}
              .searched.at(0)
              .f == 3);
    CHECK(FlowField{.columns = 1, .rows = 1, .costs = {4}, .steps = {{.x = 0, .y = 0}}}.cost({}) == 4);
    CHECK(ReachedCell{.cell = {}, .cost = 1, .previous = 2}.previous ==
          Preparation{.corners = 0, .landmarks = 1, .bytes = 2}.bytes);
    CHECK(MeshPoint{.position = {}, .normal = {}, .distance = 1, .area = 0}.distance ==
          WallHit{.hit = true, .position = {}, .normal = {}, .distance = 1}.distance);
    CHECK(MeshInfo{.radius = 0, .polygons = 0, .corners = 0, .islands = 0, .floor_area = 0, .tiles_cut = 1}.tiles_cut ==
          1);
    CHECK(MeshPolygons{.vertices = {},
                       .polygons = {{.first = 0, .count = 3, .island = 0, .area = 0}},
                       .indices = {},
                       .neighbours = {}}
              .polygons.at(0)
              .count == 3);
    CHECK(MeshGround{.triangles = {}, .polygons = {1}}.polygons.size() == 1 &&
          MeshLink{.link = {}, .tag = {}, .is_attached = true}.is_attached);
}

void made_up_reports() {
    using namespace wend;
    CHECK(OutlineEdge{.from = {}, .to = {}, .cause = {}, .measure = 0, .top = 1}.top == 1);
    CHECK(SurfaceInfo{.up = {},
                      .unit = 1,
                      .height = 0,
                      .climb = 0,
                      .slope = 0,
                      .cell = 0,
                      .tile_cells = 0,
                      .pitch = 0,
                      .tiles = 0,
                      .layers = 0,
                      .floor_area = 0,
                      .min = {},
                      .max = {1, 0, 0}}
              .max.x == 1);
    CHECK(AgentStatus{.state = {},
                      .position = {},
                      .velocity = {},
                      .walked = 0,
                      .remaining_distance = {},
                      .desired_velocity = {},
                      .facing = {},
                      .destination = {},
                      .next_corner = {},
                      .crossing = {},
                      .is_paused = false,
                      .is_held_up = true}
              .is_held_up);
    CHECK(ObstacleStatus{.pose = {}, .is_carving = true}.is_carving &&
          PatrolStatus{.state = {}, .point = 1}.point == 1);
    CHECK(EnemyStatus{.state = {}, .health = 0, .is_moving = false, .relative_speed = 0, .is_cornered = true}
              .is_cornered);
    CHECK(Explanation{.barriers = {{.reason = {},
                                    .position = {},
                                    .from = {},
                                    .to = {},
                                    .measure = 0,
                                    .limit = 0,
                                    .obstacle = {},
                                    .link = {},
                                    .area = 0,
                                    .mends = {},
                                    .is_checked = false,
                                    .message = "x"}}}
              .barriers.at(0)
              .message == "x");
    CHECK(DebugTriangle{.corners = {}, .tag = {}}.tag == DebugLine{.from = {}, .to = {}, .tag = {}}.tag &&
          DebugColour{.red = 0, .green = 0, .blue = 0, .alpha = 1}.alpha == 1);
}

} // namespace

int main(int count, char** arguments) try {
    const std::filesystem::path folder = count > 1 ? arguments[1] : ".";
    results();
    files_and_tiles(baking(), folder);
    places(must(wend::cut(yard(), 0.5)));
    paths(must(wend::cut(yard(), 0.5, wend::ThreadPool{}.scheduler())));
    const wend::Grid grid = making_grids(folder);
    grid_queries(grid);
    grid_world(grid);
    changes();
    links();
    agents();
    data_and_snapshots();
    patrols();
    enemies();
    explanations();
    drawing_things(grid);
    drawing_a_world();
    made_up_answers();
    made_up_reports();
    return failures == 0 ? 0 : 1;
} catch (...) {
    std::puts("a list was too short, or a file couldn't be removed");
    return 1;
}
