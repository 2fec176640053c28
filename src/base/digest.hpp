// A 64-bit hash of a sequence of numbers.
#pragma once

#include <wend/random.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace wend::detail {

class Digest {
public:
    void add(std::uint64_t bits) { value_ = Random{value_ ^ bits}.next(); }
    /// Adding zero makes -0 hash as 0.
    void add(double number) { add(std::bit_cast<std::uint64_t>(number + 0.0)); }
    void raw(std::span<const std::byte> bytes) {
        for (std::size_t first = 0; first < bytes.size(); first += 8) {
            std::uint64_t word = 0;
            for (std::size_t i = first; i < std::min(first + 8, bytes.size()); ++i) {
                word = word << 8U | std::to_integer<std::uint64_t>(bytes[i]);
            }
            add(word);
        }
    }
    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0;
};

inline std::uint64_t digest_of(std::span<const std::byte> bytes) {
    Digest digest;
    digest.raw(bytes);
    return digest.value();
}

} // namespace wend::detail
