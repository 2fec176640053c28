// How much of each area a mesh has, and how many links.
#pragma once

#include <wend/io/area_table.hpp>
#include <wend/navmesh.hpp>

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

/// All but plain ground.
std::vector<AreaShare> measure_areas(const NavMesh& mesh, const io::AreaTable& table);
LinkCounts count_links(const NavMesh& mesh);

} // namespace wend::cli
