#include "grid/prepared_search.hpp"

#include "base/assert.hpp"

namespace wend::detail {

bool PreparedSearch::run(const PreparedGrid& prepared, Point start, Point goal, Length longest, Vector<Point>& trail) {
    begin(prepared, goal);
    if (goal_sight_.is_open_from(start)) {
        trail = {goal, start};
        return true;
    }
    Index last = none;
    switch (landmarks_->number()) {
    case 0:
        last = search<0>(start, longest);
        break;
    case 4:
        last = search<4>(start, longest);
        break;
    case 8:
        last = search<8>(start, longest);
        break;
    case 12:
        last = search<12>(start, longest);
        break;
    default:
        last = search<Landmarks::most>(start, longest);
    }
    trail.assign(1, goal);
    for (Index corner = last; corner != none; corner = arrivals_[corner].parent) {
        trail.push_back(graph_->map().cell(corner));
    }
    trail.push_back(start);
    return last != none;
}

void PreparedSearch::begin(const PreparedGrid& prepared, Point goal) {
    constexpr Length above_any_length = 2 * GridLayout::max_cells * straight_length;
    prepared_ = &prepared;
    graph_ = &prepared.graph();
    landmarks_ = &prepared.landmarks();
    goal_ = goal;
    goal_sight_ = GoalSight(graph_->map().open(), graph_->jump_map(), graph_->stepping(), goal);
    work_ = 0;
    queue_.clear();
    if (base_ < above_any_length) {
        arrivals_.clear();
        base_ = std::numeric_limits<Length>::max();
    }
    base_ -= above_any_length;
    arrivals_.resize(std::max(count(arrivals_), graph_->map().corners()));
}

template <Index LandmarkCount> void PreparedSearch::measure_goal() {
    const CornerMap& map = graph_->map();
    prepared_->find_exits(goal_, exits_);
    Landmarks::Distances distances;
    distances.fill(Landmarks::farthest);
    for (const Point exit : exits_) {
        landmarks_->lower<LandmarkCount>(distances, map.corner_at(map.open().bit_of(exit)),
                                         graph_->stepping().distance(goal_ - exit));
    }
    goal_distances_ = distances;
}

// Returns the last corner of the path, or none.
template <Index LandmarkCount> Index PreparedSearch::search(Point start, Length longest) {
    const CornerMap& map = graph_->map();
    measure_goal<LandmarkCount>();
    graph_->find_first_jumps(start, first_jumps_);
    take<LandmarkCount>(first_jumps_, none, start, base_);
    while (!queue_.empty()) {
        const Index corner = queue_.pop();
        if (queue_.priority() > longest) {
            break;
        }
        if (Arrival& arrival = arrivals_[corner]; std::exchange(arrival.is_waiting, false)) {
            ++work_;
            if (arrival.may_see_goal && goal_sight_.is_open_from(map.cell(corner))) {
                return corner;
            }
            take<LandmarkCount>(graph_->jumps_after(corner, arrival.heading), corner, map.cell(corner), arrival.mark);
        }
    }
    return none;
}

template <Index LandmarkCount>
void PreparedSearch::take(std::span<const Jump> jumps, Index parent, Point from, Length mark) {
    const Stepping stepping = graph_->stepping();
    for (const Jump jump : jumps) {
        const Point cell = graph_->map().cell(jump.to());
        const Length reached = mark + stepping.distance(cell - from);
        WEND_ASSERT(reached >= base_);
        Arrival& arrival = arrivals_[jump.to()];
        if (reached >= arrival.mark) {
            continue;
        }
        // Even a jump that can't go on shows that longer ways to its corner are no shortest paths.
        arrival = {reached, parent, static_cast<std::uint8_t>(jump.heading())};
        const bool faces_goal = goal_sight_.may_be_open_from(cell);
        if (jump.goes_on() || faces_goal) {
            const Length straight = stepping.distance(goal_ - cell);
            const Length bound = landmarks_->bound<LandmarkCount>(jump.to(), goal_distances_);
            arrival.may_see_goal = faces_goal && bound <= straight;
            arrival.is_waiting = jump.goes_on() || arrival.may_see_goal;
            if (arrival.is_waiting) {
                queue_.push(reached - base_ + std::max(straight, bound), jump.to());
            }
        }
    }
}

} // namespace wend::detail
