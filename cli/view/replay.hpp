// A run as one page that plays without the program.
#pragma once

#include "ground.hpp"
#include "view/site.hpp"

#include <wend/io/run/simulation.hpp>

namespace wend::cli::view {

class Replay {
public:
    /// Records the start of a run of so many steps. The simulation outlives it.
    Replay(const Arguments& arguments, const Ground& ground, io::Simulation& simulation, std::uint64_t steps);

    /// After each step.
    void record();
    void write(const std::filesystem::path& file);

private:
    void add_frame();
    void add_ground();

    io::Simulation* simulation_;
    Extent extent_;
    GroundPainter painter_;
    NavMesh mesh_;
    std::uint64_t steps_;
    std::uint64_t steps_made_ = 0;
    std::uint64_t steps_per_frame_ = 1;
    bool shows_views_ = false;
    std::pair<std::uint64_t, std::uint64_t> revision_; ///< Of the scenery and the mesh, in the last ground.
    PieceKeys keys_;
    Json site_;
    Json pieces_ = Json::object();
    Json things_ = Json::array();
    std::map<std::string, std::size_t> places_of_things_;
    Json grounds_ = Json::array();
    Json frames_ = Json::array();
};

} // namespace wend::cli::view
