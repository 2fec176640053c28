// Whether options fit ground that is baked already, or is a grid.
#include "settings/bake.hpp"

#include <wend/io/bake_options.hpp>
#include <wend/io/lookup.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <type_traits>
#include <utility>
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

/// For a sentence.
std::string phrase_for(std::string_view setting) {
    using Phrase = std::pair<std::string_view, std::string_view>;
    constexpr std::array<Phrase, 8> phrases{{{"min_island_area", "the smallest island's area"},
                                             {"faces", "the choice of faces"},
                                             {"check_level", "the level check"},
                                             {"drop_height", "a drop height"},
                                             {"jump_distance", "a jump distance"},
                                             {"jump_height", "a jump height"},
                                             {"climb_height", "a climb height"},
                                             {"sight", "the choice of sight"}}};
    if (const Phrase* phrase = find_equal_row(phrases, setting, &Phrase::first)) {
        return std::string{phrase->second};
    }
    std::string words = fmt::format("the bake's {}", setting);
    std::ranges::replace(words, '_', ' ');
    return words;
}

/// Settings that act during a bake and leave no record in its result.
Result<> check_unrecorded(const BakeOptions& options, const std::vector<RecordedSetting>& recorded,
                          std::string_view what_it_is) {
    const auto refusal = [&](std::string_view what) {
        return Error{.message =
                         fmt::format("it is {}, so {} can't apply; leave that setting out, or bake a level with it",
                                     what_it_is, what)};
    };
    for (const SettingKey& key : keys_of<BakeSettings>()) {
        if (options.settings.contains(key.name) &&
            find_equal_row(recorded, key.name, &RecordedSetting::name) == nullptr) {
            return refusal(phrase_for(key.name));
        }
    }
    return options.navmesh.value_or(false) ? refusal("reading a level as a navmesh") : Result<>{};
}

} // namespace

Result<> check_no_baking(const BakeOptions& options) {
    if (const std::vector<RecordedSetting> given = recorded_settings(options, {}); !given.empty()) {
        return Error{.message = fmt::format("it is already a grid, so {} can't apply; leave that setting out",
                                            phrase_for(given.front().name))};
    }
    if (!options.heights.empty()) {
        return Error{.message = "it is already a grid, so heights can't apply; leave that setting out"};
    }
    return check_unrecorded(options, {}, "already a grid");
}

Result<> check_agreement(const BakeOptions& options, const Surface& surface) {
    const SurfaceInfo& baked = surface.info();
    for (const double height : options.heights) {
        if (std::ranges::all_of(surface.heights(), [&](double own) { return differs(height, own); })) {
            return disagreement("heights", fmt::format("{:g}", fmt::join(surface.heights(), ",")),
                                fmt::format("{:g}", height));
        }
    }
    if (options.up && *options.up != baked.up) {
        return disagreement("up", std::string{name_of(baked.up)}, std::string{name_of(*options.up)});
    }
    std::vector<RecordedSetting> recorded = recorded_settings(options, baked);
    recorded.insert(recorded.begin(), {"unit", options.unit.value_or(baked.unit), baked.unit});
    for (const auto& [setting, asked, actual] : recorded) {
        if (differs(asked, actual)) {
            return disagreement(setting, fmt::format("{:g}", actual), fmt::format("{:g}", asked));
        }
    }
    return check_unrecorded(options, recorded, "already baked");
}

Result<> check_agreement(const BakeOptions& options, const GridLayout& layout) {
    if (options.up && *options.up != layout.up) {
        return disagreement("up", std::string{name_of(layout.up)}, std::string{name_of(*options.up)});
    }
    if (options.unit && differs(*options.unit, layout.unit)) {
        return disagreement("unit", fmt::format("{:g}", layout.unit), fmt::format("{:g}", *options.unit));
    }
    return check_no_baking(options);
}

} // namespace wend::io
