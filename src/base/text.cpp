#include "base/text.hpp"

#include <array>
#include <cstdio>

namespace wend::detail {

void append(std::string& out, std::string_view words) { out += words; }

void append(std::string& out, double number) {
    std::array<char, 32> digits{};
    (void)std::snprintf(digits.data(), digits.size(), "%g", number);
    // Apple's std::to_chars takes no doubles before macOS 13.3, so undo the locale's decimal point, whatever its
    // length.
    bool is_in_point = false;
    for (const char letter : std::string_view(digits.data())) {
        const bool is_point = std::string_view("0123456789+-einfa").find(letter) == std::string_view::npos;
        if (!is_point || !is_in_point) {
            out += is_point ? '.' : letter;
        }
        is_in_point = is_point;
    }
}

void append(std::string& out, const Vec3& point) { out += text("(", point.x, ", ", point.y, ", ", point.z, ")"); }

} // namespace wend::detail
