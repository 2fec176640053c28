// Adds agents and sends them off.
#include "view/sandbox.hpp"
#include "view/wire.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace wend::cli::view {
namespace {

constexpr double most_at_once = 10'000;

bool is_taken(const io::Simulation& simulation, std::span<const Vec3> standing, Vec3 place, double radius) {
    for (std::size_t i = 0; i < standing.size(); ++i) {
        const Vec3 apart{standing[i].x - place.x, standing[i].y - place.y, standing[i].z - place.z};
        const double reach = radius + simulation.agents()[i].radius;
        if ((apart.x * apart.x) + (apart.y * apart.y) + (apart.z * apart.z) < reach * reach) {
            return true;
        }
    }
    return false;
}

// Vogel's spiral spreads them evenly. Each takes the floor that is nearest in height to the centre's.
std::vector<Vec3> places_round(const Sandbox& sandbox, const NavMesh& mesh, Vec3 centre, std::size_t count,
                               double radius) {
    const SurfaceInfo surface = mesh.surface().info();
    const double spacing = 1.6 * std::max(radius, surface.cell);
    std::vector<Vec3> standing;
    for (const io::SimulatedAgent& walker : sandbox.simulation.agents()) {
        standing.push_back(sandbox.simulation.status_of(walker).position);
    }
    const Filter filter = sandbox.filter();
    std::vector<Vec3> places;
    for (std::size_t seed = 0; places.size() < count && seed < 30 * (count + standing.size()) + 200; ++seed) {
        const double distance = spacing * std::sqrt(seed + (seed == 0 ? 0.0 : 1.0));
        const double angle = static_cast<double>(seed) * std::numbers::pi * (3 - std::sqrt(5.0));
        Vec3 place = centre;
        place.x += distance * std::cos(angle);
        (surface.up == Up::y ? place.z : place.y) += distance * std::sin(angle);
        const auto height = mesh.height(place, surface.height + distance);
        if (const std::optional<double> up = height ? *height : std::nullopt) {
            (surface.up == Up::y ? place.y : place.z) = *up;
            if (*mesh.connected(centre, place, filter) && *mesh.nearest(place, surface.cell, filter) &&
                !is_taken(sandbox.simulation, standing, place, radius)) {
                places.push_back(place);
            }
        }
    }
    return places;
}

/// To a thousandth of a cell or so, which keeps a saved scene readable.
Json rounded_json(Vec3 point, double cell) {
    const double scale = std::pow(10.0, std::ceil(std::log10(100 / cell)));
    return point_json({std::round(point.x * scale) / scale, std::round(point.y * scale) / scale,
                       std::round(point.z * scale) / scale});
}

/// One who is put on a platform starts on it, wherever that is by now.
void note_start(Sandbox& sandbox, std::size_t agent, Vec3 place) {
    const World& world = sandbox.world();
    const Pose first = sandbox.simulation.scenery().platforms().at_start(world, {place});
    sandbox.draft.json["agents"][agent]["position"] = rounded_json(first.position, world.surface().info().cell);
}

/// Those from `first` on that have no target.
void set_enemies_on(Sandbox& sandbox, std::size_t player, std::size_t first) {
    const auto scene = sandbox.draft.scene();
    for (std::size_t i = first; i < scene.agents.size(); ++i) {
        const std::optional<io::SceneEnemy>& enemy = scene.agents[i].enemy;
        if (enemy && i != player && !enemy->target.agent && !enemy->target.point) {
            sandbox.draft.json["agents"][i]["enemy"]["target"] = player_name;
            sandbox.simulation.give({.kind = io::SceneOrder::Kind::retarget, .agent = i, .target = {player}});
        }
    }
}

void add_agents(Sandbox& sandbox, const std::string& role, std::span<const Vec3> places, double radius) {
    const std::size_t first = role == player_name ? 0 : sandbox.simulation.agents().size();
    Draft& draft = sandbox.draft;
    const double cell = sandbox.world().surface().info().cell;
    const std::vector<std::string> names =
        role == player_name ? std::vector{role} : draft.new_names(role, places.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        Json agent{{"name", names[i]}, {"position", rounded_json(places[i], cell)}, {"radius", radius}};
        if (role == "enemy") {
            agent["enemy"] = {{"needs_sight", true}};
        }
        draft.json["agents"].push_back(std::move(agent));
    }
    sandbox.simulation.add_agents(draft.scene());
    for (std::size_t i = 0; i < places.size(); ++i) {
        note_start(sandbox, sandbox.simulation.agents().size() - places.size() + i, places[i]);
    }
    if (const std::optional<std::size_t> player = sandbox.player()) {
        set_enemies_on(sandbox, *player, first);
    }
}

void send_each(Sandbox& sandbox, std::span<const std::size_t> walkers, Vec3 to) {
    for (const std::size_t walker : walkers) {
        sandbox.simulation.take_over(walker, to);
    }
    sandbox.draft.release(walkers);
    for (const std::size_t walker : walkers) {
        sandbox.draft.json["agents"][walker]["destination"] = rounded_json(to, sandbox.world().surface().info().cell);
    }
}

void send_as_group(Sandbox& sandbox, std::span<const std::size_t> walkers, Vec3 to, const Json& formation) {
    sandbox.draft.release(walkers);
    Json group{{"name", sandbox.draft.new_names("group").front()},
               {"agents", Json::array()},
               {"formation", formation},
               {"keeps_pace", true},
               {"destination", rounded_json(to, sandbox.world().surface().info().cell)}};
    for (const std::size_t walker : walkers) {
        group["agents"].push_back(sandbox.simulation.agents()[walker].name);
    }
    sandbox.draft.json["groups"].push_back(std::move(group));
    const auto scene = sandbox.draft.scene();
    sandbox.simulation.take_over(scene.groups.back());
}

} // namespace

void spawn_agents(Sandbox& sandbox, const Json& edit) {
    const auto role = edit.at("role").get<std::string>();
    if (role != "walker" && role != "enemy" && role != player_name) {
        throw Error{.message = R"(a role is "walker", "enemy" or "player")"};
    }
    const auto radius = edit.at("radius").get<double>();
    const NavMesh mesh = or_throw(sandbox.world().mesh(radius));
    const std::optional<MeshPoint> centre = or_throw(mesh.nearest(point_of(edit.at("at")), {}, sandbox.filter()));
    if (const std::optional<std::size_t> player = sandbox.player(); centre && player && role == player_name) {
        or_throw(sandbox.world().warp(sandbox.simulation.agents()[*player].id, centre->position));
        note_start(sandbox, *player, centre->position);
        return;
    }
    const auto count = static_cast<std::size_t>(
        role == player_name ? 1 : std::clamp(edit.at("count").get<double>(), 1.0, most_at_once));
    const std::vector<Vec3> places =
        centre ? places_round(sandbox, mesh, centre->position, count, radius) : std::vector<Vec3>{};
    if (places.empty()) {
        throw Error{.message = "there is no free floor near that point for radius " + io::length_text(radius)};
    }
    if (places.size() < count) {
        sandbox.draft.notes.insert(fmt::format("only {} of the {} fit on the floor there", places.size(), count));
    }
    add_agents(sandbox, role, places, radius);
}

void send_agents(Sandbox& sandbox, const Json& edit) {
    const Vec3 to = point_of(edit.at("to"));
    const auto chosen = edit.value("agents", std::set<std::size_t>{});
    const std::vector<io::SimulatedAgent>& walkers = sandbox.simulation.agents();
    std::vector<std::size_t> meant;
    for (std::size_t i = 0; i < walkers.size(); ++i) {
        const bool is_meant =
            edit.contains("agents") ? chosen.contains(i) : !walkers[i].has_behaviour && walkers[i].name != player_name;
        if (is_meant && !sandbox.simulation.is_dead(walkers[i]) && !sandbox.simulation.behaviour_of(walkers[i]).enemy) {
            meant.push_back(i);
        }
    }
    if (meant.empty()) {
        throw Error{.message = "there is nobody to send: add walkers first; enemies choose their own way"};
    }
    edit.contains("formation") ? send_as_group(sandbox, meant, to, edit["formation"]) : send_each(sandbox, meant, to);
}

} // namespace wend::cli::view
