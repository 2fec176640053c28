// Finds the bodies near a point. It is filled anew for each part of a step.
#pragma once

#include "base/buckets.hpp"
#include "base/heap_bytes.hpp"
#include "crowd/body.hpp"

namespace wend::detail {

/// Rows of cells lie end to end in a ring of buckets, so a row is one stretch of memory however the crowd is spread.
/// Bodies much larger than the usual ones go in coarser grids.
class BodyGrid {
public:
    /// What the grid needs of a body. The radius is negative for one that is absent.
    struct Mark {
        Point at;
        float radius = -1;
    };
    struct Entry {
        Point at;
        Index body = 0;
    };

    void fill(std::span<const Mark> marks);

    /// Neighbours mostly stand together.
    [[nodiscard]] std::span<const Entry> entries() const { return buckets_.items(); }

    /// Those that come within `reach` of the point, and some that nearly do. They are kept in `room`.
    std::span<const Index> near(Vec2d point, double reach, Vector<Index>& room) const;

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(levels_, level_of_body_, buckets_); }

private:
    struct Level {
        unsigned shift = 0;
        Index bodies = 0;
        float widest = 0;
        Index first_bucket = 0;
        Index mask = 0;
        Index stride = 0;
        Box bounds{};

        [[nodiscard]] Index place_of(std::int32_t column, std::int32_t row) const {
            return (static_cast<Index>(column) + static_cast<Index>(row) * stride) & mask;
        }
    };

    std::size_t scan(const Level& level, Point centre, std::int32_t reach, std::size_t found,
                     Vector<Index>& room) const;
    [[nodiscard]] std::size_t level_of(float radius) const;
    void choose_finest_shift(std::span<const Mark> marks);
    void sort_into_levels(std::span<const Mark> marks);
    Index lay_out_levels();

    unsigned finest_shift_ = 0;
    Vector<Level> levels_;
    Vector<Index> level_of_body_;
    Buckets<Entry> buckets_;
};

} // namespace wend::detail
