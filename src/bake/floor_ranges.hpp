// The lowest and highest floor in each block of samples, which shows at once that most triangles are in no one's way.
#pragma once

#include "bake/floors.hpp"

namespace wend::detail {

class FloorRanges {
public:
    void find(const Floors& floors, const Window& window);
    /// Of the floors at the corners of the cells, or wider. Upside down if there are none.
    [[nodiscard]] HeightRange round(const Box& cells) const;

private:
    static constexpr std::int32_t block_samples = 4;

    std::int32_t columns_ = 0;
    Vector<HeightRange> blocks_;
    Vector<float> lows_; ///< By column, over one row of blocks.
    Vector<float> highs_;
};

} // namespace wend::detail
