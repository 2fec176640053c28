// The straight legs that a shortest path can take between a mesh's corners: those that graze both (Nilsson, 1969).
// Each knows the legs that can follow it and keep the path taut (Oh and Leong, 2017).
#pragma once

#include "base/heap_bytes.hpp"
#include "path/outlook.hpp"

#include <optional>

namespace wend::detail {

class VisibilityGraph {
public:
    struct Leg {
        double length = 0;
        Bend to = none;
        Index followers = 0; ///< So many of the first legs from there.
    };

    /// Empty where corners see so many others that it would be large, and no quicker than a search with cones.
    static std::optional<VisibilityGraph> of(const Mesh& mesh, const Scheduler& scheduler);

    /// Those that turn most sharply round the corner come first.
    [[nodiscard]] std::span<const Leg> legs_from(Bend bend) const {
        return {legs_.data() + firsts_[bend], legs_.data() + firsts_[bend + 1]};
    }
    /// Round both of its sides.
    [[nodiscard]] std::span<const Leg> legs_from_corner(Index corner) const {
        return {legs_.data() + firsts_[2 * corner], legs_.data() + firsts_[(2 * corner) + 2]};
    }
    /// How many of the bend's legs can follow an arrival along `heading`.
    [[nodiscard]] Index count_followers(const Mesh& mesh, Bend bend, Point heading) const;

    [[nodiscard]] Index corners() const { return count(firsts_) / 2; }
    /// The mean number of polygons that a look all round enters.
    [[nodiscard]] std::uint64_t work_of_a_look() const { return work_of_a_look_; }
    [[nodiscard]] std::size_t bytes() const { return (legs_.size() * sizeof(Leg)) + (firsts_.size() * sizeof(Index)); }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(legs_, firsts_); }

private:
    Vector<Leg> legs_;
    Vector<Index> firsts_; ///< For each bend, and one more.
    std::uint64_t work_of_a_look_ = 0;
};

} // namespace wend::detail
