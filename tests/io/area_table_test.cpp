#include "core/checks.hpp"
#include "io/expectations.hpp"
#include "support/draws.hpp"

#include <wend/io/area_table.hpp>
#include <wend/io/outlines.hpp>

#include <algorithm>

namespace wend::test {
namespace {

io::SceneArea square_patch(std::string name, double cost, Vec2 low, double side) {
    return {.name = std::move(name),
            .cost = cost,
            .volume = {{low, {low.x + side, low.y}, {low.x + side, low.y + side}, {low.x, low.y + side}}}};
}

/// Infinite if it is excluded.
double price_in(const Filter& filter, Area area) {
    const auto found = std::ranges::find(filter.costs, area, &AreaCost::area);
    if (std::ranges::count(filter.excluded, area) > 0) {
        return std::numeric_limits<double>::infinity();
    }
    return found == filter.costs.end() ? 1 : found->cost;
}

TEST(AreaTable, TheHighestNumberAtAPointHasTheCostOfTheLastPatchThere) {
    for_each_seed(10, [](Random& random) {
        io::Scene scene;
        for (int i = 0; i < 600; ++i) {
            const double cost = draw_from(random, std::array{0.5, 1.0, 3.0, 8.0});
            scene.areas.push_back(square_patch("patch" + std::to_string(i), cost, draw_point(random, 0, 100), 7));
        }
        const io::AreaSet level{0b1010'0110};
        const auto table = io::attempt([&] { return io::AreaTable::make(scene, level); });
        ASSERT_TRUE(accepted(table));
        const Filter filter = table->filter();
        for (int probe = 0; probe < 300; ++probe) {
            const Vec2 point = draw_point(random, 0, 100);
            Area highest = 0;
            double last = 1;
            for (std::size_t i = 0; i < scene.areas.size(); ++i) {
                const Outline& square = scene.areas[i].volume.outline;
                if (point.x > square[0].x && point.x < square[2].x && point.y > square[0].y && point.y < square[2].y) {
                    highest = std::max(highest, table->number_of(i));
                    last = scene.areas[i].cost;
                }
            }
            ASSERT_EQ(price_in(filter, highest), last);
            ASSERT_FALSE(level[highest]);
        }
    });
}

TEST(AreaTable, RulesPickOutOneNameAmongThoseOfOneCost) {
    io::Scene scene{.agents = {{.rules = {{"bog"}, {"lake", 2}}}},
                    .areas = {square_patch("mud", 5, {0, 0}, 1),
                              square_patch("bog", 5, {2, 0}, 1),
                              square_patch("fen", 5, {4, 0}, 1),
                              {.name = "lake", .excluded = true, .number = 1}}};
    const auto table =
        io::attempt([&] { return io::AreaTable::make(scene, {}, std::vector<io::AreaRule>{{"fen", 7}, {"2", 3}}); });
    ASSERT_TRUE(accepted(table));
    const auto prices = [&](const Filter& filter) {
        return std::vector{price_in(filter, table->number_of(0)), price_in(filter, table->number_of(1)),
                           price_in(filter, table->number_of(2)), price_in(filter, 1), price_in(filter, 2)};
    };
    constexpr double never = std::numeric_limits<double>::infinity();
    EXPECT_EQ(prices(table->filter()), (std::vector<double>{5, 5, 7, never, 3}));
    EXPECT_EQ(prices(table->filter(scene.agents[0].rules)), (std::vector<double>{5, never, 7, 2, 3}));
}

TEST(AreaTable, OnlyPatchesThatAreThereAtOnceUseUpNumbers) {
    io::Scene scene;
    for (std::size_t i = 0; i < 300; ++i) {
        scene.areas.push_back(square_patch("coat", i % 2 == 0 ? 2 : 3, {0, 0}, 1));
    }
    EXPECT_TRUE(refused(io::attempt([&] { return io::AreaTable::make(scene, {}); }), "more than the 255 numbers"));
    for (std::size_t i = 0; i < scene.areas.size(); ++i) {
        scene.areas[i].is_there_at_first = false;
        for (const auto kind : {io::SceneChange::Kind::add, io::SceneChange::Kind::remove}) {
            scene.timeline.push_back({.kind = kind, .thing = io::SceneChange::Thing::area, .index = i});
        }
    }
    EXPECT_TRUE(accepted(io::attempt([&] { return io::AreaTable::make(scene, {}); })));
}

TEST(Outlines, HoldTheCellsWhoseCentresLieWithin) {
    for_each_seed(20, [](Random& random) {
        const auto shape = static_cast<CellShape>(draw_index(random, 5));
        const Grid grid =
            *Grid::filled({.columns = 12, .rows = 9, .cell_size = 2, .origin = {-3, 1, 4}, .shape = shape});
        const Vec2 low = draw_point(random, -8, 20);
        std::vector<Cell> expected;
        for (std::int32_t cell = 0; cell < 12 * 9; ++cell) {
            const Vec3 at = grid.centre({cell % 12, cell / 12});
            if (at.x > low.x && at.z > low.y && (at.x - low.x) + (at.z - low.y) < 13) {
                expected.push_back({cell % 12, cell / 12});
            }
        }
        const Outline triangle{low, {low.x, low.y + 13}, {low.x + 13, low.y}};
        EXPECT_TRUE(io::cells_within(grid, {triangle}) == expected);
        EXPECT_TRUE(io::cells_within(grid, {.outline = triangle, .bottom = 1.5}).empty());
    });
}

} // namespace
} // namespace wend::test
