#include "support/peer/recast_tile.hpp"

#include <DetourNavMeshBuilder.h>

#include <algorithm>
#include <cmath>

namespace wend::test {
namespace {

// Recast's customary values, in cells.
constexpr int min_region_area = 8 * 8;
constexpr int merge_region_area = 20 * 20;
constexpr int max_edge_length = 40;
constexpr float detail_spacing = 6;

/// Keeps 0.6 / 0.3 from rounding to the next whole number.
constexpr double noise = 1e-6;

class TileBake {
public:
    TileBake(const RecastTile& tile, const RecastSettings& settings)
        : tile_(&tile), settings_(settings), cell_(static_cast<float>(settings.agent.cell)),
          cell_height_(static_cast<float>(settings.agent.cell_height)),
          height_(static_cast<int>(std::ceil((settings.agent.height / settings.agent.cell_height) - noise))),
          climb_(static_cast<int>((settings.agent.climb / settings.agent.cell_height) + noise)) {}

    std::optional<DetourTile> run(const RecastLevel& level) {
        if (!find_floor(level) || !find_regions() || !find_polygons()) {
            return std::nullopt;
        }
        return polygons_->npolys == 0 ? DetourTile{} : pack();
    }

    Owned<rcHeightfieldLayerSet> run_to_layers(const RecastLevel& level) {
        Owned<rcHeightfieldLayerSet> layers{rcAllocHeightfieldLayerSet(), rcFreeHeightfieldLayerSet};
        if (!find_floor(level) || !rcBuildHeightfieldLayers(&context_, *floor_, tile_->border, height_, *layers)) {
            layers.reset();
        }
        return layers;
    }

private:
    bool find_floor(const RecastLevel& level) {
        const Owned<rcHeightfield> solid{rcAllocHeightfield(), rcFreeHeightField};
        if (!rcCreateHeightfield(&context_, *solid, tile_->width, tile_->depth, tile_->min.data(), tile_->max.data(),
                                 cell_, cell_height_) ||
            !rcRasterizeTriangles(&context_, level.vertices.data(), static_cast<int>(level.vertices.size() / 3),
                                  tile_->indices.data(), tile_->areas.data(), static_cast<int>(tile_->areas.size()),
                                  *solid, climb_)) {
            return false;
        }
        rcFilterLowHangingWalkableObstacles(&context_, climb_, *solid);
        rcFilterLedgeSpans(&context_, height_, climb_, *solid);
        rcFilterWalkableLowHeightSpans(&context_, height_, *solid);
        if (!rcBuildCompactHeightfield(&context_, height_, climb_, *solid, *floor_) ||
            !rcErodeWalkableArea(&context_, radius_in_cells(settings_.agent), *floor_)) {
            return false;
        }
        for (const Outline& patch : settings_.patches) {
            std::vector<float> corners;
            for (const Vec2 corner : patch) {
                corners.insert(corners.end(), {static_cast<float>(corner.x), 0, static_cast<float>(corner.y)});
            }
            rcMarkConvexPolyArea(&context_, corners.data(), static_cast<int>(patch.size()), tile_->min[1],
                                 tile_->max[1], patch_area, *floor_);
        }
        return true;
    }

    bool find_regions() {
        switch (settings_.partition) {
        case Partition::monotone:
            return rcBuildRegionsMonotone(&context_, *floor_, tile_->border, min_region_area, merge_region_area);
        case Partition::layers:
            return rcBuildLayerRegions(&context_, *floor_, tile_->border, min_region_area);
        case Partition::watershed:
            return rcBuildDistanceField(&context_, *floor_) &&
                   rcBuildRegions(&context_, *floor_, tile_->border, min_region_area, merge_region_area);
        }
        return false;
    }

    bool find_polygons() {
        const Owned<rcContourSet> contours{rcAllocContourSet(), rcFreeContourSet};
        if (!rcBuildContours(&context_, *floor_, max_outline_error, max_edge_length, *contours)) {
            return false;
        }
        return contours->nconts == 0 ||
               (rcBuildPolyMesh(&context_, *contours, DT_VERTS_PER_POLYGON, *polygons_) &&
                rcBuildPolyMeshDetail(&context_, *polygons_, *floor_, detail_spacing * cell_, cell_height_, *detail_));
    }

    std::optional<DetourTile> pack() {
        std::fill_n(polygons_->flags, polygons_->npolys, 1); // Detour's default filter refuses flags of 0.
        dtNavMeshCreateParams params{};
        describe_polygons(params);
        describe_detail(params);
        describe_tile(params);
        // Each tile keeps those that start in it.
        std::vector<float> ends;
        for (const Link& link : settings_.links) {
            for (const Vec3 end : {link.from, link.to}) {
                ends.insert(ends.end(),
                            {static_cast<float>(end.x), static_cast<float>(end.y), static_cast<float>(end.z)});
            }
        }
        const std::vector<float> radii(settings_.links.size(), 1);
        const std::vector<unsigned short> flags(radii.size(), 1);
        const std::vector<unsigned char> areas(radii.size(), RC_WALKABLE_AREA);
        const std::vector<unsigned char> directions(radii.size(), DT_OFFMESH_CON_BIDIR);
        params.offMeshConVerts = ends.data();
        params.offMeshConRad = radii.data();
        params.offMeshConFlags = flags.data();
        params.offMeshConAreas = areas.data();
        params.offMeshConDir = directions.data();
        params.offMeshConCount = static_cast<int>(radii.size());
        DetourTile packed{.polygons = polygons_->npolys};
        unsigned char* data = nullptr;
        if (!dtCreateNavMeshData(&params, &data, &packed.bytes)) {
            return std::nullopt;
        }
        packed.data.reset(data);
        return packed;
    }

    void describe_polygons(dtNavMeshCreateParams& params) const {
        params.verts = polygons_->verts;
        params.vertCount = polygons_->nverts;
        params.polys = polygons_->polys;
        params.polyFlags = polygons_->flags;
        params.polyAreas = polygons_->areas;
        params.polyCount = polygons_->npolys;
        params.nvp = polygons_->nvp;
    }

    void describe_detail(dtNavMeshCreateParams& params) const {
        params.detailMeshes = detail_->meshes;
        params.detailVerts = detail_->verts;
        params.detailVertsCount = detail_->nverts;
        params.detailTris = detail_->tris;
        params.detailTriCount = detail_->ntris;
    }

    void describe_tile(dtNavMeshCreateParams& params) const {
        params.tileX = tile_->column;
        params.tileY = tile_->row;
        std::ranges::copy(polygons_->bmin, std::begin(params.bmin));
        std::ranges::copy(polygons_->bmax, std::begin(params.bmax));
        params.walkableHeight = static_cast<float>(settings_.agent.height);
        params.walkableRadius = static_cast<float>(settings_.agent.radius);
        params.walkableClimb = static_cast<float>(settings_.agent.climb);
        params.cs = cell_;
        params.ch = cell_height_;
        params.buildBvTree = true;
    }

    const RecastTile* tile_;
    RecastSettings settings_;
    float cell_;
    float cell_height_;
    int height_;
    int climb_;
    rcContext context_{false}; // No log and no timers.
    Owned<rcCompactHeightfield> floor_{rcAllocCompactHeightfield(), rcFreeCompactHeightfield};
    Owned<rcPolyMesh> polygons_{rcAllocPolyMesh(), rcFreePolyMesh};
    Owned<rcPolyMeshDetail> detail_{rcAllocPolyMeshDetail(), rcFreePolyMeshDetail};
};

} // namespace

int radius_in_cells(const AgentSize& agent) { return static_cast<int>(std::ceil((agent.radius / agent.cell) - noise)); }

std::optional<DetourTile> bake_tile(const RecastLevel& level, const RecastTile& tile, const RecastSettings& settings) {
    if (tile.areas.empty()) {
        return DetourTile{};
    }
    return TileBake{tile, settings}.run(level);
}

Owned<rcHeightfieldLayerSet> bake_layers(const RecastLevel& level, const RecastTile& tile,
                                         const RecastSettings& settings) {
    return TileBake{tile, settings}.run_to_layers(level);
}

} // namespace wend::test
