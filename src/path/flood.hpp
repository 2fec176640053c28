// Costs from one place to many, from one search that spreads with no goal.
#pragma once

#include "path/cone_search.hpp"
#include "query/reach.hpp"

namespace wend::detail {

/// Working memory. Costs are in pitches, and no start is excluded.
class Flood {
public:
    enum class Wanted : std::uint8_t { all, nearest };

    /// One for each target: infinite if that wasn't found, can't be reached or is beyond the limit. If only the nearest
    /// is wanted, the others may be too high. They hold until the next call.
    std::span<const double> costs_to(const Mesh& mesh, FilterView filter, Spot start, std::span<const Spot> targets,
                                     double limit, Wanted wanted);

    /// All that give some point a cost within the limit, and a few more.
    void list_views(const Mesh& mesh, FilterView filter, Spot start, double limit, Vector<View>& views);

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(search_, reach_, first_in_polygon_, next_in_polygon_, costs_);
    }

private:
    AreaCostTable area_costs_;
    ConeSearch search_;
    ReachableSet reach_;
    IndexMap first_in_polygon_; ///< Of the targets.
    Vector<Index> next_in_polygon_;
    Vector<double> costs_;
};

} // namespace wend::detail
