#include "describe.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace wend::release {
namespace {

double rounded(double value, double step) { return std::round(value / step) * step + 0.0; }

/// Lines of a key and values. Numbers are rounded, so that the last bits may differ.
class Text {
public:
    Text() { out_ << std::setprecision(12); }

    template <class... Values> void line(const std::string& key, const Values&... values) {
        out_ << key << ':';
        (put(values), ...);
        out_ << '\n';
    }
    [[nodiscard]] std::string str() const { return out_.str(); }

private:
    template <class... Values> void group(const Values&... values) {
        out_ << " (";
        (put(values), ...);
        out_ << " )";
    }

    template <class T> void put(const T& value) {
        if constexpr (std::is_floating_point_v<T>) {
            out_ << ' ' << rounded(value, 1e-5);
        } else if constexpr (std::is_enum_v<T> || std::is_same_v<T, Area>) {
            out_ << ' ' << static_cast<int>(value);
        } else if constexpr (requires { value.value; }) {
            out_ << ' ' << (value.value >> 32U) << '/' << (value.value & 0xFFFFFFFFU);
        } else if constexpr (requires { out_ << value; }) {
            out_ << ' ' << value;
        } else {
            out_ << " [";
            for (const auto& item : value) {
                put(item);
            }
            out_ << " ]";
        }
    }
    template <class T> void put(const std::optional<T>& value) { value ? put(*value) : put("none"); }
    void put(const Vec3& v) { group(v.x, v.y, v.z); }
    void put(const Cell& c) { group(c.x, c.y); }
    void put(const AreaCost& c) { group(c.area, c.cost); }
    void put(const Filter& f) { group("costs", f.costs, "excluded", f.excluded); }
    void put(const LinkTag& t) { group(t.id, t.user_id, t.kind, t.area, t.one_at_a_time); }
    void put(const Crossing& c) { group(c.tag, c.from, c.to); }
    void put(const PathLink& l) { group(l.point, l.tag, l.cost); }
    void put(const SearchedCell& s) { group(s.cell, s.parent, s.g, s.h, s.f, s.expanded); }
    void put(const Movement& m) {
        group(m.neighbours, m.corner_cutting, m.diagonal_cost, m.step_cost, m.size, m.filter);
    }
    void put(const Link& l) {
        group(l.from, l.to, "width", l.width, "two_way", l.two_way, "cost", l.cost, "area", l.area, "max_radius",
              l.max_radius, "user_id", l.user_id, "enabled", l.enabled, "one_at_a_time", l.one_at_a_time);
    }
    void put(const Event& e) {
        group("kind", e.kind, "agent", e.agent, "time", e.time, "link", e.link, "request", e.request, "other", e.other,
              "value", e.value, "amount", e.amount, e.position);
    }

    std::ostringstream out_;
};

std::string numbered(const char* key, std::uint64_t number) { return key + (' ' + std::to_string(number)); }

/// A world can't list its things, but the format says how ids are made.
template <class Id> std::vector<Id> likely_ids() {
    std::vector<Id> ids;
    for (std::uint64_t slot = 0; slot < 48; ++slot) {
        for (std::uint64_t generation = 0; generation < 6; ++generation) {
            ids.push_back({generation << 32U | slot});
        }
    }
    return ids;
}

/// Sums that don't depend on the order of the edges, or on where they are split.
void describe_outline(Text& text, const Surface& surface) {
    std::array<std::array<double, 6>, 5> causes{};
    for (const OutlineEdge& edge : surface.outline()) {
        const Vec3& a = edge.from;
        const Vec3& b = edge.to;
        const double length = std::hypot(b.x - a.x, surface.info().up == Up::y ? b.z - a.z : b.y - a.y);
        const std::array terms{1.0, (a.x + b.x) / 2, (a.y + b.y) / 2, (a.z + b.z) / 2, edge.measure, edge.top};
        for (std::size_t i = 0; i < terms.size(); ++i) {
            causes.at(static_cast<std::size_t>(edge.cause))[i] += std::isfinite(terms[i]) ? terms[i] * length : 0;
        }
    }
    for (std::size_t cause = 0; cause < causes.size(); ++cause) {
        const auto& sums = causes[cause];
        const auto mean = [&](std::size_t i) { return sums[0] > 0 ? rounded(sums[i] / sums[0], 0.01) : 0; };
        text.line(numbered("edges of cause", cause), "length", rounded(sums[0], 0.01), "centre",
                  Vec3{mean(1), mean(2), mean(3)}, "measure", mean(4), "top", mean(5));
    }
}

/// A map of the areas that are seen from one height, and each row's sum of heights.
void describe_floor(Text& text, const char* key, const NavMesh& mesh, const SurfaceInfo& info, double eye) {
    constexpr int columns = 64;
    constexpr int rows = 32;
    const bool y_up = info.up == Up::y;
    const double first = y_up ? info.min.z : info.min.y;
    const double last = y_up ? info.max.z : info.max.y;
    for (int row = 0; row < rows; ++row) {
        std::string areas;
        double heights = 0;
        for (int column = 0; column < columns; ++column) {
            const double u = std::lerp(info.min.x, info.max.x, (column + 0.37) / columns);
            const double v = std::lerp(first, last, (row + 0.41) / rows);
            const auto at = [&](double up) { return y_up ? Vec3{u, up, v} : Vec3{u, v, up}; };
            const auto height = must(mesh.height(at(eye), 1e4));
            areas += height ? static_cast<char>('a' + present(must(mesh.nearest(at(*height)))).area % 26) : '.';
            heights += height.value_or(0);
        }
        text.line(numbered(key, row), areas, rounded(heights * info.unit, 0.01));
    }
}

void describe_ground(Text& text, const Surface& surface, const NavMesh& mesh) {
    const SurfaceInfo& i = surface.info();
    text.line("surface settings", "up", i.up, "unit", i.unit, "height", i.height, "climb", i.climb, "slope", i.slope,
              "cell", i.cell, "tile_cells", i.tile_cells, "pitch", i.pitch);
    text.line("surface size", "tiles", i.tiles, "layers", i.layers, "floor_area", rounded(i.floor_area, 0.01), i.min,
              i.max);
    describe_outline(text, surface);
    std::size_t count = 0;
    for (const Link& link : surface.links()) {
        text.line(numbered("baked link", count++), link);
    }
    text.line("baked links", count);
    describe_floor(text, "from above", mesh, i, (i.up == Up::y ? i.max.y : i.max.z) + i.height);
    if (i.layers > i.tiles) {
        describe_floor(text, "from below", mesh, i, (i.up == Up::y ? i.min.y : i.min.z) - i.height);
    }
}

void describe_cells(Text& text, const Grid& grid) {
    const GridLayout& l = grid.layout();
    text.line("layout", l.columns, l.rows, "cell_size", l.cell_size, l.origin, "shape", l.shape, "up", l.up, "unit",
              l.unit);
    for (std::int32_t y = 0; y < l.rows; ++y) {
        std::string areas;
        double costs = 0;
        double heights = 0;
        for (std::int32_t x = 0; x < l.columns; ++x) {
            const CellData cell = grid.at({x, y});
            areas += static_cast<char>((cell.open ? 'a' : 'A') + cell.area % 26);
            costs += (x + 1.0) * cell.cost; // weighted, so that a value's column counts
            heights += (x + 1.0) * cell.height;
        }
        text.line(numbered("cells", y), areas, "costs", costs, "heights", heights);
    }
}

void describe_settings(Text& text, const std::string& key, const AgentSettings& s) {
    text.line(key, "radius", s.radius, "speed", s.speed, "acceleration", s.acceleration, "stopping_distance",
              s.stopping_distance, "cells", s.cell_movement, "filter", s.filter, "height", s.height, "yaw", s.yaw,
              "turn_rate", s.turn_rate, "brakes", s.brakes, "priority", s.priority, "avoids", s.avoids, "crosses_links",
              s.crosses_links);
}

void describe_agent(Text& text, const World& world, AgentId id) {
    const std::string name = name_of(world, id);
    const AgentStatus s = must(world.agent(id));
    // One that walks may have to plan again.
    const AgentState state = s.state == AgentState::planning ? AgentState::moving : s.state;
    text.line(name, id, "state", state, "at", s.position, "velocity", s.velocity, "facing", s.facing, "walked",
              s.walked, "destination", s.destination, "crossing", s.crossing, "paused", s.is_paused);
    describe_settings(text, name + " settings", must(world.agent_settings(id)));
    for (const std::uint32_t key : {0U, 77U, AgentData::first_reserved_key - 1}) {
        if (const auto data = must(world.agent_data(id, key))) {
            text.line(name + numbered(" data", key), "version", data->version, data->bytes);
        }
    }
    if (const auto patrol = must(patrol_status(world, id))) {
        text.line(name + " patrol", "state", patrol->state, "point", patrol->point);
    }
    if (const auto enemy = must(enemy_status(world, id))) {
        text.line(name + " enemy", "state", enemy->state, "health", enemy->health, "moving", enemy->is_moving,
                  "relative_speed", enemy->relative_speed, "cornered", enemy->is_cornered);
    }
}

/// A shape shows only when it is drawn. Stored obstacles stand over 2.5 m from each other's corners.
Vec3 reach_of(const DebugGeometry& drawn, Vec3 base, double unit) {
    Vec3 reach;
    for (const DebugLine& line : drawn.lines) {
        const Vec3 d{(line.to.x - base.x) * unit, (line.to.y - base.y) * unit, (line.to.z - base.z) * unit};
        if (std::hypot(d.x, d.y, d.z) < 2.5) {
            reach = {std::max(reach.x, d.x), std::max(reach.y, d.y), std::max(reach.z, d.z)};
        }
    }
    return {rounded(reach.x, 0.1), rounded(reach.y, 0.1), rounded(reach.z, 0.1)};
}

void describe_things(Text& text, const World& world) {
    DebugGeometry drawn;
    draw_obstacles(world, drawn);
    std::size_t obstacles = 0;
    for (const ObstacleId id : likely_ids<ObstacleId>()) {
        if (const auto obstacle = world.obstacle(id)) {
            text.line(numbered("obstacle", obstacles++), id, obstacle->pose.position, "yaw", obstacle->pose.yaw,
                      "carving", obstacle->is_carving, "reach",
                      reach_of(drawn, obstacle->pose.position, world.surface().info().unit));
        }
    }
    std::size_t links = 0;
    for (const LinkId id : likely_ids<LinkId>()) {
        if (const auto link = world.link(id)) {
            text.line(numbered("link", links++), id, *link);
        }
    }
    std::size_t events = 0;
    for (const Event& event : world.events()) {
        text.line(numbered("event", events++), event);
    }
    text.line("counts", "obstacles", obstacles, "links", links, "events", events);
}

/// Takes the requests that have ended, and returns those that wait.
std::vector<RequestId> describe_ended_requests(Text& text, World& world) {
    std::vector<RequestId> waiting;
    for (const RequestId id : likely_ids<RequestId>()) {
        const std::string key = numbered("request", id.value);
        if (const auto taken = world.take_path(id)) {
            if (const auto& p = *taken) {
                text.line(key, p->status, p->points, p->length, p->plan_length, p->cost, p->work, p->links);
            } else {
                waiting.push_back(id);
            }
        } else if (const auto cells = world.take_cell_path(id)) {
            if (const auto& p = *cells) {
                text.line(key, p->status, p->cells, p->plan_length, p->cost, p->goal, p->work, p->searched);
            } else {
                waiting.push_back(id);
            }
        }
    }
    text.line("waiting requests", waiting);
    return waiting;
}

/// Only what every right answer has in common. False while it waits.
bool describe_answer(Text& text, World& world, RequestId id) {
    const std::string key = numbered("answer", id.value);
    if (const auto taken = world.take_path(id)) {
        if (const auto& p = *taken) {
            text.line(key, p->status, "metres", rounded(p->plan_length * world.surface().info().unit, 1), "links",
                      p->links.size());
        }
        return taken->has_value();
    }
    const auto p = must(world.take_cell_path(id));
    if (p) {
        text.line(key, p->status, p->cells.at(0), p->cells.back(), "cost", p->cost, "recorded", !p->searched.empty());
    }
    return p.has_value();
}

void describe_next_steps(Text& text, World& world, const std::vector<RequestId>& waiting) {
    must(world.step(frame));
    std::size_t posted = 0;
    for (const Event& event : world.events()) {
        if (event.kind >= EventKind::cancelled && event.kind <= EventKind::dropped) {
            text.line(numbered("posted event", posted++), event);
        }
    }
    text.line("posted events", posted);
    for (const RequestId id : waiting) {
        for (int steps = 0; steps < 300 && !describe_answer(text, world, id); ++steps) {
            must(world.step(frame));
        }
    }
}

/// What only changing the world shows: full health, the settings that behaviours put aside, volumes and free slots.
void describe_hidden(Text& text, World& world, const std::vector<AgentTransform>& agents) {
    for (const AgentTransform& agent : agents) {
        const std::string name = name_of(world, agent.id);
        const bool is_enemy = must(enemy_status(world, agent.id)).has_value();
        if (is_enemy) {
            must(heal(world, agent.id, 1e6));
            text.line(name + " full health", present(must(enemy_status(world, agent.id))).health);
        }
        if (is_enemy || must(patrol_status(world, agent.id))) {
            must(stop_enemy(world, agent.id));
            must(stop_patrol(world, agent.id));
            describe_settings(text, name + " own settings", must(world.agent_settings(agent.id)));
        }
    }
    const Vec3 spot = agents.at(0).position;
    text.line("next agent", must(world.add_agent({.position = spot})));
    text.line("next obstacle", must(world.add_obstacle({.pose = {.position = spot}})));
    text.line("next link", must(world.add_link({.from = spot, .to = agents.back().position})));
    text.line("next volume", must(world.add_area_volume({.outline = {{0, 0}, {9, 0}, {0, 9}}})));
    std::vector<AreaVolumeId> volumes = likely_ids<AreaVolumeId>();
    std::erase_if(volumes, [&](AreaVolumeId id) { return !world.remove_area_volume(id).ok(); });
    text.line("volumes", volumes);
}

} // namespace

std::string name_of(const World& world, AgentId id) {
    const AgentData data = present(must(world.agent_data(id, name_key)));
    return {reinterpret_cast<const char*>(data.bytes.data()), data.bytes.size()};
}

std::string describe(const Surface& surface) {
    Text text;
    describe_ground(text, surface, must(cut(surface, 0)));
    return text.str();
}

std::string describe(const Grid& grid) {
    Text text;
    describe_cells(text, grid);
    return text.str();
}

std::string describe(World world) {
    Text text;
    text.line("time", world.time());
    std::vector<AgentTransform> agents;
    world.read_transforms(agents);
    text.line("agents", agents.size());
    for (const AgentTransform& agent : agents) {
        describe_agent(text, world, agent.id);
    }
    describe_things(text, world);
    const std::vector<RequestId> waiting = describe_ended_requests(text, world);
    if (world.grid() != nullptr) {
        describe_cells(text, *world.grid());
    }
    const NavMesh mesh = must(world.mesh(0));
    describe_ground(text, world.surface(), mesh);
    describe_next_steps(text, world, waiting);
    describe_hidden(text, world, agents);
    return text.str();
}

} // namespace wend::release
