#include "base/sort.hpp"
#include "checks.hpp"

#include <algorithm>
#include <numeric>

namespace wend::test {
namespace {

TEST(Quicksort, AgreesWithTheStandardLibrary) {
    for_each_seed(300, [](Random& random) {
        std::vector<std::size_t> items(draw_index(random, 400));
        const std::size_t kinds = 1 + draw_index(random, 2 * items.size() + 1);
        std::ranges::generate(items, [&] { return draw_index(random, kinds); });
        std::sort(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(draw_index(random, items.size() + 1)));
        std::vector expected = items;
        std::ranges::sort(expected, std::greater<>{});
        detail::quicksort(items.begin(), items.end(), std::greater<>{});
        EXPECT_EQ(items, expected);
    });
}

// The adversary of McIlroy (1999) settles each item's value only once that makes a pivot as bad as can be.
TEST(Quicksort, TakesFewComparisonsOnItsWorstInput) {
    constexpr std::size_t size = 4096;
    std::vector<std::size_t> items(size);
    std::iota(items.begin(), items.end(), 0);
    std::vector values(size, size);
    std::size_t settled = 0;
    std::size_t candidate = 0;
    std::size_t comparisons = 0;
    detail::quicksort(items.begin(), items.end(), [&](std::size_t a, std::size_t b) {
        ++comparisons;
        if (values[a] == size && values[b] == size) {
            values[a == candidate ? a : b] = settled++;
        }
        for (const std::size_t item : {b, a}) {
            candidate = values[item] == size ? item : candidate;
        }
        return values[a] < values[b];
    });
    EXPECT_LT(comparisons, 5 * size * 12);
    EXPECT_TRUE(std::ranges::is_sorted(items, {}, [&](std::size_t item) { return values[item]; }));
}

} // namespace
} // namespace wend::test
