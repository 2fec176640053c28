// Every jump that a search can make from a jump point, worked out beforehand.
#pragma once

#include "base/heap_bytes.hpp"
#include "grid/corner_map.hpp"
#include "grid/jumps.hpp"

#include <span>

namespace wend::detail {

/// A way to a jump point, all of which are corners.
class Jump {
public:
    static constexpr Index max_corners = 1U << 28U;

    Jump(Index to, Heading heading, bool goes_on) : bits_(to << 4U | heading << 1U | (goes_on ? 1U : 0U)) {}

    [[nodiscard]] Index to() const { return bits_ >> 4U; }
    /// Of its last step.
    [[nodiscard]] Heading heading() const { return bits_ >> 1U & 7U; }
    /// Whether any jump follows it.
    [[nodiscard]] bool goes_on() const { return (bits_ & 1U) != 0; }

private:
    std::uint32_t bits_;
};

class JumpGraph {
public:
    /// It only counts the jumps, so that its size is known before the memory is taken.
    JumpGraph(const BitPlane& open, const Stepping& stepping);
    /// Whether its indices can hold them.
    [[nodiscard]] bool can_build() const {
        return map_.corners() <= Jump::max_corners && jump_count_ <= none && fans_fit_;
    }
    void build();

    [[nodiscard]] const CornerMap& map() const { return map_; }
    [[nodiscard]] const JumpMap& jump_map() const { return jump_map_; }
    [[nodiscard]] const Stepping& stepping() const { return stepping_; }
    [[nodiscard]] std::size_t unbuilt_bytes() const { return map_.bytes() + jump_map_.bytes(); }
    /// Once it is built.
    [[nodiscard]] std::size_t bytes() const;

    /// The jumps in every heading from an open cell.
    void find_first_jumps(Point cell, Vector<Jump>& jumps) const;
    [[nodiscard]] std::span<const Jump> jumps_after(Index corner, Heading heading) const {
        const Fan& fan = fans_[corner];
        const Jump* first = jumps_.data() + fan.first;
        return {first + (heading == 0 ? 0 : fan.ends[heading - 1]), first + fan.ends[heading]};
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(map_, jump_map_, fans_, jumps_); }

private:
    /// The jumps from one corner, by the heading in which a path comes to it.
    struct Fan {
        Index first = 0;
        std::array<std::uint16_t, 8> ends{};
    };

    void add_jumps(Point cell, Headings headings, Vector<Jump>& jumps) const;
    Fan add_fan(Index corner, Vector<Jump>& jumps) const;
    void mark_dead_ends(std::span<Jump> jumps) const;

    CornerMap map_;
    Stepping stepping_;
    JumpMap jump_map_;
    std::size_t jump_count_ = 0;
    bool fans_fit_ = true;
    Vector<Fan> fans_;
    Vector<Jump> jumps_;
};

} // namespace wend::detail
