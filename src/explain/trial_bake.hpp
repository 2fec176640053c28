// Tries a bake's settings on the tiles round a barrier.
#pragma once

#include "explain/breach.hpp"

namespace wend::detail {

/// `parameters` changed so as to open the breach. Each attempt leaves more to spare; empty when they have run out.
std::optional<Parameters> amended(Parameters parameters, const Breach& breach, int attempt);

/// For each setting, the value that lets more pass. Empty if they don't go together.
std::optional<Parameters> combined(Parameters first, const Parameters& second);

/// The settings that differ between the two.
std::vector<Mend> mends_between(const Parameters& before, const Parameters& after);

class TrialBake {
public:
    /// `level` may be null, and outlives it.
    TrialBake(const Triangles* level, const Parameters& parameters, const Scheduler& scheduler)
        : level_(parameters.recipe.is_baked() ? level : nullptr), scheduler_(scheduler) {}

    [[nodiscard]] bool is_possible() const { return level_ != nullptr; }
    /// The tiles round the two points, baked with these settings.
    [[nodiscard]] Result<Surface> bake_round(const Parameters& parameters, const Vec3& from, const Vec3& to) const;
    /// Whether they let an agent of this radius from one to the other, and not by some other way that is much longer.
    [[nodiscard]] bool opens(const Parameters& parameters, double radius, const PathEnds& ends,
                             double direct_length) const;
    /// The largest radius that they let through, from `radius` down to three tenths of it.
    [[nodiscard]] std::optional<double> widest_through(const Parameters& parameters, double radius,
                                                       const PathEnds& ends, double direct_length) const;

private:
    [[nodiscard]] bool passes(const Surface& surface, double radius, const PathEnds& ends, double direct_length) const;

    const Triangles* level_;
    Scheduler scheduler_;
};

} // namespace wend::detail
