// A bake's progress, on a terminal.
#pragma once

#include <wend/bake.hpp>

#include <thread>

namespace wend::cli {

/// Shows while it lives, if standard error is a terminal and the bake takes long enough to notice.
class ProgressBar {
public:
    ProgressBar();

    BakeProgress& progress() { return progress_; }

private:
    BakeProgress progress_;
    std::jthread watcher_;
};

} // namespace wend::cli
