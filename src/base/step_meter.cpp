#include "base/step_meter.hpp"

#include <chrono>

namespace wend::detail {
namespace {

double clock_seconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

} // namespace

Zone::Zone(const StepMeter& meter, const char* name, double& seconds)
    : profiler_(&meter.profiler), name_(name), seconds_(&seconds), start_(clock_seconds()) {
    if (profiler_->begin != nullptr) {
        profiler_->begin(profiler_->context, name_);
    }
}

Zone::~Zone() {
    if (profiler_->end != nullptr) {
        profiler_->end(profiler_->context, name_);
    }
    *seconds_ += clock_seconds() - start_;
}

} // namespace wend::detail
