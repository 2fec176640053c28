// A 64-bit hash of a sequence of numbers.
#pragma once

#include <wend/random.hpp>

#include <bit>
#include <cstdint>

namespace wend::detail {

class Digest {
public:
    void add(std::uint64_t bits) { value_ = Random{value_ ^ bits}.next(); }
    /// Adding zero makes -0 hash as 0.
    void add(double number) { add(std::bit_cast<std::uint64_t>(number + 0.0)); }
    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0;
};

} // namespace wend::detail
