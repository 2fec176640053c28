// The files of one map, and the limits that they share.
#pragma once

#include "tile_map/editor_map.hpp"
#include "json/field.hpp"

#include <cstdint>
#include <filesystem>

namespace wend::io {

class MapFiles {
public:
    /// XML is given the shape of Tiled's JSON. `name` is what complaints call the top level.
    Field open(const std::filesystem::path& file, std::string_view name);
    /// The file that `link` names, which is read only once. If it is absent there is a warning, which ends in `loss`,
    /// or without that an error.
    std::optional<Field> follow(const Field& link, std::string_view name, std::string_view loss = {});

    /// Each counts toward a limit.
    void afford_tiles(std::uint64_t count, const Field& where);
    void afford(const Labels& labels, std::size_t points, const Field& where);
    void afford_text(const Field& text);

    std::vector<Warning> warnings;
    std::vector<Warning> notes;

private:
    void afford_bytes(std::size_t bytes, const Field& where);

    std::map<std::filesystem::path, Json> documents_;
    std::map<std::filesystem::path, std::optional<Field>> links_;

    std::uint64_t tiles_ = 0;
    std::size_t object_bytes_ = 0;
};

/// These give 0, or for a size 1, if the value is absent.
double read_pixels(const Field& field);
Vec2 read_pixels(const Field& owner, std::string_view x, std::string_view y);
std::int32_t read_size(const Field& field);
std::uint32_t read_tile_number(const Field& field);
/// Text, a number or a truth value, as a property holds it. Anything else is empty.
std::string read_property_value(const Field& field);
/// Unless it is absent or empty.
void add_label(std::vector<std::string>& labels, const Field& field);

} // namespace wend::io
