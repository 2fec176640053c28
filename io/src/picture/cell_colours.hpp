// The colour of each cell of a grid, and what the colours mean.
#pragma once

#include "picture/key.hpp"

namespace wend::io {

class CellColours {
public:
    CellColours(const Grid& grid, const AreaColours& areas, std::span<const SearchedCell> searched);

    [[nodiscard]] Colour of(Cell cell) const;
    /// Only what this grid and this search have.
    [[nodiscard]] std::vector<Swatch> key() const;

private:
    void survey(const CellData& data);
    void mark(std::span<const SearchedCell> searched);
    [[nodiscard]] Colour ground(const CellData& data) const;
    [[nodiscard]] std::size_t index_of(Cell cell) const;

    const Grid* grid_;
    const AreaColours* areas_;
    float lowest_ = HUGE_VALF;
    float highest_ = -HUGE_VALF;
    float cheapest_ = HUGE_VALF;
    float dearest_ = 0;
    std::vector<std::uint8_t> shades_; ///< Of each cell in the search: 0 if it has no part. Empty without a search.
    std::size_t expanded_ = 0;
    std::size_t waiting_ = 0;
};

} // namespace wend::io
