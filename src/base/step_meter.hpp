// Times the phases of a world's step, and tells the game's profiler of them. Nothing reads the times but the game.
#pragma once

#include <wend/statistics.hpp>

namespace wend::detail {

struct StepMeter {
    Profiler profiler{};
    StepStatistics statistics{};
};

/// Adds its lifetime to `seconds`.
class Zone {
public:
    Zone(const StepMeter& meter, const char* name, double& seconds);
    ~Zone();
    Zone(const Zone&) = delete;
    Zone(Zone&&) = delete;
    Zone& operator=(const Zone&) = delete;
    Zone& operator=(Zone&&) = delete;

private:
    const Profiler* profiler_;
    const char* name_;
    double* seconds_;
    double start_;
};

/// Times the rest of the block as a member of StepStatistics.
#define WEND_PHASE(meter, phase)                                                                                       \
    const ::wend::detail::Zone phase##_zone(meter, "wend " #phase, (meter).statistics.phase.seconds)

} // namespace wend::detail
