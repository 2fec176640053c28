#include "grid/islands.hpp"

#include "base/assert.hpp"

namespace wend::detail {
namespace {

IslandLabels::Node node_of(std::int32_t row, Index run) { return static_cast<IslandLabels::Node>(row) << 32U | run; }

} // namespace

GridIslands::GridIslands(const BitPlane& open, Tessellation tessellation, bool across_corners)
    : tessellation_(tessellation), across_corners_(across_corners), box_(open.box()),
      rows_(static_cast<std::size_t>(open.size().y)) {
    update(open, open.box());
}

template <class Visit>
void GridIslands::each_run(std::int32_t y, std::int32_t first, std::int32_t last, const Visit& visit) const {
    if (static_cast<Index>(y) < count(rows_)) {
        for (Index run = first_reaching({first, y}); run < count(rows_[y]) && !rows_[y][run].starts_after(last);
             ++run) {
            visit(node_of(y, run));
        }
    }
}

template <class Visit> void GridIslands::each_neighbour(IslandLabels::Node node, const Visit& visit) const {
    const auto y = static_cast<std::int32_t>(node >> 32U);
    const Run run = rows_[y][static_cast<Index>(node)];
    const auto reach = [&](std::int32_t x, Heading heading) {
        return across_corners_ || (tessellation_.sides({x, y}) & only(heading)) != 0 ? x + step_of(heading).x : x;
    };
    each_run(y + 1, reach(run.first, 3), reach(run.last, 1), visit);
    each_run(y - 1, reach(run.first, 5), reach(run.last, 7), visit);
}

void GridIslands::update(const BitPlane& open, const Box& changed) {
    for (std::int32_t y = changed.min.y; y <= changed.max.y; ++y) {
        replace_runs(open, y, changed.min.x, changed.max.x);
    }
    for (const std::int32_t y : {changed.min.y - 1, changed.max.y + 1}) {
        each_run(y, changed.min.x - 1, changed.max.x + 1, [this](auto node) { labels_.note_beside(node); });
    }
    const auto begin = [this](Index island) {
        bounds_.resize(labels_.label_limit());
        bounds_[island] = {};
    };
    labels_.repair(*this, begin, [this](IslandLabels::Node node, Index island) {
        const auto y = static_cast<std::int32_t>(node >> 32U);
        const Run& run = rows_[y][static_cast<Index>(node)];
        bounds_[island].add(Box{{run.first, y}, {run.last, y}});
    });
}

// Reads anew the runs that touch these columns.
void GridIslands::replace_runs(const BitPlane& open, std::int32_t y, std::int32_t first, std::int32_t last) {
    Vector<Run>& row = rows_[y];
    const Index begin = first_reaching({first - 1, y});
    Index end = begin;
    for (; end < count(row) && !row[end].starts_after(last + 1); ++end) {
        labels_.note_removed(row[end].label);
    }
    if (begin != end) {
        first = std::min<std::int32_t>(first, row[begin].first);
        last = std::max<std::int32_t>(last, row[end - 1].last);
    }
    fresh_.clear();
    for (std::int32_t x = first; x <= last;) {
        const std::int32_t blocked = std::min(std::countr_zero(open.word(open.bit_of({x, y}))), Bits::word_bits);
        x += blocked;
        if (blocked < Bits::word_bits && x <= last) {
            const std::int32_t length = open.run<true>(open.bit_of({x, y}));
            WEND_ASSERT(length > 0 && x + length - 1 <= box_.max.x);
            labels_.note_added(node_of(y, begin + count(fresh_)));
            fresh_.push_back({static_cast<std::uint16_t>(x), static_cast<std::uint16_t>(x + length - 1), none});
            x += length;
        }
    }
    row.insert(row.erase(row.begin() + begin, row.begin() + end), fresh_.begin(), fresh_.end());
}

std::optional<Point> GridIslands::nearest(Point target, Index island, double reach) const {
    const Box bounds = island == none ? box_ : bounds_[island];
    const Point middle{std::clamp(target.x, bounds.min.x, bounds.max.x),
                       std::clamp(target.y, bounds.min.y, bounds.max.y)};
    std::optional<Point> best;
    double least = reach * reach;
    // False once runs further out can't be nearer. Of hexagons, the nearest may be beside the nearest column.
    const auto offer = [&](std::int32_t y, std::int32_t first, std::int32_t last, bool counts) {
        bool may_be_nearer = false;
        const std::int32_t column = std::clamp(target.x, first, last);
        for (Point cell{std::max(column - 1, first), y}; cell.x <= std::min(column + 1, last); ++cell.x) {
            const double distance = tessellation_.squared_distance(target, cell);
            may_be_nearer = may_be_nearer || std::sqrt(distance) < std::sqrt(least) + 1;
            if (counts && (distance < least || (distance == least && best && cell < *best))) {
                least = distance;
                best = cell;
            }
        }
        return may_be_nearer;
    };
    const auto search_row = [&](std::int32_t y) {
        const auto offer_run = [&](const Run& run) {
            return !run.ends_before(bounds.min.x) && !run.starts_after(bounds.max.x) &&
                   offer(y, run.first, run.last, island == none || run.label == island);
        };
        if (y < bounds.min.y || y > bounds.max.y || !offer(y, bounds.min.x, bounds.max.x, false)) {
            return false;
        }
        const auto nearest_run = rows_[y].begin() + first_reaching({middle.x, y});
        for (auto run = nearest_run; run != rows_[y].end() && offer_run(*run);) {
            ++run;
        }
        for (auto run = nearest_run; run != rows_[y].begin() && offer_run(run[-1]);) {
            --run;
        }
        return true;
    };

    for (std::int32_t away = 0;; ++away) {
        const bool goes_on_below = search_row(middle.y - away);
        if (!search_row(middle.y + away + 1) && !goes_on_below) {
            return best;
        }
    }
}

} // namespace wend::detail
