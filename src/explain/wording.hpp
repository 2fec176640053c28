// Barriers and their mends in words and round numbers.
#pragma once

#include "explain/horizontal.hpp"

#include <wend/explain.hpp>

namespace wend::detail {

/// The power of ten to which lengths are given: 0.01 for a human in metres.
double precision_of(const Parameters& parameters);
double rounded_up(double value, double precision);
double rounded_down(double value, double precision);
std::string coordinates_of(const Vec3& point, const Parameters& parameters, std::string_view separator);
/// A round radius that has the same mesh as this one, or the next smaller.
Mend radius_mend(double radius, const Parameters& parameters);

struct Describer {
    const Parameters* parameters;
    double radius; ///< As it was asked for.
    const ExplainOptions* options;

    /// Fills in the limit and the message.
    void describe_on_way(Barrier& barrier) const;
    /// `subject` is such as "the goal".
    void describe_at_point(Barrier& barrier, std::string_view subject, const Vec3& point) const;
};

} // namespace wend::detail
