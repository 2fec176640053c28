// The connected parts of a mesh, with and without the areas that filters exclude.
#pragma once

#include "base/extents.hpp"
#include "base/heap_bytes.hpp"
#include "base/island_labels.hpp"
#include "geometry/box.hpp"
#include "navmesh/area_census.hpp"

#include <memory>
#include <mutex>

namespace wend::detail {

struct Mesh;

/// Lanes of one area lead from one island to another.
struct IslandLink {
    Index from = 0;
    Index to = 0;
    Area area = 0;
    friend auto operator<=>(const IslandLink&, const IslandLink&) = default;
};

class Islands {
public:
    explicit Islands(const AreaSet& excluded) : excluded_(excluded) {}

    [[nodiscard]] const AreaSet& excluded() const { return excluded_; }
    /// None if the polygon is excluded.
    [[nodiscard]] Index of(Index polygon) const { return of_polygon_[polygon]; }
    /// After a change, it may be larger than the island.
    [[nodiscard]] const Box& bounds(Index island) const { return bounds_[island]; }
    [[nodiscard]] Index number() const { return labels_.islands(); }
    /// Every island is below this.
    [[nodiscard]] Index limit() const { return labels_.label_limit(); }
    /// The first call after a change reads all lanes.
    [[nodiscard]] std::span<const IslandLink> links_from(const Mesh& mesh, Index island) const;

    void note_removed(const Extent& polygons);
    /// A polygon that stays, and has lost a neighbour.
    void note_beside(Index polygon);
    void note_added(const Mesh& mesh, const Extent& polygons);
    void repair(const Mesh& mesh);

    [[nodiscard]] std::size_t heap_bytes() const {
        const std::scoped_lock lock(links_mutex_);
        return heap_bytes_of(of_polygon_, bounds_, labels_, links_);
    }

private:
    AreaSet excluded_;
    Vector<Index> of_polygon_;
    Vector<Box> bounds_;
    IslandLabels labels_;

    mutable std::mutex links_mutex_;
    mutable Vector<IslandLink> links_; ///< Sorted.
    mutable std::uint64_t links_revision_ = 0;
};

/// The islands for each set of excluded areas that was lately used. Each is found on first use and mended from then on.
class IslandSets {
public:
    [[nodiscard]] const Islands& whole() const { return *whole_; }
    [[nodiscard]] std::shared_ptr<const Islands> without(const Mesh& mesh, const AreaSet& excluded) const;

    template <class Visit> void each(const Visit& visit) {
        visit(*whole_);
        for (const std::shared_ptr<Islands>& islands : filtered_) {
            visit(*islands);
        }
    }

    [[nodiscard]] std::size_t heap_bytes() const {
        const std::scoped_lock lock(*mutex_);
        return sizeof(std::mutex) + heap_bytes_of(whole_, filtered_);
    }

private:
    Owned<Islands> whole_ = make_owned<Islands>(AreaSet{});
    Owned<std::mutex> mutex_ = make_owned<std::mutex>();
    mutable Vector<std::shared_ptr<Islands>> filtered_; ///< The last used comes last.
};

} // namespace wend::detail
