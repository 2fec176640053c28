#include "progress_bar.hpp"

#include <fmt/core.h>

#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <mutex>

#include <unistd.h>

namespace wend::cli {
namespace {

std::string bar(std::uint64_t done, std::uint64_t total) {
    constexpr std::uint64_t width = 30;
    const std::string filled(total == 0 ? 0 : std::min(done, total) * width / total, '#');
    return fmt::format("baking [{:<{}}] {} of {} tiles", filled, width, done, total);
}

void watch(const std::stop_token& stop, const BakeProgress& progress) {
    constexpr std::chrono::milliseconds interval{100};
    std::mutex mutex;
    std::unique_lock lock{mutex};
    std::condition_variable_any stopping;
    std::string shown;
    while (!stopping.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
        shown = bar(progress.tiles_done, progress.tiles_total);
        static_cast<void>(std::fputs(('\r' + shown).c_str(), stderr));
    }
    if (!shown.empty()) {
        static_cast<void>(std::fputs(('\r' + std::string(shown.size(), ' ') + '\r').c_str(), stderr));
    }
}

} // namespace

ProgressBar::ProgressBar() {
    if (isatty(fileno(stderr)) != 0) {
        watcher_ = std::jthread{[this](const std::stop_token& stop) { watch(stop, progress_); }};
    }
}

} // namespace wend::cli
