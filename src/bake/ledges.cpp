#include "bake/ledges.hpp"

#include "base/ordered.hpp"
#include "base/sort.hpp"
#include "geometry/convex.hpp"

#include <tuple>

namespace wend::detail {
namespace {

// A tile's border bends a straight outline by less than this.
constexpr double most_bend = 0.25 * cell_pitches;

Passage passage_in(const Box& box, Vec2d from, Vec2d to) {
    Passage passage;
    passage.keep_positive(from.x - box.min.x, to.x - box.min.x);
    passage.keep_positive(box.max.x - from.x, box.max.x - to.x);
    passage.keep_positive(from.y - box.min.y, to.y - box.min.y);
    passage.keep_positive(box.max.y - from.y, box.max.y - to.y);
    return passage;
}

class LedgeJoiner {
public:
    LedgeJoiner(const LinkSurface& ground, const Box& square, const LinkRules& rules)
        : ground_(&ground), square_(square), overlap_(rules.overlap()),
          view_(square.grown(floor_to_int(overlap_) + 2 * cell_pitches)) {}

    Vector<JoinedLedge> run() {
        const Boundary& boundary = ground_->boundary;
        Vector<Index> seen;
        ground_->grid.each(view_, [&](Index layer) {
            for (Index edge = boundary.begin_of(layer); edge < boundary.end_of(layer); ++edge) {
                if (is_seen(edge)) {
                    seen.push_back(edge);
                }
            }
        });
        // In an order that no numbering of layers bears on. A ring starts at its least vertex, which is a corner.
        const auto rank = [&](Index edge) {
            const BoundaryEdge& wall = boundary.edges[edge];
            return std::tuple(is_seen(wall.previous), wall.from.x, wall.from.y, edge);
        };
        quicksort(seen.begin(), seen.end(), [&](Index a, Index b) { return rank(a) < rank(b); });
        Set<Index> taken;
        for (const Index first : seen) {
            Vector<Index> chain;
            for (Index edge = first; is_seen(edge) && taken.insert(edge).second; edge = boundary.edges[edge].next) {
                chain.push_back(edge);
            }
            divide(chain);
        }
        return std::move(ledges_);
    }

private:
    [[nodiscard]] Vec2d start_of(Index edge) const { return to_vec2d(ground_->boundary.edges[edge].from); }
    [[nodiscard]] Vec2d end_of(Index edge) const { return to_vec2d(ground_->boundary.edges[edge].to); }
    [[nodiscard]] bool is_seen(Index edge) const {
        return edge != none && ground_->may_be_ledge(edge) && !passage_in(view_, start_of(edge), end_of(edge)).empty();
    }

    // At the vertex that is furthest from the chord, until all are near it (Douglas and Peucker, 1973).
    void divide(std::span<const Index> chain) {
        Vector<std::span<const Index>> parts(chain.empty() ? 0 : 1, chain);
        while (!parts.empty()) {
            const std::span<const Index> part = parts.back();
            parts.pop_back();
            const Vec2d from = start_of(part.front());
            const Vec2d to = end_of(part.back());
            // Along a stretch that is parallel to the chord, a corner is better than a tile's border.
            std::pair<double, std::size_t> best{0, 0};
            bool is_bent = false;
            for (std::size_t i = 1; i < part.size(); ++i) {
                const Vec2d vertex = start_of(part[i]);
                const double off = length(nearest_on_segment(from, to, vertex) - vertex);
                const bool is_border =
                    ground_->boundary.edges[part[i]].layer != ground_->boundary.edges[part[i - 1]].layer;
                best = std::max(best, {off + (is_border ? 0 : most_bend), i});
                is_bent = is_bent || off > most_bend;
            }
            if (is_bent) {
                parts.push_back(part.subspan(best.second));
                parts.push_back(part.first(best.second));
            } else if (length(to - from) >= cell_pitches) { // A shorter one tells too little of which way is out.
                add(part, {from, to});
            }
        }
    }

    void add(std::span<const Index> edges, const Ledge& whole) {
        // A square that has only an end of the ledge leaves it to the next, whose links reach that far.
        const double end = std::min(overlap_, whole.size / 2);
        const auto passage_between = [&](double first, double last) {
            return passage_in(square_, whole.to_lattice({first, 0}), whole.to_lattice({last, 0}));
        };
        if (passage_between(end, whole.size - end).empty()) {
            return;
        }
        const Passage own = passage_between(0, whole.size);
        const double first = std::max(own.enter * whole.size - overlap_ - cell_pitches, 0.0);
        const double last = std::min(own.leave * whole.size + overlap_ + cell_pitches, whole.size);
        const double own_first = first > 0 ? own.enter * whole.size : first;
        const double own_last = last < whole.size ? own.leave * whole.size : last;
        JoinedLedge ledge{{whole.to_lattice({first, 0}), whole.to_lattice({last, 0})},
                          {edges.begin(), edges.end()},
                          0,
                          own_first - first,
                          own_last - first};
        for (const Index edge : edges) {
            ledge.bulge = std::max(ledge.bulge, whole.from_lattice(start_of(edge)).y);
        }
        ledges_.push_back(std::move(ledge));
    }

    const LinkSurface* ground_;
    Box square_;
    double overlap_;
    Box view_;
    Vector<JoinedLedge> ledges_;
};

} // namespace

Vector<JoinedLedge> find_ledges(const LinkSurface& ground, const Box& square, const LinkRules& rules) {
    return LedgeJoiner(ground, square, rules).run();
}

} // namespace wend::detail
