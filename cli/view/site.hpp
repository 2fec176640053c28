// What the page is shown: the level, the ground as it changes, and the agents.
#pragma once

#include "ground.hpp"
#include "view/wire.hpp"

#include <wend/io/run/scenery.hpp>
#include <wend/io/run/simulation.hpp>

namespace wend::cli::view {

Extent extent_of(const Ground& ground, const World& world);
Json site_json(const Arguments& arguments, const Ground& ground, const World& world);
/// That of the mesh which the page shows first.
double first_radius(const Arguments& arguments, const io::Source& source);

/// It draws the floor again only when that has changed.
class GroundPainter {
public:
    explicit GroundPainter(const Extent& extent) : extent_(extent) {}

    /// The mesh is the world's. `cell_edits` counts those that the scenery didn't make.
    Json paint(const World& world, const NavMesh& mesh, const io::Scenery& scenery, FloorTags tags,
               std::uint64_t cell_edits, const PieceKeys& known);

private:
    struct Subject {
        double radius = -1;
        std::uint64_t tiles_cut = 0;
        std::uint64_t cell_edits = 0;
        FloorTags tags = FloorTags::area;
        friend bool operator==(const Subject&, const Subject&) = default;
    };

    void draw(const World& world, const NavMesh& mesh, const io::AreaTable& areas, FloorTags tags);

    Extent extent_;
    Subject drawn_;
    Drawing floor_;
    Drawing walls_;
    Json legend_;
};

inline constexpr std::array<std::string_view, 9> behaviour_words{
    "", "patrolling", "waiting", "paused", "finished", "idling", "wandering", "attacking", "fleeing"};
/// Each AgentState, and then "dead".
std::vector<std::string_view> state_words();

/// A record for each walker.
std::string packed_agents(const io::Simulation& simulation, const Extent& extent);
Json names_json(const io::Simulation& simulation, std::size_t first = 0);
/// The blows of the last seconds, each at its target.
Json strikes_json(const io::Simulation& simulation, double seconds);
Json event_json(const io::Simulation& simulation, const io::LoggedEvent& event);
Json detail_json(const io::Simulation& simulation, std::size_t walker, Vec3 origin);

} // namespace wend::cli::view
