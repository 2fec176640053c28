#include "bake/fit.hpp"

#include "geometry/simplify.hpp"

namespace wend::detail {
namespace {

// Whether a point must stay because a portal starts, ends or turns at it.
bool is_anchor(const ContourPoint& before, const ContourPoint& point, const ContourPoint& after) {
    if (before.starts_portal && point.starts_portal) {
        return dot(point.at - before.at, after.at - point.at) <= 0;
    }
    return before.starts_portal || point.starts_portal;
}

void rotate_to_anchor(Vector<ContourPoint>& loop) {
    std::size_t start = 0;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        if (loop[i].starts_portal &&
            is_anchor(loop[(i == 0 ? loop.size() : i) - 1], loop[i], loop[(i + 1) % loop.size()])) {
            start = i;
            break;
        }
        // The furthest point in a direction that walls rarely face is a true corner.
        constexpr Vec2d odd{0.9, 0.37};
        if (!loop[i].is_guessed && dot(loop[i].at, odd) < dot(loop[start].at, odd)) {
            start = i;
        }
    }
    std::rotate(loop.begin(), loop.begin() + static_cast<std::ptrdiff_t>(start), loop.end());
}

class ContourSimplifier {
public:
    ContourSimplifier(std::span<const ContourPoint> loop, ContourTolerance tolerance, Vector<Index>& kept)
        : loop_(loop), tolerance_(tolerance), kept_(&kept) {}

    /// Keeps `first`, and the points that the wall from there to `last` needs.
    void simplify_wall(Index first, Index last) {
        list_bends(first, last);
        const Index end = count(bends_) - 1;
        const auto error = [this](Index from, Index to, Index bend) { return error_of(from, to, bend); };
        chosen_.clear();
        if (first == 0 && last + 1 == count(loop_) && end > 1) { // However small, a closed wall keeps two points.
            const Index furthest = furthest_bend();
            simplify(0, furthest, error, chosen_);
            simplify(furthest, end, error, chosen_);
        } else {
            simplify(0, end, error, chosen_);
        }
        chosen_.push_back(end);
        for (Index i = 0, previous = 0; i + 1 < count(chosen_); ++i) {
            if (i == 0 || !can_skip_between(previous, chosen_[i + 1])) {
                kept_->push_back(bends_[previous = chosen_[i]]);
            }
        }
    }

private:
    // Most points lie on a straight wall with their neighbours, and need no further thought.
    void list_bends(Index first, Index last) {
        bends_.assign(1, first);
        for (Index point = first + 1; point < last; ++point) {
            const Vec2d in = loop_[point].at - loop_[bends_.back()].at;
            const Vec2d out = loop_[point + 1].at - loop_[point].at;
            const double turn = cross(in, out);
            if (dot(in, out) < 0 || turn * turn > 1e-10 * squared(in) * squared(out) ||
                loop_[point].is_tight != loop_[point + 1].is_tight) {
                bends_.push_back(point);
            }
        }
        bends_.push_back(last);
    }

    [[nodiscard]] Index furthest_bend() const {
        const auto distance = [this](Index point) { return squared(loop_[point].at - loop_[0].at); };
        return static_cast<Index>(std::max_element(bends_.begin() + 1, bends_.end() - 1,
                                                   [&](Index a, Index b) { return distance(a) < distance(b); }) -
                                  bends_.begin());
    }

    [[nodiscard]] double error_of(Index from, Index to, Index bend) const {
        const Vec2d a = loop_[bends_[from]].at;
        const Vec2d b = loop_[bends_[to]].at;
        const ContourPoint& point = loop_[bends_[bend]];
        const double along = nearest_fraction(a, b, point.at);
        const bool is_floor_lost = cross(b - a, point.at - a) < 0 && along > 0 && along < 1;
        const double outward = point.is_tight ? 0.25 / cell_pitches : tolerance_.outward;
        const double allowed = is_floor_lost ? tolerance_.inward : outward;
        return length(mix(a, b, along) - point.at) / (point.is_guessed ? allowed + 0.5 : allowed);
    }

    // Splitting at the worst point first can leave points that turn out not to be needed.
    [[nodiscard]] bool can_skip_between(Index from, Index to) const {
        for (Index bend = from + 1; bend < to; ++bend) {
            if (error_of(from, to, bend) > 1) {
                return false;
            }
        }
        return squared(loop_[bends_[from]].at - loop_[bends_[to]].at) > 0;
    }

    std::span<const ContourPoint> loop_;
    ContourTolerance tolerance_;
    Vector<Index>* kept_;
    Vector<Index> bends_;
    Vector<Index> chosen_;
};

} // namespace

void simplify_contour(Vector<ContourPoint>& loop, ContourTolerance tolerance, Vector<Index>& kept) {
    rotate_to_anchor(loop);
    loop.push_back(loop.front());
    kept.clear();
    ContourSimplifier simplifier(loop, tolerance, kept);
    Index first = 0;
    for (Index point = 1; point < count(loop); ++point) {
        if (point + 1 < count(loop) && !is_anchor(loop[point - 1], loop[point], loop[point + 1])) {
            continue;
        }
        if (loop[first].starts_portal) {
            kept.push_back(first);
        } else {
            simplifier.simplify_wall(first, point);
        }
        first = point;
    }
    kept.push_back(first);
}

} // namespace wend::detail
