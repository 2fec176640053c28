#include "crowd/body_grid.hpp"

#include <bit>

namespace wend::detail {
namespace {

constexpr unsigned shift_between_levels = 2;
constexpr unsigned coarsest_shift = 30;

} // namespace

std::size_t BodyGrid::level_of(float radius) const {
    std::size_t level = 0;
    for (unsigned shift = finest_shift_;
         shift + shift_between_levels <= coarsest_shift && 2 * radius > static_cast<float>(1U << shift);
         shift += shift_between_levels) {
        ++level;
    }
    return level;
}

std::span<const Index> BodyGrid::near(Vec2d point, double reach, Vector<Index>& room) const {
    const Point centre = rounded_within_lattice(point);
    std::size_t found = 0;
    for (const Level& level : levels_) {
        found = scan(level, centre,
                     static_cast<std::int32_t>(std::min<double>(reach + level.widest + 2, lattice_limit)), found, room);
    }
    return {room.data(), found};
}

// It writes every entry and counts only those that are near, since a branch on that would often be mispredicted.
std::size_t BodyGrid::scan(const Level& level, Point centre, std::int32_t reach, std::size_t found,
                           Vector<Index>& room) const {
    const Box box = Box{centre, centre}.grown(reach).within(level.bounds);
    if (box.empty()) {
        return found;
    }
    const unsigned shift = level.shift;
    const std::int32_t column = box.min.x >> shift;
    const Index columns = std::min(static_cast<Index>((box.max.x >> shift) - column), level.mask) + 1;
    const auto scan_stretch = [&](Index first, Index end, std::int32_t row) {
        const std::span<const Entry> entries = buckets_.between(level.first_bucket + first, level.first_bucket + end);
        if (room.size() < found + entries.size()) {
            room.resize(2 * (found + entries.size()) + 64);
        }
        Index* out = room.data();
        for (const Entry& entry : entries) {
            const Point offset = entry.at - centre;
            out[found] = entry.body;
            found += static_cast<std::size_t>(dot(offset, offset) <= std::int64_t{reach} * reach) &
                     static_cast<std::size_t>(entry.at.y >> shift == row);
        }
    };
    for (std::int32_t row = box.min.y >> shift; row <= box.max.y >> shift; ++row) {
        const Index first = level.place_of(column, row);
        scan_stretch(first, std::min(first + columns, level.mask + 1), row);
        if (first + columns > level.mask + 1) {
            scan_stretch(0, first + columns - level.mask - 1, row);
        }
    }
    return found;
}

void BodyGrid::choose_finest_shift(std::span<const Mark> marks) {
    // The mean of the logarithms, so that one giant doesn't coarsen the grid for all.
    std::uint64_t bits = 0;
    Index present = 0;
    for (const Mark& mark : marks) {
        bits += mark.radius >= 0 ? std::bit_width(static_cast<std::uint32_t>(mark.radius) + cell_pitches / 4) : 0;
        present += mark.radius >= 0 ? 1 : 0;
    }
    finest_shift_ = std::min(coarsest_shift, static_cast<unsigned>(bits / std::max<Index>(present, 1)) + 2);
}

void BodyGrid::sort_into_levels(std::span<const Mark> marks) {
    levels_.clear();
    level_of_body_.resize(marks.size());
    for (Index body = 0; body < count(marks); ++body) {
        if (const auto [at, radius] = marks[body]; radius >= 0) {
            level_of_body_[body] = static_cast<Index>(level_of(radius));
            levels_.resize(std::max(count(levels_), level_of_body_[body] + 1));
            Level& level = levels_[level_of_body_[body]];
            ++level.bodies;
            level.widest = std::max(level.widest, radius);
            level.bounds.add(at);
        }
    }
}

// Returns how many buckets they have in all.
Index BodyGrid::lay_out_levels() {
    Index buckets = 0;
    for (Index number = 0; number < count(levels_); ++number) {
        Level& level = levels_[number];
        level.shift = finest_shift_ + number * shift_between_levels;
        level.first_bucket = buckets;
        level.mask = std::bit_ceil(2 * level.bodies + 16) - 1;
        const Index columns = level.bodies == 0 ? 0 : static_cast<Index>(level.bounds.size().x >> level.shift);
        level.stride = std::min(columns + 2, level.mask / 5) | 1U;
        buckets += level.mask + 1;
    }
    return buckets;
}

void BodyGrid::fill(std::span<const Mark> marks) {
    choose_finest_shift(marks);
    sort_into_levels(marks);
    buckets_.fill(lay_out_levels(), [&](const auto& put) {
        for (Index body = 0; body < count(marks); ++body) {
            if (const auto [at, radius] = marks[body]; radius >= 0) {
                const Level& level = levels_[level_of_body_[body]];
                put(level.first_bucket + level.place_of(at.x >> level.shift, at.y >> level.shift), Entry{at, body});
            }
        }
    });
}

} // namespace wend::detail
