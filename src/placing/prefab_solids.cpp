#include "placing/prefab_solids.hpp"

#include "bake/weld.hpp"
#include "base/disjoint_sets.hpp"
#include "base/sort.hpp"
#include "surface/surface_walk.hpp"

namespace wend::detail {
namespace {

// A triangle is in every tile that it meets, so each is taken from that of its least corner.
Vector<HighPoint> corners_of_triangles(const SurfaceData& level) {
    Vector<HighPoint> corners;
    for (Index number = 0; number < count(level.tiles); ++number) {
        for (const TriangleBatch& batch : level.tiles[number]->triangles) {
            const IndexedTriangles mesh = batch.unpack(level.tile_grid.box(number));
            const auto corner_at = [&](Index vertex) {
                const auto [x, y, up] = mesh.vertices[vertex];
                return HighPoint{{x, y}, static_cast<float>(level.parameters.to_units(up))};
            };
            for (const auto& [a, b, c] : mesh.triangles) {
                if (level.parameters.tile_of(std::min({corner_at(a).at, corner_at(b).at, corner_at(c).at})) ==
                    level.tiles[number]->at) {
                    corners.insert(corners.end(), {corner_at(a), corner_at(b), corner_at(c)});
                }
            }
        }
    }
    return corners;
}

std::optional<double> height_over(std::span<const HighPoint> corners, Vec2d at) {
    std::array<double, 3> weights{};
    for (std::size_t i = 0; i < 3; ++i) {
        weights[i] = cross(to_vec2d(corners[(i + 1) % 3].at) - at, to_vec2d(corners[(i + 2) % 3].at) - at);
    }
    const auto [least, most] = std::ranges::minmax(weights);
    if (least <= 0 && most >= 0) {
        return {};
    }
    return (weights[0] * corners[0].height + weights[1] * corners[1].height + weights[2] * corners[2].height) /
           (weights[0] + weights[1] + weights[2]);
}

} // namespace

PrefabSolids::Parts::Parts(const SurfaceData& level) : corners(corners_of_triangles(level)) {
    const Vector<Index> welded = weld(corners);
    DisjointSets sets(count(corners));
    Vector<std::pair<Index, Index>> edges;
    Vector<Box> boxes;
    for (Index corner = 0; corner < count(corners); ++corner) {
        const Index next = corner % 3 == 2 ? corner - 2 : corner + 1;
        sets.join(corner, welded[next]);
        sets.join(corner, next);
        edges.emplace_back(std::minmax(welded[corner], welded[next]));
        if (corner % 3 == 0) {
            boxes.push_back(Box::of(std::array{corners[corner].at, corners[next].at, corners[next + 1].at}));
        }
    }
    grid = BoxGrid(std::move(boxes));
    rim_tops.assign(sets.number(of_corner), std::numeric_limits<float>::lowest());
    quicksort(edges.begin(), edges.end());
    for (std::size_t i = 0; i < edges.size(); ++i) {
        if (const auto [from, to] = edges[i]; i + 1 < edges.size() && edges[i] == edges[i + 1]) {
            ++i;
        } else {
            float& top = rim_tops[of_corner[from]];
            top = std::max({top, corners[from].height, corners[to].height});
        }
    }
}

bool PrefabSolids::holds(Vec2d at, double height) const {
    {
        const std::scoped_lock lock(mutex_);
        parts_ = parts_ ? std::move(parts_) : make_owned<Parts>(*level_);
    }
    at = at + Vec2d{0.0137, 0.0291}; // Off every edge between lattice points.
    Vector<Index> above;
    double ceiling = infinity;
    double bottom = -infinity;
    parts_->grid.each(Box::around(at, 1), [&](Index triangle) {
        const Index part = parts_->of_corner[3 * triangle];
        if (const auto met = height_over(std::span(parts_->corners).subspan(3 * triangle, 3), at);
            met && *met <= height) {
            bottom = std::max(bottom, *met);
        } else if (met && parts_->rim_tops[part] < height) {
            above.push_back(part);
            ceiling = std::min(ceiling, *met);
        }
    });
    const double margin = level_->parameters.cell;
    const auto is_odd = [&](Index part) { return std::count(above.begin(), above.end(), part) % 2 == 1; };
    // A sealed room looks the same, but has floor.
    return std::any_of(above.begin(), above.end(), is_odd) &&
           !floor_at(*level_, rounded(at), bottom - margin, std::min(height, ceiling - margin));
}

bool is_buried(std::span<const PlacedFloor> floors, const FloorPiece& piece, Vec2d at, const Parameters& parameters) {
    const double knee = piece.height_at(at, at) + parameters.climb + parameters.cell / 2;
    for (Index source = 0; source < count(floors); ++source) {
        const PlacedFloor& floor = floors[source];
        const Vec2d own = floor.motion.inverse().move(at);
        if (source != piece.source && floor.solids != nullptr && floor.extent.holds(rounded_within_lattice(own)) &&
            floor.solids->holds(own, knee - floor.motion.rise)) {
            return true;
        }
    }
    return false;
}

} // namespace wend::detail
