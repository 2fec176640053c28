// Which layers, tiles and objects a word of the options stands for.
#pragma once

#include "tile_map/editor_map.hpp"

#include <wend/io/tile_map.hpp>

#include <set>
#include <string_view>

namespace wend::io {

struct Marking {
    bool blocks = false;
    bool passable = false; ///< A property says so, which overrules a name.
    std::string_view by{}; ///< "property" or "class". Empty for a name.
    std::string_view label{};
};

Marking usual_marking(const Labels& labels);

/// Whether the name or the class is one such as "Collisions", which unlike "Walls" is never that of art.
bool names_collisions(const Labels& labels);

/// Of a property's value.
bool is_affirmative(std::string_view value);

/// Capitals don't matter.
bool same_label(std::string_view a, std::string_view b);

/// Its layers, each with its commonest tiles or the names of its objects.
std::string inventory_of(const EditorMap& map);
/// The name that `word` may be a slip for, or else one of something that might block.
std::string likely_choice(const EditorMap& map, std::string_view word = {});

enum class Taken : std::uint8_t { not_at_all, whole, by_shapes };

class Choice {
public:
    /// Whatever goes by one of the usual names for an obstacle, and every collision shape.
    /// Where a map has a layer for collisions, the names of its other layers don't count.
    static Choice usual(const EditorMap& map);
    static Choice parse(std::string_view what, const EditorMap& map);

    /// Whether all that the layer holds is taken.
    bool takes_all_of(const MapLayer& layer);
    /// Whether any of it may be. The tiles of a hidden layer count only if the layer is named.
    [[nodiscard]] bool looks_into(const MapLayer& layer) const;
    /// `tile` is 0 for an object that isn't one.
    /// Whether an object is left out of a layer that is taken whole.
    [[nodiscard]] bool spares(const Labels& labels) const;
    Taken take(const MapLayer& layer, const Labels& labels, std::uint32_t tile);

    /// Whether anything has been taken, or nothing was meant to be.
    [[nodiscard]] bool found() const { return !reasons_.empty() || by_ == By::none; }
    /// Why things were taken, such as: layer "walls".
    [[nodiscard]] const std::set<std::string>& reasons() const { return reasons_; }

private:
    enum class By : std::uint8_t { usual, none, layer, tile, value, property, kind, object, shapes, any_label };

    static Choice parse_word(std::string_view what, const EditorMap& map);
    [[nodiscard]] bool has_property(const Labels& labels) const;
    [[nodiscard]] bool has_number(const MapLayer& layer, std::uint32_t tile) const;
    [[nodiscard]] bool matches(const MapLayer& layer, const Labels& labels, std::uint32_t tile) const;
    Taken take_usual(const MapLayer& layer, const Labels& labels, bool has_shapes);

    By by_ = By::usual;
    bool has_collision_layer_ = false;
    std::string word_;
    std::optional<std::string> value_;                           ///< That a property must have.
    std::optional<std::pair<std::int64_t, std::int64_t>> range_; ///< The word as numbers.
    std::optional<std::string> layer_;
    std::string reason_;
    std::set<std::string> reasons_;
};

/// An error doesn't name the file.
TileMap choose_cells(const EditorMap& map, const MapOptions& options, double unit);

} // namespace wend::io
