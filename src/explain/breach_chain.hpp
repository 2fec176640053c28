// Breaches with only stepping stones between them, as the risers of one stair are, and the settings that open them.
#pragma once

#include "explain/trial_bake.hpp"

namespace wend::detail {

struct BreachChain {
    Vector<Breach> breaches{};
    Vector<Index> numbers{}; ///< Their places in the list that the way was found in.
    Breach hardest{};
    PathEnds ends{};
    double length = 0;
    std::optional<Parameters> settings{}; ///< That open it. With none, it needs a link.
    std::optional<double> radius{};       ///< If it is too narrow as well.

    [[nodiscard]] bool needs_link() const;
    [[nodiscard]] Barrier barrier(const Parameters& baked, bool is_checked) const;
};

Vector<BreachChain> chains_of(const RadiusLadder& ladder, std::span<const Breach> steps, std::span<const Index> way);

/// Finds settings for each chain that still work beside those of the others, and returns the `numbers` of those that
/// have none, though they seemed to, or that need a smaller radius too. With no triangles to try them on, it leaves a
/// little to spare.
Vector<Index> find_settings(std::span<BreachChain> chains, const Parameters& baked, double radius,
                            const TrialBake& trial);

} // namespace wend::detail
