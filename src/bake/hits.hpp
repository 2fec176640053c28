// Where the upright line through each sample meets the triangles. Each triangle's plane is read at the samples
// that it covers; nothing is clipped.
#pragma once

#include "bake/facets.hpp"

#include <limits>

namespace wend::detail {

inline constexpr float no_height = std::numeric_limits<float>::quiet_NaN();

struct Hit {
    float height = 0;
    Index facet = none;
};

/// Most samples meet one floor triangle and nothing else, so one such hit has a place in flat arrays.
class Hits {
public:
    void rasterise(const Facets& facets);

    std::vector<float> floor_heights; ///< By sample; `no_height` without one.
    std::vector<Index> floor_facets;
    std::vector<Index> crowded; ///< The samples that have other hits.

    /// Calls `visit(hit)` for each at the sample, in no order.
    template <class Visit> void each(Index sample, const Visit& visit) const {
        if (floor_facets[sample] != none) {
            visit(Hit{floor_heights[sample], floor_facets[sample]});
        }
        for (Index other = last_other_[sample]; other != none; other = others_[other].previous) {
            visit(others_[other].hit);
        }
    }

private:
    struct Other {
        Hit hit;
        Index previous = none;
    };

    void add_other(Index sample, Hit hit);

    std::vector<Index> last_other_;
    std::vector<Other> others_;
};

} // namespace wend::detail
