#include "shaping/clearance.hpp"

#include "base/sort.hpp"

#include <tuple>

namespace wend::detail {
namespace {

// These three are shares of the clearance. Knots go a little further, since the legs between them cut inside.
constexpr double of_knots = 1.06;
constexpr double near_enough = 0.98;
constexpr double least_gain = 0.03;

} // namespace

std::optional<Vec2d> WallKeeper::place_along(const Knot& knot, Vec2d way) {
    const double wanted = of_knots * clearance_;
    const double furthest = leeway_->room_toward(knot, knot.at() + way * (2 * wanted));
    if (furthest < 2) {
        return {};
    }
    leeway_->gather(knot, knot.at() + way * furthest, wanted);
    const auto clearance_at = [&](double out) { return leeway_->clearance_at(knot.at() + way * out); };
    const double before = clearance_at(0);
    double out = 0;
    double best = before;
    for (int halving = 3; halving <= 7; ++halving) {
        const double step = furthest / (1U << static_cast<unsigned>(halving));
        while (out >= step && clearance_at(out - step) >= best) {
            best = clearance_at(out -= step);
        }
        while (out + step < furthest && clearance_at(out + step) > best) {
            best = clearance_at(out += step);
        }
    }
    return best > before + least_gain * std::min(clearance_, 4 * best) + 2 ? std::optional(knot.at() + way * out)
                                                                           : std::nullopt;
}

std::optional<Knot> WallKeeper::pushed(const Knot& before, const Knot& knot, const Knot& after, Vec2d way) {
    if (const std::optional<Vec2d> place = place_along(knot, way)) {
        for (const double share : {1.0, 0.5, 0.25}) {
            if (const auto moved = leeway_->moved(knot, mix(knot.at(), *place, share));
                moved && leeway_->joins(before, *moved) && leeway_->joins(*moved, after)) {
                return moved;
            }
        }
    }
    return {};
}

void WallKeeper::push_knots(Vector<Knot>& knots) {
    for (std::size_t i = 1; i + 1 < knots.size(); ++i) {
        const Vec2d at = knots[i].at();
        leeway_->gather(knots[i], at, clearance_);
        const Vec2d away = leeway_->away_from_walls(at);
        if (length(away) < near_enough * clearance_) {
            const Vec2d outward = normalized(at - knots[i - 1].at()) + normalized(at - knots[i + 1].at());
            const Vec2d way = normalized(length(away) > 4 ? away : outward);
            knots[i] = pushed(knots[i - 1], knots[i], knots[i + 1], way).value_or(knots[i]);
        }
    }
}

// From an end that is close to a wall, it gets clear soon and not over the whole leg.
void WallKeeper::leave_walls(const Knot& end, const Knot& other, bool is_first, Vector<Knot>& knots) {
    const Vec2d along = normalized(other.at() - end.at());
    const std::optional<Knot> knot = length(other.at() - end.at()) > 5 * clearance_
                                         ? leeway_->moved(end, end.at() + along * (2.5 * clearance_))
                                         : std::nullopt;
    if (!knot) {
        return;
    }
    for (const Vec2d way : {left_of(along), left_of(along) * -1}) {
        leeway_->gather(*knot, knot->at(), clearance_);
        if (leeway_->clearance_at(knot->at()) >= near_enough * clearance_) {
            return;
        }
        if (const auto moved = is_first ? pushed(end, *knot, other, way) : pushed(other, *knot, end, way)) {
            knots.insert(is_first ? knots.begin() + 1 : knots.end() - 1, *moved);
            return;
        }
    }
}

std::optional<Knot> WallKeeper::knot_beside_corner(const Knot& from, const Knot& to) {
    const Vec2d left = left_of(normalized(to.at() - from.at()));
    const double margin = std::min(clearance_ / 8, length(to.at() - from.at()) / 4) + 4;
    corners_.clear();
    for (const Leeway::Wall& wall : leeway_->gather(from, to.at(), near_enough * clearance_)) {
        const Vec2d on_leg = nearest_on_segment(from.at(), to.at(), wall.from);
        const double distance = length(on_leg - wall.from);
        if (distance < near_enough * clearance_ && length(on_leg - from.at()) > margin &&
            length(on_leg - to.at()) > margin) {
            const Vec2d away = distance > 4 ? on_leg - wall.from : left_of(wall.to - wall.from);
            corners_.push_back({distance, on_leg, dot(away, left) > 0 ? left : left * -1});
        }
    }
    quicksort(corners_.begin(), corners_.end(), [](const NearCorner& a, const NearCorner& b) {
        return std::tie(a.distance, a.on_leg.x, a.on_leg.y, a.away.x, a.away.y) <
               std::tie(b.distance, b.on_leg.x, b.on_leg.y, b.away.x, b.away.y);
    });
    tried_.clear();
    for (const NearCorner& corner : corners_) {
        const auto is_beside = [&](Vec2d other) { return length(other - corner.on_leg) < corner.distance / 2; };
        if (std::any_of(tried_.begin(), tried_.end(), is_beside)) {
            continue;
        }
        tried_.push_back(corner.on_leg);
        const std::optional<Knot> knot = leeway_->moved(from, corner.on_leg);
        if (const auto moved = knot ? pushed(from, *knot, to, corner.away) : std::nullopt) {
            return moved;
        }
    }
    return {};
}

// Appends the knots after `from`.
void WallKeeper::split_leg(const Knot& from, const Knot& to, int depth) {
    constexpr int deepest = 12;
    if (const std::optional<Knot> knot = depth < deepest ? knot_beside_corner(from, to) : std::nullopt) {
        split_leg(from, *knot, depth + 1);
        split_leg(*knot, to, depth + 1);
    } else {
        done_.push_back(to);
    }
}

bool WallKeeper::is_needless(const Knot& before, const Knot& knot, const Knot& after) {
    if (!leeway_->joins(before, after)) {
        return false;
    }
    // A spike into a nook gains nothing.
    if (dot(normalized(knot.at() - before.at()), normalized(after.at() - knot.at())) < -0.5) {
        return true;
    }
    const Vec2d instead = nearest_on_segment(before.at(), after.at(), knot.at());
    leeway_->gather(knot, instead, clearance_);
    const double own = leeway_->clearance_at(knot.at());
    if (leeway_->clearance_at(instead) < near_enough * own) {
        return false;
    }
    const double without = leeway_->clearance_along(before, after, clearance_);
    return without >= near_enough * clearance_ || without >= own;
}

void WallKeeper::keep_clear(Leeway& leeway, double clearance, Vector<Knot>& knots) {
    leeway_ = &leeway;
    clearance_ = clearance;
    // A push that something beside the leg prevents succeeds once the leg has a knot there.
    for (int round = 0; round < 3; ++round) {
        push_knots(knots);
        if (round == 1) {
            leave_walls(Knot{knots[0]}, Knot{knots[1]}, true, knots);
            leave_walls(Knot{knots.back()}, Knot{knots[knots.size() - 2]}, false, knots);
        }
        done_.assign(1, knots.front());
        for (std::size_t i = 1; i < knots.size(); ++i) {
            split_leg(knots[i - 1], knots[i], 0);
        }
        std::swap(knots, done_);
    }
    done_.assign(1, knots.front());
    for (std::size_t i = 1; i < knots.size(); ++i) {
        while (done_.size() > 1 && is_needless(done_[done_.size() - 2], done_.back(), knots[i])) {
            done_.pop_back();
        }
        done_.push_back(knots[i]);
    }
    std::swap(knots, done_);
}

} // namespace wend::detail
