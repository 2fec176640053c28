// A flat town of any size, with two long walls that force far trips into a zigzag. Y is up, and lengths are metres.
#pragma once

#include <wend/wend.hpp>

namespace wend::test {

/// A block of 4 to 8 m every 13 m, shifted by up to 3. The walls are at a third and at two thirds of the side, and each
/// leaves a tenth of it open, at opposite ends.
Floor walled_town(double side, std::uint64_t seed = 1);

/// The ground, and a tall box on each hole, which must be a rectangle along the axes.
Triangles triangles_of_town(const Floor& town);

} // namespace wend::test
