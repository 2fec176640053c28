// The checks on arguments that public calls share.
#pragma once

#include "base/text.hpp"

#include <wend/result.hpp>

#include <cmath>
#include <initializer_list>
#include <limits>

namespace wend::detail {

/// Far beyond any level, yet small enough that squares of lattice distances stay finite.
inline constexpr double max_coordinate = 1e15;
inline constexpr double infinity = std::numeric_limits<double>::infinity();

inline bool is_usable(const Vec3& point) {
    return std::abs(point.x) <= max_coordinate && std::abs(point.y) <= max_coordinate &&
           std::abs(point.z) <= max_coordinate;
}

inline Error unusable_point(std::string_view name, const Vec3& point) {
    return {ErrorCode::invalid_argument,
            text(name, " is ", point, "; coordinates must be finite numbers within ±", max_coordinate)};
}

inline Result<> check_ends(const Vec3& from, const Vec3& to) {
    if (!is_usable(from)) {
        return unusable_point("the start", from);
    }
    return is_usable(to) ? Result<>() : unusable_point("the end", to);
}

inline Error out_of_range(const char* name, double value, std::string_view rule) {
    return {ErrorCode::invalid_argument, text(name, " is ", value, "; it must be ", rule), {name}};
}

/// A setting and its closed range.
struct Bounded {
    const char* name;
    double value;
    double least;
    double most;
};

inline Result<> check_ranges(std::initializer_list<Bounded> settings) {
    for (const auto& [name, value, least, most] : settings) {
        if (std::isnan(value) || value < least || value > most) {
            return out_of_range(name, value,
                                most == infinity ? text("at least ", least) : text("from ", least, " to ", most));
        }
    }
    return {};
}

} // namespace wend::detail
