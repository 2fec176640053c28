#include "shaping/rounding.hpp"

namespace wend::detail {
namespace {

struct Elbow {
    Vec2d in;
    Vec2d out;

    Elbow(const Knot& before, const Knot& knot, const Knot& after)
        : in(normalized(knot.at() - before.at())), out(normalized(after.at() - knot.at())) {}

    /// From the corner to each end of an arc of radius 1.
    [[nodiscard]] double tangent() const { return length(in - out) / std::max(length(in + out), 0.01); }
    /// And to its middle.
    [[nodiscard]] double depth() const { return length(Vec2d{1, tangent()}) - 1; }
    [[nodiscard]] Vec2d outward() const { return normalized(in - out); }
};

double tangent_at(std::span<const Knot> knots, std::size_t corner) {
    return corner == 0 || corner + 1 == knots.size()
               ? 0
               : Elbow(knots[corner - 1], knots[corner], knots[corner + 1]).tangent();
}

} // namespace

bool CornerRounder::is_clear(const Knot& from, const Knot& to, double clearance) {
    return leeway_->joins(from, to) && (clearance == 0 || leeway_->clearance_along(from, to, clearance) >= clearance);
}

// The knot moved to that place, if its legs lose nothing by it.
std::optional<Knot> CornerRounder::corner_at(const Knot& before, const Knot& knot, const Knot& after, Vec2d place) {
    const std::optional<Knot> moved = leeway_->moved(knot, place);
    if (!moved) {
        return {};
    }
    leeway_->gather(*moved, place, knot.clearance);
    const bool is_good = leeway_->clearance_at(place) >= knot.clearance &&
                         is_clear(before, *moved, std::min(before.clearance, knot.clearance)) &&
                         is_clear(*moved, after, std::min(after.clearance, knot.clearance));
    return is_good ? moved : std::nullopt;
}

void CornerRounder::merge_bends(Vector<Knot>& knots) {
    constexpr double sharpest = -0.35; // The cosine of the whole turn.
    done_.clear();
    for (const Knot& next : knots) {
        while (done_.size() >= 3) {
            const auto [before, first, second] = std::array{done_.end()[-3], done_.end()[-2], done_.back()};
            const Elbow one(before, first, second);
            const Elbow other(first, second, next);
            const Vec2d between = second.at() - first.at();
            if (cross(one.in, one.out) * cross(other.in, other.out) <= 0 || dot(one.in, other.out) < sharpest ||
                cross(one.in, one.out) * cross(one.in, other.out) <= 0 ||
                length(between) >= radius_ * (one.tangent() + other.tangent())) {
                break;
            }
            const Vec2d place = first.at() + one.in * (cross(between, other.out) / cross(one.in, other.out));
            const auto merged =
                corner_at(before, {first.spot, first.height, std::min(first.clearance, second.clearance)}, next, place);
            if (!merged) {
                break;
            }
            done_.pop_back();
            done_.back() = *merged;
        }
        done_.push_back(next);
    }
    std::swap(knots, done_);
}

// Two arcs share the leg between them.
double CornerRounder::radius_at(std::span<const Knot> knots, std::size_t corner) const {
    double radius = radius_;
    for (const std::size_t other : {corner - 1, corner + 1}) {
        const double tangents = std::max(tangent_at(knots, corner) + tangent_at(knots, other), 1e-9);
        radius = std::min(radius, length(knots[other].at() - knots[corner].at()) / tangents);
    }
    return radius;
}

void CornerRounder::make_room(Vector<Knot>& knots) {
    constexpr double for_chords = 0.02;
    for (std::size_t i = 1; i + 1 < knots.size(); ++i) {
        const Knot& knot = knots[i];
        const Elbow bend(knots[i - 1], knot, knots[i + 1]);
        const double needed = radius_at(knots, i) * (bend.depth() * 1.05 + for_chords) + 1.05 * knot.clearance;
        const double lacking = needed - leeway_->room_toward(knot, knot.at() - bend.outward() * needed);
        for (const double share : {1.0, 0.6, 0.3}) {
            if (const auto moved = lacking > 2 ? corner_at(knots[i - 1], knot, knots[i + 1],
                                                           knot.at() + bend.outward() * (lacking * share))
                                               : std::nullopt) {
                knots[i] = *moved;
                break;
            }
        }
    }
}

// `from` and `to` are measured from the centre. It appends the knots after the first.
bool CornerRounder::add_chords(Vec2d centre, Vec2d from, Vec2d to, double clearance) {
    constexpr double cosine_of_widest = 0.95;
    if (dot(from, to) < cosine_of_widest * squared(from) && length(to - from) > cell_pitches / 4.0) {
        const Vec2d middle = normalized(from + to) * length(from);
        return add_chords(centre, from, middle, clearance) && add_chords(centre, middle, to, clearance);
    }
    const std::optional<Knot> knot = leeway_->moved(done_.back(), centre + to);
    if (!knot || !is_clear(done_.back(), *knot, clearance)) {
        return false;
    }
    done_.push_back(*knot);
    return true;
}

bool CornerRounder::add_arc(std::span<const Knot, 3> bend, double radius) {
    const Elbow turn(bend[0], bend[1], bend[2]);
    const double side = cross(turn.in, turn.out) > 0 ? radius : -radius;
    const Vec2d start = bend[1].at() - turn.in * (radius * turn.tangent());
    const std::size_t before = done_.size();
    const std::optional<Knot> first = leeway_->moved(bend[1], start);
    if (!first || !leeway_->joins(done_.back(), *first)) {
        return false;
    }
    if (length(start - done_.back().at()) > cell_pitches / 16.0) {
        done_.push_back(*first);
    }
    const bool fits = add_chords(start + left_of(turn.in) * side, left_of(turn.in) * -side, left_of(turn.out) * -side,
                                 bend[1].clearance) &&
                      leeway_->joins(done_.back(), bend[2]);
    done_.resize(fits ? done_.size() : before);
    return fits;
}

void CornerRounder::round(Leeway& leeway, double radius, double clearance, Vector<Knot>& knots) {
    constexpr double slightest_bend = 0.02;
    leeway_ = &leeway;
    radius_ = radius;
    for (Knot& knot : knots) {
        leeway.gather(knot, knot.at(), clearance);
        knot.clearance = 0.95 * leeway.clearance_at(knot.at());
    }
    merge_bends(knots);
    // Moving out sharpens a corner and lengthens its legs, so it may need more.
    for (int round = 0; round < 3; ++round) {
        make_room(knots);
    }
    done_.assign(1, knots.front());
    for (std::size_t i = 1; i + 1 < knots.size(); ++i) {
        bool is_round = false;
        double tried = 0.999 * radius_at(knots, i);
        for (int attempt = 0; attempt < 12 && !is_round && tangent_at(knots, i) > slightest_bend; ++attempt) {
            is_round = add_arc(std::span(knots).subspan(i - 1).first<3>(), tried);
            tried *= attempt < 4 ? 0.9 : 0.7;
        }
        is_round ? void() : done_.push_back(knots[i]);
    }
    done_.push_back(knots.back());
    std::swap(knots, done_);
}

} // namespace wend::detail
