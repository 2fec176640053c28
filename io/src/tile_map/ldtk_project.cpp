// A project of the LDtk editor, or the file of one of its levels.
#include "tile_map/readers.hpp"

#include "text/text_file.hpp"
#include "tile_map/choice.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

namespace wend::io {
namespace {

struct ListedLevel {
    std::string_view world;
    Field field;

    [[nodiscard]] std::string name() const {
        return fmt::format("{}{}{}", world, world.empty() ? "" : "/", field["identifier"].text_or_empty());
    }

    [[nodiscard]] bool answers_to(std::string_view word) const {
        return same_label(word, name()) || same_label(word, field["identifier"].text_or_empty()) ||
               same_label(word, field["iid"].text_or_empty());
    }
};

std::vector<ListedLevel> list_levels(const Field& project) {
    if (project["layerInstances"]) {
        return {{{}, project}};
    }
    std::vector<ListedLevel> levels;
    for (const Field& level : project["levels"].items()) {
        levels.push_back({{}, level});
    }
    for (const Field& world : project["worlds"].items()) {
        const std::string_view name = world["identifier"].text_or_empty();
        for (const Field& level : world["levels"].items()) {
            levels.push_back({name, level});
        }
    }
    return levels;
}

std::string level_names(const std::vector<ListedLevel>& levels) {
    return short_list(levels.size(), [&](std::size_t i) { return in_quotes(levels[i].name()); });
}

Field choose_level(const Field& project, const std::optional<std::string>& wanted, MapFiles& files) {
    const std::vector<ListedLevel> levels = list_levels(project);
    if (levels.empty()) {
        throw file_error(project.file(), 0, "the project has no levels");
    }
    if (!wanted) {
        if (levels.size() > 1) {
            const std::string message = fmt::format("read the first of the levels {}", level_names(levels));
            files.notes.push_back({message, {"level", levels[1].name()}});
        }
        return levels[0].field;
    }
    std::vector<ListedLevel> named;
    std::ranges::copy_if(levels, std::back_inserter(named),
                         [&](const auto& level) { return level.answers_to(*wanted); });
    if (named.size() == 1) {
        return named[0].field;
    }
    const auto& choices = named.empty() ? levels : named;
    Error error = file_error(project.file(), 0,
                             fmt::format("{} level is called {}; there are {}", named.empty() ? "no" : "more than one",
                                         in_quotes(*wanted), level_names(choices)),
                             ErrorCode::invalid_argument);
    error.mend = {"level", choices[0].name()};
    throw Error{error};
}

} // namespace

bool is_ldtk(const Field& top) { return top["jsonVersion"] || top["defs"] || top["layerInstances"]; }

EditorMap read_ldtk_project(const Field& project, const std::optional<std::string>& level, MapFiles& files) {
    const Field chosen = choose_level(project, level, files);
    const Field link = chosen["externalRelPath"];
    const auto apart = link && !chosen["layerInstances"] ? files.follow(link, "level") : std::nullopt;
    return read_ldtk_level(apart.value_or(chosen), project, files);
}

} // namespace wend::io
