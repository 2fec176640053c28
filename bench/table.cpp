#include "table.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <string>

namespace wend::bench {
namespace {

std::string figure(double value) { return fmt::format("{:.{}f}", value, value < 100 ? 2 : 0); }

void print_line(std::string_view work, std::string_view ours, std::string_view theirs, std::string_view ratio,
                std::string_view note) {
    fmt::print("{:<36}{:>11}{:>11}{:>9}{}{}\n", work, ours, theirs, ratio, note.empty() ? "" : "   ", note);
    static_cast<void>(std::fflush(stdout)); // A row can take a minute, even into a pipe.
}

} // namespace

void print_heading(std::string_view title, std::string_view ours, std::string_view theirs) {
    fmt::print("\n");
    print_line(title, ours, theirs, theirs.empty() ? "" : "ratio", {});
}

void print_row(std::string_view work, double ours, double theirs, std::string_view note) {
    print_line(fmt::format("  {}", work), figure(ours), figure(theirs), fmt::format("{:.2f}×", theirs / ours), note);
}

void print_row(std::string_view work, double ours, std::string_view note) {
    print_line(fmt::format("  {}", work), figure(ours), {}, {}, note);
}

} // namespace wend::bench
