// The files of one map, and what went wrong in them. Readers go straight through, and the verdict is asked once.
#pragma once

#include "tile_map/editor_map.hpp"
#include "json/field.hpp"

#include <cstdint>
#include <filesystem>

namespace wend::io {

/// A value, and the file that holds it.
struct MapField {
    Field field;
    const std::filesystem::path* file = nullptr;
};

class MapFiles {
public:
    /// XML is given the shape of Tiled's JSON. `name` is what complaints call the top level.
    std::optional<MapField> open(const std::filesystem::path& file, std::string_view name);
    /// The file that `link` names, which is read only once. If it is absent there is a warning, which ends in `loss`,
    /// or without that an error.
    std::optional<MapField> follow(const MapField& link, std::string_view name, std::string_view loss = {});

    /// Each is false once the map has failed, as it does by going over the limit.
    bool afford_tiles(std::uint64_t count, const MapField& where);
    bool afford(const Labels& labels, std::size_t points, const MapField& where);
    bool afford_text(const MapField& text);

    [[nodiscard]] Result<> verdict() const;

    std::vector<Warning> warnings;
    std::vector<Warning> notes;

private:
    struct Document {
        Json root{};
        std::optional<Complaint> complaint{};
    };

    bool afford_bytes(std::size_t bytes, const MapField& where);
    void fail(const MapField& where, std::string_view message, ErrorCode code);

    std::map<std::filesystem::path, Document> documents_;
    std::map<std::filesystem::path, std::optional<MapField>> links_;
    std::optional<Error> failure_;
    std::uint64_t tiles_ = 0;
    std::size_t object_bytes_ = 0;
};

/// These give 0, or for a size 1, if the value is absent or wrong.
double read_pixels(const Field& field);
Vec2 read_pixels(const Field& owner, std::string_view x, std::string_view y);
std::int32_t read_size(const Field& field);
std::uint32_t read_tile_number(const Field& field);
/// Text, a number or a truth value, as a property holds it. Anything else is empty.
std::string read_property_value(const Field& field);
/// Unless it is absent or empty.
void add_label(std::vector<std::string>& labels, const Field& field);

} // namespace wend::io
