// Whether options fit ground that is baked already, or is a grid.
#include "settings/bake.hpp"

#include <wend/io/bake_options.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <type_traits>
#include <vector>

namespace wend::io {
namespace {

Error disagreement(std::string_view setting, const std::string& baked, const std::string& asked) {
    return {.message = fmt::format("it was baked with {} {}, not {}; bake the level again to change that", setting,
                                   baked, asked),
            .mend = {std::string{setting}, baked}};
}

/// Loose enough for a value that was copied from a six-digit printout.
bool differs(double asked, double actual) { return std::abs(asked - actual) > 1e-5 * actual; }

/// A number that was asked for, and of which a surface keeps a record.
struct RecordedSetting {
    std::string_view name;
    double asked;
    double baked;
};

std::vector<RecordedSetting> recorded_settings(const BakeOptions& options, const SurfaceInfo& baked) {
    const BakeSettings asked = with_defaults(options);
    std::vector<RecordedSetting> recorded;
    detail::SettingsTable<BakeSettings>::each([&](const char* name, const detail::Setting&, auto get) {
        if constexpr (requires { requires std::is_arithmetic_v<std::remove_cvref_t<decltype(get(baked))>>; }) {
            if (options.settings.contains(name)) {
                const std::optional<double> number = get(asked);
                recorded.push_back({name, number.value_or(0), static_cast<double>(get(baked))});
            }
        }
    });
    return recorded;
}

/// Settings that act during a bake and leave no record in its result.
void check_unrecorded(const BakeOptions& options, const std::vector<RecordedSetting>& recorded,
                      std::string_view what_it_is) {
    const auto refusal = [&](std::string words) {
        std::ranges::replace(words, '_', ' ');
        return Error{.message = fmt::format("it is {}, so {} can't apply; leave that setting out", what_it_is, words)};
    };
    for (const auto& [name, value] : options.settings) {
        if (std::ranges::count(recorded, name, &RecordedSetting::name) == 0) {
            throw refusal("the bake's " + name);
        }
    }
    if (options.navmesh.value_or(false)) {
        throw refusal("reading a level as a navmesh");
    }
}

} // namespace

void check_no_baking(const BakeOptions& options) {
    if (!options.heights.empty()) {
        throw Error{.message = "it is already a grid, so heights can't apply; leave that setting out"};
    }
    check_unrecorded(options, {}, "already a grid");
}

void check_agreement(const BakeOptions& options, const Surface& surface) {
    const SurfaceInfo& baked = surface.info();
    for (const double height : options.heights) {
        if (std::ranges::all_of(surface.heights(), [&](double own) { return differs(height, own); })) {
            throw disagreement("heights", fmt::format("{:g}", fmt::join(surface.heights(), ",")),
                               fmt::format("{:g}", height));
        }
    }
    if (options.up && *options.up != baked.up) {
        throw disagreement("up", std::string{name_of(baked.up)}, std::string{name_of(*options.up)});
    }
    std::vector<RecordedSetting> recorded = recorded_settings(options, baked);
    recorded.insert(recorded.begin(), {"unit", options.unit.value_or(baked.unit), baked.unit});
    for (const auto& [setting, asked, actual] : recorded) {
        if (differs(asked, actual)) {
            throw disagreement(setting, fmt::format("{:g}", actual), fmt::format("{:g}", asked));
        }
    }
    check_unrecorded(options, recorded, "already baked");
}

void check_agreement(const BakeOptions& options, const GridLayout& layout) {
    if (options.up && *options.up != layout.up) {
        throw disagreement("up", std::string{name_of(layout.up)}, std::string{name_of(*options.up)});
    }
    if (options.unit && differs(*options.unit, layout.unit)) {
        throw disagreement("unit", fmt::format("{:g}", layout.unit), fmt::format("{:g}", *options.unit));
    }
    check_no_baking(options);
}

} // namespace wend::io
