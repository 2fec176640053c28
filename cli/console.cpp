#include "console.hpp"

#include "values.hpp"

#include <wend/io/lookup.hpp>
#include <wend/io/output_file.hpp>
#include <wend/io/source.hpp>
#include <wend/io/source_keys.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <optional>

namespace wend::cli {
namespace {

struct Setting {
    std::string_view name;
    std::string_view section{}; ///< The scene's key that holds it. Empty at the top level.
    bool in_scenes = true;
    std::optional<bool> flag{}; ///< What its option sets, if that takes no value.
    const io::SettingKey* key = nullptr;
};

std::optional<Setting> find_setting(std::string_view name) {
    const io::SettingKey* of_bake = io::find_equal_row(io::keys_of<BakeSettings>(), name, &io::SettingKey::name);
    const io::SettingKey* key =
        of_bake != nullptr ? of_bake : io::find_equal_row(io::keys_of<PathOptions>(), name, &io::SettingKey::name);
    if (key != nullptr) {
        const bool is_flag = key->kind == io::SettingKey::Kind::flag;
        return Setting{key->name, "bake", of_bake != nullptr,
                       is_flag ? std::optional{!key->is_on_by_default()} : std::nullopt, key};
    }
    std::optional<Setting> found = name == "radius" ? std::optional{Setting{"radius", "", false}} : std::nullopt;
    const auto match = [&](const io::SourceKey& own, const auto& /*setting*/) {
        if (own.name == name && own.option.empty()) {
            found = {own.name, own.section, true, own.placeholder.empty() ? std::optional{true} : std::nullopt};
        }
    };
    const io::BakeOptions any;
    io::each_source_key(match, any);
    return found;
}

std::string option_for(const Setting& setting) {
    return option_name(setting.key != nullptr ? *setting.key : io::SettingKey{.name = setting.name});
}

std::string as_scene_key(const Mend& mend, const Setting& setting) {
    const std::string_view section = setting.section;
    const std::string where = section.empty() ? "the scene" : fmt::format(R"(the scene's "{}")", section);
    if (setting.flag) {
        return fmt::format(R"("{}": {} in {})", mend.setting, *setting.flag, where);
    }
    if (mend.value.empty()) {
        return fmt::format(R"(another "{}" in {})", mend.setting, where);
    }
    return fmt::format(R"("{}": {} in {})", mend.setting,
                       io::parse_number(mend.value) ? mend.value : io::in_quotes(mend.value), where);
}

void print_problem(const Arguments& arguments, std::string_view kind, std::string_view message, const Mend& mend) {
    fmt::print(stderr, "wend: {}: {}\n", kind, message);
    if (const std::string way = way_to_set(arguments, mend); !way.empty()) {
        fmt::print(stderr, "  try {}\n", way);
    }
}

} // namespace

std::string shell_word(std::string_view text) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 ||
               std::string_view{"+-.,:_=/"}.find(static_cast<char>(letter)) != std::string_view::npos;
    };
    if (std::ranges::all_of(text, is_plain)) {
        return std::string{text};
    }
    std::string word = "'";
    for (const char letter : io::printable(text)) {
        word += letter == '\'' ? R"('\'')" : std::string(1, letter);
    }
    return word + '\'';
}

std::string as_option(const Mend& mend) {
    const Setting setting = find_setting(mend.setting).value_or(Setting{mend.setting});
    std::string option = option_for(setting);
    if (setting.flag) {
        return option;
    }
    return mend.value.empty() ? "another " + option : option + ' ' + shell_word(mend.value);
}

std::string way_to_set(const Arguments& arguments, const Mend& mend) {
    const std::optional<Setting> setting = find_setting(mend.setting);
    if (!setting) {
        return {};
    }
    // An option overrides a scene's key.
    const bool key = setting->in_scenes && !arguments.gave(option_for(*setting)) && io::is_scene(arguments.source);
    return key ? as_scene_key(mend, *setting) : as_option(mend);
}

void print_note(const Arguments& arguments, const Warning& note) {
    const std::string way = way_to_set(arguments, note.mend);
    fmt::print(stderr, "wend: note: {}{}\n", note.message, way.empty() ? "" : "; otherwise give " + way);
}

void print_result(const Arguments& arguments, std::string_view text) {
    const auto takes_it = [](const std::filesystem::path& file) {
        return !file.empty() && io::is_standard_output(file);
    };
    const bool taken = takes_it(arguments.output) || takes_it(arguments.trace) || takes_it(arguments.html);
    fmt::print(taken ? stderr : stdout, "{}", text);
}

void print_warning(const Arguments& arguments, const Warning& warning) {
    print_problem(arguments, "warning", warning.message, warning.mend);
}

void print_error(const Arguments& arguments, const Error& error) {
    print_problem(arguments, "error", error.message, error.mend);
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace wend::cli
