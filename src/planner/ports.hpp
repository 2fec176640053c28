// The ports of one cluster of a mesh. The clusters on both sides of a border find the same.
#pragma once

#include "coarse/cluster_table.hpp"
#include "links/mesh_links.hpp"

namespace wend::detail {

struct ClusterSurvey {
    ClusterTable table; ///< With no costs yet.
    OwnCosts own_costs; ///< Of its ground, and of that just beyond.
    bool has_lanes = false;
    bool is_filtered = false; ///< The filter names one of its areas, or one just beyond.
};

ClusterSurvey survey_cluster(const Mesh& mesh, const MeshLinks& links, FilterView filter, Point cluster);

} // namespace wend::detail
