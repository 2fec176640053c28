// The run's clock. The program holds it, so that the run keeps one pace however many tabs ask for frames.
#pragma once

#include <wend/io/stopwatch.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace wend::cli::view {

class Clock {
public:
    static constexpr double most_steps = 30;

    /// Since the last call. A run that can't keep up slows down, rather than keep other calls waiting.
    int steps_due(double steps_a_second, double step_microseconds) {
        constexpr double most_microseconds = 40'000;
        const double seconds = std::exchange(since_, {}).microseconds() / 1e6;
        const double most = std::clamp(most_microseconds / std::max(step_microseconds, 1.0), 1.0, most_steps);
        double whole = 0;
        owed_ = std::modf(std::min(owed_ + (seconds * steps_a_second), most), &whole);
        return static_cast<int>(whole);
    }

private:
    io::Stopwatch since_;
    double owed_ = 0;
};

} // namespace wend::cli::view
