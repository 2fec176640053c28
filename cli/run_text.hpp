// A run in words.
#pragma once

#include <wend/io/run/simulation.hpp>

namespace wend::cli {

/// One line, without its end.
std::string run_summary(const io::Simulation& simulation);
/// What became of each agent, then the summary.
std::string run_text(const io::Simulation& simulation);

} // namespace wend::cli
