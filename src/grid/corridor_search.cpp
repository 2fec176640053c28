#include "grid/corridor_search.hpp"

namespace wend::detail {
namespace {

constexpr std::int32_t page_side = 2 * Corridor::block;
constexpr Index cells_in_page = page_side * page_side;
constexpr Index own_page = 4; // Among those around.

constexpr Index place_in_page(std::int32_t x, std::int32_t y) {
    return static_cast<Index>(y % page_side * page_side + x % page_side);
}

struct PageStep {
    std::uint8_t page = 0;
    std::uint8_t cell = 0;
};

constexpr auto page_steps = [] {
    std::array<std::array<PageStep, 8>, cells_in_page> steps{};
    for (std::int32_t cell = 0; cell < page_side * page_side; ++cell) {
        for (Heading heading = 0; heading < 8; ++heading) {
            const std::int32_t x = page_side + cell % page_side + unit_steps[heading].x;
            const std::int32_t y = page_side + cell / page_side + unit_steps[heading].y;
            steps[cell][heading] = {static_cast<std::uint8_t>(y / page_side * 3 + x / page_side),
                                    static_cast<std::uint8_t>(place_in_page(x, y))};
        }
    }
    return steps;
}();

} // namespace

// Returns its first node.
Index CorridorSearch::page_at(const CellGraph& graph, Point place) {
    const Box grid = graph.cells().box();
    const Point corner = place * page_side;
    if (!grid.holds(corner)) {
        return 0;
    }
    const auto number = static_cast<Index>(place.y * (grid.max.x / page_side + 1) + place.x);
    if (const Index known = page_numbers_.find(number); known != none) {
        return known;
    }
    Index first = 0;
    for (std::int32_t part = 0; part < 4; ++part) {
        const Point block = corner + Point{part % 2, part / 2} * Corridor::block;
        if (!grid.holds(block) || !corridor_.holds(block)) {
            continue;
        }
        if (first == 0) {
            first = count(nodes_);
            nodes_.resize(nodes_.size() + cells_in_page);
            pages_.push_back({place});
        }
        each_cell(Box{block, block + Point{1, 1} * (Corridor::block - 1)}.within(grid), [&](Point cell) {
            if (graph.is_walkable(cell)) {
                nodes_[first + place_in_page(cell.x, cell.y)] = {infinity, static_cast<float>(graph.cell_cost(cell)),
                                                                 static_cast<std::uint8_t>(graph.headings_from(cell))};
            }
        });
    }
    return page_numbers_[number] = first;
}

Index CorridorSearch::node_at(const CellGraph& graph, Point cell) {
    return page_at(graph, cluster_at(cell, page_side)) + place_in_page(cell.x, cell.y);
}

WEND_INLINE void CorridorSearch::push(Index node) {
    nodes_[node].is_open = true;
    if (const double ahead = (nodes_[node].cost - bucket_start_) * per_width_; ahead < buckets) {
        buckets_[(bucket_ + static_cast<Index>(std::max(ahead, 0.0))) % buckets].emplace_back(node);
    } else {
        later_.push({nodes_[node].cost, node});
    }
}

void CorridorSearch::begin(const CellGraph& graph, std::span<const Point> route) {
    corridor_.lay(graph.cells().box(), route);
    page_numbers_.clear();
    pages_.assign(1, {});
    nodes_.assign(cells_in_page, {});
    for (Vector<Index>& bucket : buckets_) {
        bucket.clear();
    }
    later_.clear();
    bucket_ = 0;
    taken_ = 0;
    bucket_start_ = 0;
    expanded_ = 0;
    bucket_width_ = infinity;
    for (const Point cell : route) {
        bucket_width_ = std::min(bucket_width_, graph.cell_cost(cell) * straight_length);
    }
    per_width_ = 1 / bucket_width_;
    start_cell_ = route.front();
    goal_cell_ = route.back();
    goal_ = node_at(graph, goal_cell_);
    const Index start = node_at(graph, start_cell_);
    nodes_[start].cost = 0;
    push(start);
}

WEND_INLINE void CorridorSearch::expand(const CellGraph& graph, Index node) {
    if (const Index page = node / cells_in_page; pages_[page].around[own_page] == 0) {
        for (std::int32_t side = 0; side < 9; ++side) {
            const Index first = page_at(graph, pages_[page].place + Point{side % 3 - 1, side / 3 - 1});
            pages_[page].around[side] = first;
        }
    }
    const Node own = nodes_[node];
    const std::array<Index, 9>& around = pages_[node / cells_in_page].around;
    std::array<Index, 8> nexts{};
    std::array<double, 8> costs{};
    Headings better = 0;
    for (Heading heading = 0; heading < 8; ++heading) { // It has no branch to mispredict.
        const PageStep step = page_steps[node % cells_in_page][heading];
        const Node& next = nodes_[nexts[heading] = around[step.page] + step.cell];
        costs[heading] = own.cost + graph.cost_between(own.cell_cost, next.cell_cost, heading);
        better |= static_cast<Headings>(costs[heading] < next.cost) << heading;
    }
    each_bit(better & own.steps, [&](Heading heading) {
        nodes_[nexts[heading]].cost = costs[heading];
        nodes_[nexts[heading]].heading = static_cast<std::uint8_t>(heading);
        push(nexts[heading]);
    });
    ++expanded_;
}

// False if nothing that is left could lead to a cheaper way.
bool CorridorSearch::open_next_bucket() {
    buckets_[bucket_].clear();
    taken_ = 0;
    bucket_ = (bucket_ + 1) % buckets;
    bucket_start_ += bucket_width_;
    if (std::all_of(buckets_.begin(), buckets_.end(), [](const Vector<Index>& bucket) { return bucket.empty(); })) {
        if (later_.empty()) {
            return false;
        }
        bucket_start_ = later_.least().priority();
    }
    while (!later_.empty() && later_.least().priority() <= bucket_start_ + bucket_width_) {
        buckets_[bucket_].push_back(later_.pop().item());
    }
    return bucket_start_ <= nodes_[goal_].cost;
}

bool CorridorSearch::advance(const CellGraph& graph, std::uint64_t pause) {
    while (effort() < pause) {
        if (taken_ == buckets_[bucket_].size()) {
            if (!open_next_bucket()) {
                return true;
            }
        } else if (const Index node = buckets_[bucket_][taken_++]; std::exchange(nodes_[node].is_open, false)) {
            expand(graph, node);
        }
    }
    return false;
}

void CorridorSearch::write(Vector<Point>& route) const {
    route.assign(nodes_[goal_].cost < infinity ? 1 : 0, goal_cell_);
    for (Index node = goal_; !route.empty() && route.back() != start_cell_;) {
        const Heading back = (nodes_[node].heading + 4U) % 8;
        route.push_back(route.back() + step_of(back));
        const PageStep step = page_steps[node % cells_in_page][back];
        node = pages_[node / cells_in_page].around[step.page] + step.cell;
    }
    std::reverse(route.begin(), route.end());
}

} // namespace wend::detail
