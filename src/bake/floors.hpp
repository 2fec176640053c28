// The places to stand at each sample, and the links between those at neighbouring samples.
#pragma once

#include "bake/column.hpp"

namespace wend::detail {

/// A sample's first floor has the sample's own index, so that the common case is a flat array. Further floors come
/// after all those. An entry without a height is unused.
class Floors {
public:
    struct Bump {
        Index sample;
        Hit hit;
    };

    void find(const Hits& hits, const Facets& facets, const Rules& rules);
    /// Also removes the floors that the new one leaves no headroom. `facet` is none for floor that isn't really there.
    void add(Index sample, Hit hit, const Rules& rules);
    /// Links neighbours that are within a step of each other, and lists the loose floors.
    void link(const Facets& facets, const Rules& rules);
    void unlink(Index floor, Direction direction);

    [[nodiscard]] Index size() const { return count(heights); }
    [[nodiscard]] Index samples() const { return samples_; }
    [[nodiscard]] bool exists(Index floor) const { return !std::isnan(heights[floor]); }
    [[nodiscard]] Index sample_of(Index floor) const {
        return floor < samples_ ? floor : extra_samples_[floor - samples_];
    }
    [[nodiscard]] bool is_loose(Index floor) const {
        return links[0][floor] == none || links[1][floor] == none || links[2][floor] == none || links[3][floor] == none;
    }

    /// Calls `visit(floor)` for each at the sample.
    template <class Visit> void each_at(Index sample, const Visit& visit) const {
        for (Index floor = sample; floor != none; floor = more[floor]) {
            if (exists(floor)) {
                visit(floor);
            }
        }
    }
    /// The floor at the sample that is nearest to `height` and within `reach` of it, or none.
    [[nodiscard]] Index near(Index sample, float height, float reach) const {
        Index found = none;
        for (Index floor = sample; floor != none; floor = more[floor]) {
            if (std::abs(heights[floor] - height) <= reach) {
                reach = std::abs(heights[floor] - height);
                found = floor;
            }
        }
        return found;
    }

    Vector<float> heights;
    Vector<Index> facets;
    Vector<Index> more; ///< Another floor at the same sample, or none.
    std::array<Vector<Index>, 4> links;
    Vector<Index> loose; ///< The floors that lack a link.
    Vector<Bump> bumps;

private:
    void link_first_floors(std::int32_t columns, float climb);
    void link_to_neighbour(Index floor, Direction direction, const Facets& facets, const Rules& rules);

    Index samples_ = 0;
    Vector<Index> extra_samples_;
    Vector<std::uint8_t> is_loose_;
    Column column_;
};

} // namespace wend::detail
