// The cheapest way within a Corridor, which no cell outside that has any say in.
//
// Across a corridor an estimate saves little, so this is Dijkstra's search with its queue in buckets about one step
// wide, each left unsorted (Meyer and Sanders, 2003). Cells are copied into pages as it comes to them.
#pragma once

#include "base/index_map.hpp"
#include "grid/corridor.hpp"

namespace wend::detail {

/// Working memory for one search at a time.
class CorridorSearch {
public:
    /// The route has its ends too, and all its cells are walkable.
    void begin(const CellGraph& graph, std::span<const Point> route);
    /// Goes on until `effort` has reached `pause`. True if it has ended.
    bool advance(const CellGraph& graph, std::uint64_t pause);
    /// Every cell from the start to the goal; none if the corridor doesn't lead there.
    void write(Vector<Point>& route) const;

    [[nodiscard]] std::uint64_t expanded() const { return expanded_; }
    /// In the unit of a world's budget.
    [[nodiscard]] std::uint64_t effort() const { return expanded_ / cells_in_effort; }

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(corridor_, page_numbers_, pages_, nodes_, buckets_, later_);
    }

private:
    static constexpr std::uint64_t cells_in_effort = 2;
    static constexpr Index buckets = 16;

    struct Node {
        double cost = -infinity; ///< So nothing improves on a cell that is closed or outside.
        float cell_cost = 0;
        std::uint8_t steps = 0;   ///< Headings.
        std::uint8_t heading = 0; ///< Of the last step to it.
        bool is_open = false;
    };

    struct Page {
        Point place;
        std::array<Index, 9> around{}; ///< Their first nodes, once a cell of this one has been expanded.
    };

    Index page_at(const CellGraph& graph, Point place);
    Index node_at(const CellGraph& graph, Point cell);

    void push(Index node);
    void expand(const CellGraph& graph, Index node);
    bool open_next_bucket();

    Corridor corridor_;
    IndexMap page_numbers_;
    Vector<Page> pages_; ///< The first stands for all that are outside.
    Vector<Node> nodes_;
    Point start_cell_;
    Point goal_cell_;
    Index goal_ = none;

    std::array<Vector<Index>, buckets> buckets_; ///< A ring.
    MinHeap<PreciseKey> later_;                  ///< Beyond the ring.
    Index bucket_ = 0;
    std::size_t taken_ = 0; ///< From that.
    double bucket_start_ = 0;
    double bucket_width_ = 1;
    double per_width_ = 1;
    std::uint64_t expanded_ = 0;
};

} // namespace wend::detail
