// Results as JSON, each on one line. Scripts rely on these keys.
#pragma once

#include "ground.hpp"
#include "trip.hpp"

#include <wend/io/run/simulation.hpp>

#include <optional>
#include <string>

namespace wend::cli {

/// `bytes` is the size of --output, if one was written.
std::string ground_json(const Arguments& arguments, const Ground& ground, std::optional<std::size_t> bytes);
std::string path_json(const Arguments& arguments, const Ground& ground, const Trip& trip);
std::string run_json(const io::Simulation& simulation);

} // namespace wend::cli
