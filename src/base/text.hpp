// Builds messages without streams or the locale.
#pragma once

#include <wend/types.hpp>

#include <concepts>
#include <string>
#include <string_view>

namespace wend::detail {

void append(std::string& out, std::string_view words);
void append(std::string& out, double number);
void append(std::string& out, const Vec3& point);
template <std::integral Integer> void append(std::string& out, Integer number) { out += std::to_string(number); }

template <class... Parts> std::string text(const Parts&... parts) {
    std::string out;
    (append(out, parts), ...);
    return out;
}

} // namespace wend::detail
