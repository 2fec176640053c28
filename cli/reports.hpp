// Results in words, and as JSON on one line. Scripts rely on its keys.
#pragma once

#include "ground.hpp"
#include "json_text.hpp"
#include "trip.hpp"

#include <wend/io/area_table.hpp>
#include <wend/io/run/simulation.hpp>
#include <wend/navmesh.hpp>

#include <optional>
#include <string>

namespace wend::cli {

struct AreaShare {
    io::AreaKind kind{};
    double floor_area = 0; ///< In plan.
};

struct LinkCounts {
    std::size_t added = 0;
    std::size_t drops = 0;
    std::size_t jumps = 0; ///< Level or upward.
    std::size_t climbs = 0;
    std::size_t attached = 0;

    [[nodiscard]] std::size_t all() const { return added + drops + jumps + climbs; }
};

double area_in_plan(const MeshPolygons& mesh, const MeshPolygons::Polygon& polygon, Up up);
/// All but plain ground.
std::vector<AreaShare> measure_areas(const NavMesh& mesh, const io::AreaTable& table);
LinkCounts count_links(const NavMesh& mesh);

/// `bytes` is the size of --output, if one was written.
std::string ground_json(const Arguments& arguments, const Ground& ground, std::optional<std::size_t> bytes);
std::string path_json(const Arguments& arguments, const Ground& ground, const Trip& trip);
std::string run_json(const io::Simulation& simulation);

/// One line, without its end.
std::string run_summary(const io::Simulation& simulation);
/// What became of each agent, then the summary.
std::string run_text(const io::Simulation& simulation);

/// Such as `waits behind "b"`. Empty if it waits for nothing.
std::string wait_text(const io::Simulation& simulation, const AgentStatus& status);
/// Such as `blocked by "b"`, for such an event.
std::string blocker_text(const io::Simulation& simulation, const io::LoggedEvent& event);
/// Null if it waits for nothing.
Json wait_json(const io::Simulation& simulation, const Wait& wait);

/// Of all agents that wait.
std::string waits_text(const io::Simulation& simulation);
std::string waits_json(const io::Simulation& simulation);

} // namespace wend::cli
