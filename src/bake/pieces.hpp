// Finds the connected pieces of floor within a box: a union-find over runs of floors in a row. A piece that has two
// floors at one sample overlaps itself, and can't be a layer until the box is split.
#pragma once

#include "bake/tile_ground.hpp"
#include "base/disjoint_sets.hpp"

namespace wend::detail {

class Pieces {
public:
    /// Floors next to each other in a row, with consecutive indices.
    struct Run {
        Index first = 0;
        Index end = 0;
        Point start; ///< The first one's sample.
    };

    /// Looks only at the floors of `runs`, which must be all of some pieces of a box round this one.
    void find(const TileGround& ground, const Box& box, std::span<const Run> runs);

    [[nodiscard]] Index size() const { return runs_of_.size(); }
    [[nodiscard]] std::span<const Run> runs_of(Index piece) const { return runs_of_[piece]; }
    [[nodiscard]] bool lies_above_itself(Index piece) const { return is_stacked_[piece] != 0; }

private:
    void join_runs(const Floors& floors, const Box& box);
    void find_stacks(const TileGround& ground);

    Vector<Run> runs_;
    Vector<Index> run_of_floor_;
    Vector<Index> piece_of_run_;
    DisjointSets sets_;
    Buckets<Run> runs_of_;
    Vector<std::uint8_t> is_stacked_;
    Vector<std::uint8_t> is_taken_; ///< By sample; all 0 between pieces.
};

/// All the floors of the tile, as runs that break wherever a connection is missing.
void list_runs(const TileGround& ground, Vector<Pieces::Run>& runs);

} // namespace wend::detail
