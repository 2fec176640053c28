// The file of one baked region: a head, and then the tiles of each side that was baked.
#pragma once

#include "bake/outside.hpp"
#include "base/chunks.hpp"

namespace wend::detail {

struct RegionHead {
    struct Side {
        SideYield yield;
        bool has_floor = false;
        Index tiles = 0;
        Vector<Warning> warnings;
    };

    std::uint64_t stamp = 0;        ///< Of the plan.
    std::uint64_t input_digest = 0; ///< Of all that the tiles depend on.
    Point region;                   ///< Its column and row.
    Vector<Side> sides;

    [[nodiscard]] Vector<std::byte> to_payload() const;
    static Result<RegionHead> from_payload(std::span<const std::byte> payload);
};

/// A region's file that is open.
struct RegionFile {
    std::shared_ptr<OpenFile> file;
    RegionHead head;
    Vector<ChunkPlace> tiles;

    /// Errors name the file. Damage within a tile shows only once that is read.
    static Result<RegionFile> open(const FilePath& name);
    /// The payload of a tile, which lies in `room`.
    [[nodiscard]] Result<std::span<const std::byte>> read(Index tile, Vector<std::byte>& room) const;
};

} // namespace wend::detail
