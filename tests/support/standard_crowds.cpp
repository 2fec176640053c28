#include "support/standard_crowds.hpp"

#include "support/shapes.hpp"
#include "support/vectors.hpp"

namespace wend::test {
namespace {

CrowdTrial trial_on(const std::string& name, const Floor& floor, double seconds) {
    return {.name = name, .surface = *surface_from_floor(floor), .seconds = seconds};
}

/// From x = `first` to `last`, with an opening of this width in the middle.
Floor with_opening(Vec2 min, Vec2 max, double first, double last, double width) {
    return {{rectangle(min, max)},
            {rectangle({first, min.y}, {last, -width / 2}), rectangle({first, width / 2}, {last, max.y})}};
}

/// A block whose front rank, at x = `front`, goes furthest, to `goal`.
void add_block(CrowdTrial& trial, int ranks, int files, double front, double goal) {
    const double back = front < 0 ? -1 : 1;
    for (int rank = 0; rank < ranks; ++rank) {
        for (int file = 0; file < files; ++file) {
            const double across = file - ((files - 1) / 2.0);
            trial.members.push_back({{.position = {front + (back * 1.2 * rank), 0, 1.2 * across}},
                                     Vec3{goal + (back * 2.5 * rank), 0, 2.5 * across}});
        }
    }
}

CrowdTrial ring_of(const std::string& name, int agents, double radius, double half_floor, double seconds) {
    CrowdTrial trial = trial_on(name, {{rectangle({-half_floor, -half_floor}, {half_floor, half_floor})}}, seconds);
    for (int i = 0; i < agents; ++i) {
        const Vec3 place = lift(heading(360.0 * i / agents) * radius);
        trial.members.push_back({{.position = place}, place * -1});
    }
    return trial;
}

CrowdTrial both_ways(CrowdTrial trial, int ranks, double front, double goal) {
    add_block(trial, ranks, 5, -front, goal);
    add_block(trial, ranks, 5, front, -goal);
    return trial;
}

CrowdTrial door() {
    CrowdTrial trial = trial_on("door", with_opening({-20, -28}, {38, 28}, 0, 1, 2), 150);
    add_block(trial, 10, 20, -3, 32.5);
    return trial;
}

CrowdTrial gather() {
    CrowdTrial trial = trial_on("gather", {{rectangle({-50, -30}, {30, 30})}}, 60);
    trial.arrival_distance = 7;
    for (int rank = 0; rank < 10; ++rank) {
        for (int file = 0; file < 10; ++file) {
            trial.members.push_back({{.position = {-11 - (2.0 * rank), 0, (2.0 * file) - 9}}, Vec3{10, 0, 0}});
        }
    }
    return trial;
}

CrowdTrial push_through() {
    CrowdTrial trial = trial_on("push_through", {{rectangle({-15, -5.6}, {15, 5.6})}}, 30);
    trial.members.push_back({{.position = {-10, 0, 0}}, Vec3{10, 0, 0}});
    for (int rank = 0; rank < 5; ++rank) {
        for (int file = 0; file < 10; ++file) {
            trial.members.push_back(
                {{.position = {0.91 * (rank - 2), 0, (1.05 * (file + (0.5 * (rank % 2)))) - 4.9875}}});
        }
    }
    return trial;
}

} // namespace

std::vector<StandardCrowd> standard_crowds() {
    return {{ring_of("head_on", 2, 10, 20, 15), 7},
            {ring_of("circle", 100, 25, 40, 60), 30},
            {both_ways(trial_on("corridor", with_opening({-50, -15}, {50, 15}, -20, 20, 6), 60), 10, 8, 47.5), 30},
            {door(), 95},
            {both_ways(trial_on("passage", with_opening({-30, -15}, {30, 15}, -2, 2, 1.6), 90), 4, 6, 20), 45},
            {gather(), 14},
            {push_through(), 10}};
}

} // namespace wend::test
