#include "base/text.hpp"

#include <array>
#include <charconv>

namespace wend::detail {

void append(std::string& out, std::string_view words) { out += words; }

void append(std::string& out, double number) {
    std::array<char, 32> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::general, 6).ptr;
    out.append(digits.data(), end);
}

void append(std::string& out, const Vec3& point) { out += text("(", point.x, ", ", point.y, ", ", point.z, ")"); }

} // namespace wend::detail
