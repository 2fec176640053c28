#include "tile_map/map_files.hpp"

#include "text/text_file.hpp"
#include "tile_map/map_limits.hpp"
#include "tile_map/readers.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <array>

namespace wend::io {
namespace {

Json read_map_tree(const std::filesystem::path& file) {
    static constexpr std::array<std::string_view, 3> number_lists{"data", "intGridCsv", "px"};
    static constexpr std::array<std::string_view, 5> unused{"src", "d", "f", "a", "wangid"};
    auto text = read_text_file(file, map_limits::file_bytes);
    if (trimmed(text).starts_with('<')) {
        return parse_tiled_xml(text, file);
    }
    return parse_json(
        std::move(text), file,
        {.max_depth = map_limits::depth, .max_values = map_limits::values, .packed = number_lists, .dropped = unused});
}

std::size_t bytes_of(const Labels& labels) {
    std::size_t bytes = 0;
    for (const auto* words : {&labels.names, &labels.classes}) {
        for (const std::string& word : *words) {
            bytes += sizeof(std::string) + word.size();
        }
    }
    for (const auto& [name, value] : labels.properties) {
        bytes += 3 * sizeof(std::string) + name.size() + value.size();
    }
    return bytes;
}

} // namespace

Field MapFiles::open(const std::filesystem::path& file, std::string_view name) {
    if (!documents_.contains(file)) {
        documents_.emplace(file, read_map_tree(file));
    }
    const auto& [path, root] = *documents_.find(file);
    return {root, path, std::string{name}};
}

std::optional<Field> MapFiles::follow(const Field& link, std::string_view name, std::string_view loss) {
    std::string relative = link.text().value_or("");
    std::ranges::replace(relative, '\\', '/');
    const std::filesystem::path file = link.file().parent_path() / std::u8string{relative.begin(), relative.end()};
    const auto [known, is_new] = links_.try_emplace(file);
    if (!is_new || relative.empty()) {
        return known->second;
    }
    // A pipe or a device might never end.
    if (std::error_code absent; std::filesystem::is_regular_file(file, absent)) {
        return known->second = open(std::filesystem::canonical(file, absent), name);
    }
    const std::string message = fmt::format("its {} {} is missing", name, printable(file.string()));
    if (loss.empty()) {
        throw file_error(link.file(), link.line(), message, ErrorCode::file_access);
    }
    warnings.push_back({file_error(link.file(), link.line(), fmt::format("{}, {}", message, loss)).message});
    return std::nullopt;
}

void MapFiles::afford_tiles(std::uint64_t count, const Field& where) {
    tiles_ += count;
    if (tiles_ > map_limits::tiles) {
        throw file_error(where.file(), where.line(),
                         fmt::format("the layers hold {} tiles or more; the limit is {}", tiles_, map_limits::tiles),
                         ErrorCode::limit_exceeded);
    }
}

void MapFiles::afford(const Labels& labels, std::size_t points, const Field& where) {
    afford_bytes(sizeof(MapObject) + bytes_of(labels) + points * sizeof(Vec2), where);
}

void MapFiles::afford_text(const Field& text) { afford_bytes(text.text_or_empty().size(), text); }

void MapFiles::afford_bytes(std::size_t bytes, const Field& where) {
    object_bytes_ += bytes;
    if (object_bytes_ > map_limits::object_bytes) {
        throw file_error(
            where.file(), where.line(),
            fmt::format("the objects and layers are over the limit of {} MiB", map_limits::object_bytes >> 20U),
            ErrorCode::limit_exceeded);
    }
}

double read_pixels(const Field& field) {
    return field.number({.least = -map_limits::coordinate, .most = map_limits::coordinate}).value_or(0);
}

Vec2 read_pixels(const Field& owner, std::string_view x, std::string_view y) {
    return {read_pixels(owner[x]), read_pixels(owner[y])};
}

std::int32_t read_size(const Field& field) {
    return static_cast<std::int32_t>(
        field.whole_number(1, static_cast<std::uint64_t>(map_limits::coordinate)).value_or(1));
}

std::uint32_t read_tile_number(const Field& field) {
    return static_cast<std::uint32_t>(field.whole_number(0, std::numeric_limits<std::uint32_t>::max()).value_or(0));
}

std::string read_property_value(const Field& field) {
    if (field.is_boolean()) {
        return field.boolean().value_or(false) ? "true" : "false";
    }
    if (field.is_number()) {
        return fmt::format("{}", field.number(any_number).value_or(0));
    }
    return field.is_text() ? lower_case(trimmed(field.text_or_empty())) : "";
}

void add_label(std::vector<std::string>& labels, const Field& field) {
    if (const std::string_view label = field.text_or_empty(); !label.empty()) {
        labels.emplace_back(label);
    }
}

} // namespace wend::io
