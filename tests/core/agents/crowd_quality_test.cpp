// Whole crowds, measured from their positions: they arrive, keep apart, don't jitter and come to rest.
#include "checks.hpp"
#include "support/random_crowds.hpp"
#include "support/standard_crowds.hpp"

#include <gtest/gtest.h>

namespace wend::test {
namespace {

void expect_a_good_crowd(const CrowdMeasures& measures, double most_reversals) {
    EXPECT_EQ(measures.missing, 0U);
    EXPECT_EQ(measures.unfinished, 0U);
    EXPECT_LE(measures.deepest_overlap, 0.05);
    EXPECT_LE(measures.reversals, most_reversals);
    EXPECT_LE(measures.top_speed, 1.01);
    EXPECT_EQ(measures.speed_at_end, 0);
}

class StandardCrowds : public testing::TestWithParam<int> {};

TEST_P(StandardCrowds, KeepTheirLimits) {
    const auto [trial, most_seconds] = standard_crowds().at(GetParam());
    SCOPED_TRACE(trial.name);
    const CrowdMeasures measures = play(trial);
    expect_a_good_crowd(measures, 0.15);
    EXPECT_LE(measures.last_arrival, most_seconds);
}

INSTANTIATE_TEST_SUITE_P(All, StandardCrowds, testing::Range(0, 7));

class RandomCrowds : public testing::TestWithParam<CrowdKind> {};

TEST_P(RandomCrowds, ArriveKeepApartAndComeToRest) {
    for_each_seed(4, [](Random& random) {
        random.state += static_cast<std::uint64_t>(GetParam()) << 32U;
        const CrowdTrial trial = random_crowd(GetParam(), 50, random);
        SCOPED_TRACE(trial.name);
        expect_a_good_crowd(play(trial), 0.5);
    });
}

INSTANTIATE_TEST_SUITE_P(Kinds, RandomCrowds, testing::ValuesIn(crowd_kinds));

} // namespace
} // namespace wend::test
