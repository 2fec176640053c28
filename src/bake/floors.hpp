// The places to stand at each sample, and the connections between those at neighbouring samples. A floor here is like
// Recast's compact span: it has up to four connections, each to a floor within a step of its own height.
#pragma once

#include "bake/column.hpp"

namespace wend::detail {

/// A sample's first floor has the sample's own index, so that the common case is a flat array. Further floors come
/// after all those. An entry without a height is unused.
class Floors {
public:
    struct SteepHit {
        Index sample;
        Hit hit;
    };

    void find(const Hits& hits, const TileTriangles& triangles, const Rules& rules);
    /// Also removes the floors that the new one leaves no headroom. `triangle` is none for floor that isn't really
    /// there.
    Index add(Index sample, Hit hit, const Rules& rules);
    /// The same, with a triangle that ends a little short of the sample.
    void add_over_gap(Index sample, Hit hit, const Rules& rules);
    /// Connects neighbours that are within a step of each other, and lists the floors on the border.
    void connect(const TileTriangles& triangles, const Rules& rules);
    void disconnect(Index floor, Direction direction);

    [[nodiscard]] Index size() const { return count(heights); }
    [[nodiscard]] Index samples() const { return samples_; }
    [[nodiscard]] bool exists(Index floor) const { return !std::isnan(heights[floor]); }
    [[nodiscard]] bool is_over_gap(Index floor) const { return floor < is_over_gap_.size() && is_over_gap_[floor]; }
    [[nodiscard]] Index sample_of(Index floor) const {
        return floor < samples_ ? floor : extra_samples_[floor - samples_];
    }
    [[nodiscard]] bool is_on_border(Index floor) const {
        return connections[0][floor] == none || connections[1][floor] == none || connections[2][floor] == none ||
               connections[3][floor] == none;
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
    Vector<Index> triangles;
    Vector<Index> more; ///< Another floor at the same sample, or none.
    std::array<Vector<Index>, 4> connections;
    Vector<Index> border; ///< The floors that lack a connection.
    Vector<SteepHit> steep_hits;

private:
    void connect_first_floors(std::int32_t columns, float climb);
    void connect_to_neighbour(Index floor, Direction direction, const TileTriangles& triangles, const Rules& rules);

    void part_if_no_foothold(Index floor, Direction upward, const TileTriangles& triangles, const Rules& rules);
    [[nodiscard]] double rise_of(Index floor, Direction direction, const TileTriangles& triangles) const;

    Index samples_ = 0;
    Vector<Index> extra_samples_;
    Vector<std::uint8_t> marks_;
    Vector<bool> is_over_gap_;
    Column column_;
};

} // namespace wend::detail
