#include "arena.hpp"

#include "support/draws.hpp"
#include "support/shapes.hpp"
#include "support/vectors.hpp"

#include <algorithm>
#include <numeric>

namespace wend::test {
namespace {

using Passage = std::pair<int, int>;

// A random spanning tree of the places of a square, and this share of the other neighbours.
std::vector<Passage> random_passages(Random& random, int side, double share_of_loops) {
    std::vector<Passage> all;
    for (int place = 0; place < side * side; ++place) {
        if (place % side + 1 < side) {
            all.emplace_back(place, place + 1);
        }
        if (place + side < side * side) {
            all.emplace_back(place, place + side);
        }
    }
    std::vector<int> part(static_cast<std::size_t>(side) * side);
    std::iota(part.begin(), part.end(), 0);
    std::vector<Passage> chosen;
    for (; !all.empty(); all.pop_back()) {
        std::swap(all.back(), all[draw_index(random, all.size())]);
        const auto [from, to] = all.back();
        if (part[from] != part[to] || random.fraction() < share_of_loops) {
            std::ranges::replace(part, int{part[from]}, int{part[to]});
            chosen.push_back(all.back());
        }
    }
    return chosen;
}

Vec2 place_in_square(int place, int side) {
    const int row = place / side;
    return {1.0 * (place % side), 1.0 * row};
}

Outline corridor(Vec2 from, Vec2 to, double width) {
    const Vec2 half{width / 2, width / 2};
    return rectangle(Vec2{std::min(from.x, to.x), std::min(from.y, to.y)} - half,
                     Vec2{std::max(from.x, to.x), std::max(from.y, to.y)} + half);
}

/// A level before it is turned and made a surface.
struct Sketch {
    Floor floor{};
    std::vector<Link> links{};
    std::vector<ObstacleSettings> doors{};
    std::vector<Shuttle> shuttles{};
    BakeSettings settings{};

    void add_door(Vec2 at, double width) { doors.push_back({BoxShape{{width + 0.2, 2, width + 0.2}}, {lift(at)}}); }

    Arena finish(const std::string& kind, double yaw, double widest, Vec2 centre, std::size_t room) {
        for (auto* outlines : {&floor.outlines, &floor.holes}) {
            for (Outline& outline : *outlines) {
                std::ranges::transform(outline, outline.begin(), [&](Vec2 point) { return turned(point, yaw); });
            }
        }
        const auto turn = [&](Vec3& point) { point = lift(turned(plan(point), yaw)); };
        for (Link& link : links) {
            turn(link.from);
            turn(link.to);
        }
        for (ObstacleSettings& door : doors) {
            turn(door.pose.position);
            door.pose.yaw = yaw;
        }
        for (Shuttle& shuttle : shuttles) {
            for (Pose& stop : shuttle.stops) {
                stop = {placed(stop.position, {{}, yaw}), stop.yaw + yaw};
            }
        }
        const Surface surface = *surface_from_floor(floor, settings);
        return {kind, surface, links, doors, widest, lift(turned(centre, yaw)), 1000, room, true, shuttles};
    }
};

void add_gap_and_link(Random& random, Sketch& sketch, Vec2 middle, Vec2 along, double width, double widest) {
    const double half = draw(random, 0.3, 1);
    const Vec2 across = left_of(along) * (width / 2 + 0.05);
    sketch.floor.holes.push_back({middle - along * half - across, middle + along * half - across,
                                  middle + along * half + across, middle - along * half + across});
    Link link{.from = lift(middle - along * (half + widest + 0.1)), .to = lift(middle + along * (half + widest + 0.1))};
    link.width = random.fraction() < 0.25 ? width : 0;
    link.capacity = static_cast<std::uint32_t>(draw_index(random, 3));
    if (const double pace = random.fraction(); pace < 0.25) {
        link.speed = draw(random, 1, 8);
    } else if (pace < 0.5) {
        link.duration = pace < 0.3 ? 0 : draw(random, 0.2, 2);
    }
    link.two_way = random.fraction() < 0.85;
    sketch.links.push_back(link);
    if (!link.two_way) {
        std::swap(link.from, link.to);
        sketch.links.push_back(link);
    }
}

void add_dead_end(Random& random, Sketch& sketch, Vec2 start, double width) {
    const Vec2 bend = start + Vec2{0, draw(random, 4, 6)};
    sketch.floor.outlines.push_back(corridor(start, bend, width));
    sketch.floor.outlines.push_back(corridor(bend, bend + Vec2{draw(random, 0, 4), 0}, width));
}

constexpr double storey = 4;

Shuttle random_shuttle(Random& random, double width, double widest) {
    return {.size = {(2 * widest) + draw(random, 0.6, 2.5), width + draw(random, 0, 1)},
            .rest = draw(random, 3.5, 6),
            .ride = draw(random, 0.5, 3)};
}

void add_ferry(Random& random, Sketch& sketch, Vec2 middle, Vec2 along, double width, double widest) {
    Shuttle ferry = random_shuttle(random, width, widest);
    const double half = (ferry.size.x / 2) + draw(random, 0.6, 1.2);
    const Vec2 across = left_of(along) * (width / 2 + 0.05);
    sketch.floor.holes.push_back({middle - along * half - across, middle + along * half - across,
                                  middle + along * half + across, middle - along * half + across});
    const Vec2 run = along * (half - (ferry.size.x / 2) - draw(random, 0, 0.2));
    const double yaw = along.x > 0.5 ? 0 : 90;
    ferry.stops = {Pose{lift(middle - run), yaw}, Pose{lift(middle + run), yaw}};
    sketch.shuttles.push_back(ferry);
}

// West of a room's wall, perhaps at the end of a corridor.
void add_lift(Random& random, Sketch& sketch, Vec2 wall, double width, double widest) {
    Shuttle cabin = random_shuttle(random, width, widest);
    constexpr double west_of_all_floor = -5.4;
    const Vec2 door{std::min(west_of_all_floor, wall.x - (random.fraction() < 0.5 ? 0 : draw(random, 1, 5))), wall.y};
    sketch.floor.outlines.push_back(rectangle(door - Vec2{0, width / 2}, wall + Vec2{1, width / 2}));
    const Vec2 shaft = door - Vec2{(cabin.size.x / 2) + draw(random, 0, 0.2), 0};
    cabin.stops = {Pose{lift(shaft)}, Pose{lift(shaft, storey)}};
    sketch.shuttles.push_back(cabin);
}

BakeSettings perhaps_three_heights(Random& random) {
    return random.fraction() < 0.5 ? BakeSettings{.heights = {1, 2.6}} : BakeSettings{};
}

// If it has lifts: the same again above, with its own ferries.
void add_any_storey(Arena& arena) {
    if (std::ranges::none_of(arena.shuttles, [](const Shuttle& shuttle) { return shuttle.stops[1].position.y > 0; })) {
        return;
    }
    World both{arena.surface};
    (void)both.add_surface(arena.surface, {{0, storey, 0}});
    arena.surface = *Surface::from_bytes(both.surface().to_bytes());
    for (Shuttle shuttle : std::vector{arena.shuttles}) {
        if (shuttle.stops[1].position.y == 0) {
            shuttle.stops[0].position.y = shuttle.stops[1].position.y = storey;
            arena.shuttles.push_back(shuttle);
        }
    }
}

int side_for(std::size_t agents, double agents_in_a_place, int least) {
    return std::max(least, static_cast<int>(std::ceil(std::sqrt(static_cast<double>(agents) / agents_in_a_place))));
}

double draw_yaw(Random& random) { return random.fraction() < 0.4 ? 0 : draw(random, 0, 90); }

} // namespace

std::vector<PlatformId> Arena::furnish(World& world) const {
    for (const Link& link : links) {
        (void)world.add_link(link);
    }
    std::vector<PlatformId> ids;
    ids.reserve(shuttles.size());
    for (const Shuttle& shuttle : shuttles) {
        ids.push_back(*shuttle.add_to(world));
    }
    return ids;
}

void Arena::move_platforms(World& world, std::span<const PlatformId> ids, double time) const {
    for (std::size_t i = 0; i < ids.size(); ++i) {
        (void)world.move_platform(ids[i], shuttles[i].at(time));
    }
}

Arena random_dungeon(Random& random, std::size_t agents, Crossings crossings) {
    constexpr double spacing = 22;
    const int side = side_for(agents, draw(random, 3, 9), 2);
    const double widest = draw_from(random, std::array{0.35, 0.5, 0.5, 0.7});
    const auto draw_width = [&] {
        return (2 * widest) + (random.fraction() < 0.75 ? draw(random, 0.2, 0.9) : draw(random, 0.9, 2.5));
    };
    const bool has_platforms = crossings == Crossings::platforms;
    const auto add_crossing = has_platforms ? add_ferry : add_gap_and_link;
    const bool has_lifts = has_platforms && random.fraction() < 0.5;
    Sketch sketch{.settings = has_platforms ? perhaps_three_heights(random) : BakeSettings{}};
    std::vector<Vec2> rooms;
    for (int room = 0; room < side * side; ++room) {
        const Vec2 centre = rooms.emplace_back((place_in_square(room, side) * spacing) + draw_point(random, -2, 2));
        const Vec2 half = draw_point(random, 2.5 + widest, 5.5);
        sketch.floor.outlines.push_back(rectangle(centre - half, centre + half));
        if (has_lifts && room % side == 0) {
            add_lift(random, sketch, centre - Vec2{half.x, 0}, draw_width(), widest);
        }
        if (random.fraction() < 0.3) {
            add_dead_end(random, sketch, centre + Vec2{half.x - 1.7, half.y - 1.7}, draw_width());
        }
    }
    for (const auto& [first, second] : random_passages(random, side, 0.25)) {
        const double width = draw_width();
        const bool is_eastward = second == first + 1;
        const Vec2 from = rooms[first] + draw_point(random, -1.3, 0);
        const Vec2 to = rooms[second] + draw_point(random, -1.3, 0);
        const double share = draw(random, 0.4, 0.6);
        const Vec2 middle = between(from, to, share);
        if (crossings != Crossings::none && random.fraction() < 0.5) {
            const Vec2 end = is_eastward ? Vec2{to.x, from.y} : Vec2{from.x, to.y};
            sketch.floor.outlines.push_back(corridor(from, end, width));
            sketch.floor.outlines.push_back(corridor(end, to, width));
            add_crossing(random, sketch, between(from, end, 0.5), unit(end - from), width, widest);
            continue;
        }
        const std::array bends = is_eastward ? std::array{Vec2{middle.x, from.y}, Vec2{middle.x, to.y}}
                                             : std::array{Vec2{from.x, middle.y}, Vec2{to.x, middle.y}};
        sketch.floor.outlines.push_back(corridor(from, bends[0], width));
        sketch.floor.outlines.push_back(corridor(bends[0], bends[1], width));
        sketch.floor.outlines.push_back(corridor(bends[1], to, width));
        if (random.fraction() < 0.2) {
            sketch.add_door(bends[0], width);
        }
    }
    const std::array kinds{"dungeon", "links", has_lifts ? "lifts" : "ferries"};
    Arena arena =
        sketch.finish(kinds.at(static_cast<std::size_t>(crossings)), draw_yaw(random), widest, rooms.front(), agents);
    add_any_storey(arena);
    return arena;
}

Arena random_tile_dungeon(Random& random, std::size_t agents) {
    constexpr int spacing = 12;
    const int side = side_for(agents, draw(random, 2, 5), 2);
    Grid grid = *Grid::filled({.columns = side * spacing, .rows = side * spacing}, {.open = false});
    const auto draw_up_to = [&](int most) { return static_cast<int>(draw_index(random, most + 1)); };
    const auto open = [&](Cell a, Cell b) {
        (void)grid.fill({std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}, {});
    };
    std::vector<Cell> rooms;
    for (int room = 0; room < side * side; ++room) {
        const Cell centre = rooms.emplace_back(
            Cell{(room % side * spacing) + 4 + draw_up_to(3), (room / side * spacing) + 4 + draw_up_to(3)});
        open(Cell{centre.x - 1 - draw_up_to(2), centre.y - 1 - draw_up_to(2)}, {centre.x + 2, centre.y + 2});
    }
    for (const auto& [first, second] : random_passages(random, side, 0.25)) {
        const Cell bend{rooms[second].x, rooms[first].y};
        open(rooms[first], bend);
        open(bend, rooms[second]);
    }
    return {.kind = "tiles",
            .surface = surface_from_grid(grid),
            .widest = default_radius(grid.layout()),
            .centre = grid.centre(rooms.front()),
            .room = agents};
}

Arena random_labyrinth(Random& random, std::size_t agents) {
    const int side = side_for(agents, draw(random, 0.08, 0.25), 4);
    const double widest = draw_from(random, std::array{0.35, 0.5, 0.5});
    const double width = (2 * widest) + draw(random, 0.2, 0.9);
    const double spacing = width + draw(random, 1, 2.5);
    Sketch sketch;
    for (const auto& [first, second] : random_passages(random, side, draw(random, 0, 0.3))) {
        const Vec2 from = place_in_square(first, side) * spacing;
        const Vec2 to = place_in_square(second, side) * spacing;
        sketch.floor.outlines.push_back(corridor(from, to, width));
        if (random.fraction() < 0.04) {
            sketch.floor.outlines.push_back(corridor(from, from, 1.4 * spacing));
        }
    }
    return sketch.finish("labyrinth", draw_yaw(random), widest, {}, agents);
}

namespace {

bool reaches_open_floor(const Surface& level, const NavMesh& mesh, Vec3 from) {
    const NavMesh wide = *cut(level, 2 * mesh.info().radius);
    Random random{1};
    for (int i = 0; i < 200; ++i) {
        if (const auto place = *mesh.random_point(from, 0, 100, random);
            place && wide.nearest(place->position, 0.5)->has_value()) {
            return true;
        }
    }
    return false;
}

} // namespace

Arena random_part(Random& random, const std::string& name, const Surface& level) {
    constexpr double least_area = 150;
    const Surface tallest = *level.for_height(level.heights().back());
    const NavMesh mesh = *cut(tallest, 0.7);
    const auto [low, high] = std::pair{level.info().min, level.info().max};
    while (true) {
        const Vec3 anywhere{draw(random, low.x, high.x), draw(random, low.y, high.y), draw(random, low.z, high.z)};
        const std::optional<MeshPoint> centre = *mesh.nearest(anywhere, 3);
        const double reach = draw(random, 8, 50);
        if (centre && *mesh.random_point(centre->position, std::sqrt(least_area), 1000, random)) {
            return {.kind = name,
                    .surface = level,
                    .widest = 0.7,
                    .centre = centre->position,
                    .reach = reach,
                    .room = static_cast<std::size_t>(reach * reach / 12),
                    .has_passing_place = reaches_open_floor(tallest, mesh, centre->position)};
        }
    }
}

} // namespace wend::test
