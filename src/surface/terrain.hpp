// What decides the cost of ground: its area, which a filter prices, and a cost of its own, as a grid's cell has.
#pragma once

#include "base/index.hpp"

#include <wend/filter.hpp>

#include <algorithm>
#include <bit>

namespace wend::detail {

/// A factor from 2^-20 to 2^20, to within four parts in a million. It is the head of a float's bits, less that of 1, so
/// dearer ground has a greater number and plain ground has 0.
using OwnCost = std::int32_t;

inline constexpr OwnCost most_own_cost = 20 << 17;
inline constexpr std::int32_t bits_of_one = std::bit_cast<std::int32_t>(1.0F);

inline OwnCost to_own_cost(float factor) { return (std::bit_cast<std::int32_t>(factor) - bits_of_one + 32) >> 6; }
inline double factor_of(OwnCost cost) { return std::bit_cast<float>(bits_of_one + cost * 64); }

/// It fits the label of a loop, and that of plain ground is its area.
class Terrain {
public:
    Terrain() = default;
    explicit Terrain(Area area, OwnCost cost = 0) : label_((static_cast<Index>(cost) << 9U >> 1U) | area) {}
    static Terrain from_label(Index label) { return std::bit_cast<Terrain>(label); }

    [[nodiscard]] Index label() const { return label_; }
    [[nodiscard]] Area area() const { return static_cast<Area>(label_); }
    [[nodiscard]] OwnCost own_cost() const { return static_cast<OwnCost>(label_ << 1U) >> 9; }

    friend auto operator<=>(Terrain, Terrain) = default;

private:
    Index label_ = 0;
};

/// The least and the greatest own cost of some ground.
struct OwnCosts {
    OwnCost least = most_own_cost;
    OwnCost greatest = -most_own_cost;

    void add(OwnCost cost) {
        least = std::min(least, cost);
        greatest = std::max(greatest, cost);
    }
    [[nodiscard]] bool any() const { return least < 0 || greatest > 0; }
};

} // namespace wend::detail
