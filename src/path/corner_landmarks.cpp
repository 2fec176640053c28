#include "path/corner_landmarks.hpp"

#include "base/assert.hpp"
#include "base/checks.hpp"
#include "base/heap.hpp"

namespace wend::detail {
namespace {

constexpr double most_steps = 16'000; // The sum of two still fits.
constexpr std::size_t fewest_corners = 2 * CornerLandmarks::number;

// Dijkstra's search, over one part of the graph at a time.
class PartSurveyor {
public:
    explicit PartSurveyor(const VisibilityGraph& graph) : graph_(&graph), distances_(graph.corners(), infinity) {}

    void survey_from(Index source) {
        for (const Index corner : part_) {
            distances_[corner] = infinity;
        }
        part_.clear();
        reach(source, 0);
        while (!queue_.empty()) {
            if (const PreciseKey key = queue_.pop(); distances_[key.item()] == key.priority()) {
                WEND_ASSERT(part_.empty() || distances_[part_.back()] <= key.priority());
                part_.push_back(key.item());
                for (const VisibilityGraph::Leg& leg : graph_->legs_from_corner(key.item())) {
                    reach(corner_of(leg.to), key.priority() + leg.length);
                }
            }
        }
    }

    /// Nearest first.
    [[nodiscard]] const Vector<Index>& part() const { return part_; }
    [[nodiscard]] double distance(Index corner) const { return distances_[corner]; }

private:
    void reach(Index corner, double distance) {
        if (distance < distances_[corner]) {
            distances_[corner] = distance;
            queue_.push({distance, corner});
        }
    }

    const VisibilityGraph* graph_;
    Vector<double> distances_;
    Vector<Index> part_;
    MinHeap<PreciseKey> queue_;
};

} // namespace

// Each landmark is the corner that is furthest from those before it.
CornerLandmarks::CornerLandmarks(const VisibilityGraph& graph)
    : parts_(graph.corners(), none), distances_(graph.corners()) {
    PartSurveyor surveyor(graph);
    Vector<Index> first_landmarks;
    Vector<bool> is_seen(graph.corners());
    for (Index first = 0; first < graph.corners(); ++first) {
        if (is_seen[first]) {
            continue;
        }
        surveyor.survey_from(first);
        for (const Index corner : surveyor.part()) {
            is_seen[corner] = true;
        }
        if (surveyor.part().size() >= fewest_corners) {
            first_landmarks.push_back(surveyor.part().back());
            step_ = std::max(step_, 2 * surveyor.distance(first_landmarks.back()) / most_steps);
        }
    }
    Vector<double> to_nearest(graph.corners(), infinity);
    for (const Index first : first_landmarks) {
        Index furthest = first;
        for (std::size_t landmark = 0; landmark < number; ++landmark) {
            surveyor.survey_from(furthest);
            for (const Index corner : surveyor.part()) {
                parts_[corner] = first;
                distances_[corner][landmark] =
                    static_cast<std::int16_t>(std::min(surveyor.distance(corner) / step_, most_steps));
                to_nearest[corner] = std::min(to_nearest[corner], surveyor.distance(corner));
                furthest = to_nearest[corner] > to_nearest[furthest] ? corner : furthest;
            }
        }
    }
}

void CornerLandmarks::add_to(Aim& aim, Index corner, double to_goal) const {
    if (aim.part == none && parts_[corner] != none) {
        aim.part = parts_[corner];
        aim.least.fill(static_cast<std::int16_t>(2 * most_steps));
        aim.most.fill(static_cast<std::int16_t>(-most_steps));
    }
    if (parts_[corner] == aim.part) {
        const auto steps = static_cast<std::int16_t>(std::min(to_goal / step_, most_steps));
        for (std::size_t i = 0; i != number; ++i) {
            aim.least[i] = std::min(aim.least[i], static_cast<std::int16_t>(distances_[corner][i] + steps));
            aim.most[i] = std::max(aim.most[i], static_cast<std::int16_t>(distances_[corner][i] - steps));
        }
    }
}

} // namespace wend::detail
