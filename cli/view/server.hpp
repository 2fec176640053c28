// Serves the page and its calls to the user's own browser, and to nobody else.
#pragma once

#include <wend/io/failure.hpp>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace wend::cli::view {

/// Empty if the build had no Node.js.
std::string_view page();

using Answer = std::function<std::string(std::string_view call, std::string_view request)>;

/// Listens on loopback, at any free port if `port` is 0, and tells `ready` the page's address. It returns only if it
/// fails.
void serve(std::uint16_t port, const Answer& answer, const std::function<void(const std::string&)>& ready);

} // namespace wend::cli::view
