#include "navmesh/islands.hpp"

#include "base/assert.hpp"
#include "base/sort.hpp"
#include "navmesh/mesh.hpp"

namespace wend::detail {
namespace {

constexpr std::size_t most_filtered = 16; // But for those that are in use.

struct PolygonGraph {
    const Mesh* mesh;
    const AreaSet* excluded;
    Index* labels;

    [[nodiscard]] Index& label(IslandLabels::Node polygon) const { return labels[static_cast<Index>(polygon)]; }
    template <class Visit> void each_neighbour(IslandLabels::Node node, const Visit& visit) const {
        const auto polygon = static_cast<Index>(node);
        for (Index edge = mesh->polygons[polygon].first; edge < mesh->polygons[polygon].end; ++edge) {
            if (const Index twin = mesh->open_twin(edge, *excluded); twin != none) {
                visit(mesh->edges[twin].polygon);
            }
        }
    }
};

} // namespace

std::span<const IslandLink> Islands::links_from(const Mesh& mesh, Index island) const {
    const std::scoped_lock lock(links_mutex_);
    if (std::exchange(links_revision_, mesh.revision) != mesh.revision) {
        links_.clear();
        mesh.lanes.each([&](const Lane& lane) {
            const IslandLink link{of(lane.from.polygon), of(lane.to.polygon), lane.tag.area};
            if (link.from != link.to && link.from != none && link.to != none) {
                links_.push_back(link);
            }
        });
        quicksort(links_.begin(), links_.end());
        links_.erase(std::unique(links_.begin(), links_.end()), links_.end());
    }
    return {std::lower_bound(links_.begin(), links_.end(), IslandLink{island, 0, 0}),
            std::lower_bound(links_.begin(), links_.end(), IslandLink{island + 1, 0, 0})};
}

void Islands::note_removed(const Extent& polygons) {
    for (Index polygon = polygons.first; polygon < polygons.end; ++polygon) {
        if (of(polygon) != none) {
            labels_.note_removed(of(polygon));
        }
    }
}

void Islands::note_beside(Index polygon) {
    if (of(polygon) != none) {
        labels_.note_beside(polygon);
    }
}

void Islands::note_added(const Mesh& mesh, const Extent& polygons) {
    WEND_ASSERT(polygons.end <= count(mesh.polygons));
    of_polygon_.reserve(mesh.polygons.capacity());
    of_polygon_.resize(mesh.polygons.size());
    for (Index polygon = polygons.first; polygon < polygons.end; ++polygon) {
        of_polygon_[polygon] = none;
        if (!excluded_[mesh.polygons[polygon].area]) {
            labels_.note_added(polygon);
        }
    }
}

void Islands::repair(const Mesh& mesh) {
    PolygonGraph graph{&mesh, &excluded_, of_polygon_.data()};
    const auto begin = [&](Index island) {
        bounds_.resize(limit());
        bounds_[island] = {};
    };
    labels_.repair(graph, begin, [&](IslandLabels::Node node, Index island) {
        const auto polygon = static_cast<Index>(node);
        for (Index edge = mesh.polygons[polygon].first; edge < mesh.polygons[polygon].end; ++edge) {
            bounds_[island].add(mesh.edges[edge].from);
        }
    });
}

std::shared_ptr<const Islands> IslandSets::without(const Mesh& mesh, const AreaSet& excluded) const {
    const AreaSet present = excluded & mesh.area_counts.present();
    if (present.none()) {
        return {std::shared_ptr<void>(), whole_.get()}; // It counts no references, so threads don't contend for it.
    }
    const std::scoped_lock lock(*mutex_);
    const auto kept = std::find_if(filtered_.begin(), filtered_.end(),
                                   [&](const auto& islands) { return islands->excluded() == present; });
    if (kept != filtered_.end()) {
        std::rotate(kept, kept + 1, filtered_.end());
        return filtered_.back();
    }
    for (auto old = filtered_.begin(); old != filtered_.end() && filtered_.size() >= most_filtered;) {
        old = old->use_count() == 1 ? filtered_.erase(old) : old + 1;
    }
    Islands& islands = *filtered_.emplace_back(make_shared_object<Islands>(present));
    for (const MeshTile& tile : mesh.tiles) {
        islands.note_added(mesh, tile.polygons);
    }
    islands.repair(mesh);
    return filtered_.back();
}

} // namespace wend::detail
