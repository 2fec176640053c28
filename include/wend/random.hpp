// Random numbers that are the same on every platform.
#pragma once

#include <cstdint>

namespace wend {

/// SplitMix64 (Steele, Lea and Flood, 2014). Any state is a valid seed; save it to resume the sequence.
struct Random {
    std::uint64_t state = 0;

    std::uint64_t next() {
        state += 0x9E3779B97F4A7C15U;
        std::uint64_t bits = state;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    /// Uniform in [0, 1).
    double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
};

} // namespace wend
