// A level sorted into tiles, which are baked on demand. A raw tile depends only on the triangles at it: it still has
// the small islands that reach its sides, and no links.
#pragma once

#include "bake/soup.hpp"
#include "surface/layer.hpp"

namespace wend::detail {

inline Error cancelled_bake() { return {ErrorCode::cancelled, "the bake was cancelled"}; }

struct BakeJob {
    const LevelView* level;
    Parameters parameters;
    Scheduler scheduler;
    BakeProgress* progress; ///< Not null.

    /// In square pitches.
    [[nodiscard]] double least_area() const {
        return parameters.to_pitches(parameters.to_pitches(parameters.recipe.min_island_area));
    }
    [[nodiscard]] Result<> check_not_cancelled() const { return progress->cancel ? cancelled_bake() : Result<>(); }
};

/// How far beyond its sides a raw tile reads triangles, in pitches.
std::int32_t bake_margin(const Parameters& parameters);

/// The layers of some tiles in one list.
struct LayerList {
    Vector<const Layer*> layers;
    Vector<Index> tiles; ///< Of each layer.
};

/// Those of one floor, numbered as in `tiling`.
struct RawTiles {
    BakeJob job; ///< With the floor's own parameters.
    std::shared_ptr<const Soup> soup;
    std::shared_ptr<const Tiling> tiling;
    Vector<Vector<Layer>> layers;

    /// The numbers of those for which `is_wanted(number)` holds, in ascending order.
    template <class Test> [[nodiscard]] Vector<Index> tiles_where(const Test& is_wanted) const {
        Vector<Index> tiles;
        for (Index tile = 0; tile < count(layers); ++tile) {
            if (is_wanted(tile)) {
                tiles.push_back(tile);
            }
        }
        return tiles;
    }
    [[nodiscard]] Vector<Index> all() const {
        return tiles_where([](Index) { return true; });
    }
    [[nodiscard]] LayerList list(std::span<const Index> tiles) const;
};

/// The raw tiles of all floors. A tile is baked for all of them at once.
struct RawLevel {
    BakeJob job;
    Vector<RawTiles> floors;
    Vector<std::uint8_t> is_baked;

    /// Only for the columns and rows in `places`. Nothing is baked yet.
    static Result<RawLevel> sort(const BakeJob& job, const Box& places = all_places);

    [[nodiscard]] const RawTiles& usual() const { return floors.front(); }
    /// Bakes those that aren't yet, each of which is named once.
    Result<> bake(Vector<Index> tiles);
};

} // namespace wend::detail
