#include "geometry/yard.hpp"

namespace wend::detail {

SplitGrid::SplitGrid(Vector<Box> boxes) {
    Vector<Box> in_yard;
    for (std::size_t item = 0; item < boxes.size(); ++item) {
        if (!boxes[item].empty() && is_in_yard(boxes[item].min)) {
            in_yard.resize(boxes.size());
            std::swap(in_yard[item], boxes[item]);
        }
    }
    has_yard_ = !in_yard.empty();
    parts_ = {BoxGrid(std::move(boxes)), BoxGrid(std::move(in_yard))};
}

} // namespace wend::detail
