#include "driving/keep_right.hpp"

#include "query/walk.hpp"

namespace wend::detail {

void KeepRight::place_posts(std::span<const Vec2d> route, double spacing) {
    posts_.assign(1, {route.front()});
    for (std::size_t leg = 1; leg < route.size(); ++leg) {
        const double size = length(route[leg] - route[leg - 1]);
        const int parts = size > 1 ? 1 + floor_to_int(size / spacing) : 0;
        for (int part = 1; part <= parts; ++part) {
            posts_.push_back({mix(route[leg - 1], route[leg], 1.0 * part / parts)});
        }
    }
    for (std::size_t i = 0; i < posts_.size(); ++i) {
        const Vec2d before = normalized(posts_[i].at - posts_[i > 0 ? i - 1 : 0].at);
        const Vec2d after = normalized(posts_[std::min(i + 1, posts_.size() - 1)].at - posts_[i].at);
        posts_[i].rightward = left_of(normalized(before + after)) * -1;
    }
}

void KeepRight::shift(const Mesh& mesh, const AreaSet& barred, Spot start, double radius, double spacing,
                      Vector<Vec2d>& route) {
    constexpr double lane = 2.5; // In radii, as is the next.
    constexpr double widest_street = 12;
    constexpr double slope_of_merging = 0.15;
    constexpr double slope_at_end = 0.4;
    place_posts(route, spacing);
    if (posts_.size() < 3) {
        return;
    }
    Spot spot = start;
    for (RoutePost& post : posts_) {
        spot = slide(mesh, spot, rounded_within_lattice(post.at), barred).spot;
        const auto room_toward = [&](double side) {
            const Point end = rounded_within_lattice(post.at + post.rightward * (side * widest_street * radius));
            return length(raycast(mesh, spot, end, barred).spot.at - spot.at);
        };
        const double left = room_toward(-1);
        const double right = room_toward(1);
        if (length(to_vec2d(spot.at) - post.at) < radius / 4 && left + right > 2.2 * radius) {
            const double street = left + right < widest_street * radius ? left + right : lane * radius;
            post.room = std::max(0.0, right - std::min(radius / 2, (left + right - 2.2 * radius) / 3));
            post.shift = std::max(0.0, (street + lane * radius) / 2 - left);
        }
    }
    // It stays in its lane over a crossroads.
    const auto carry = [&](std::size_t to, std::size_t from) {
        const double apart = length(posts_[to].at - posts_[from].at);
        posts_[to].shift =
            std::min(posts_[to].room, std::max(posts_[to].shift, posts_[from].shift - slope_of_merging * apart));
    };
    for (std::size_t i = 1; i < posts_.size(); ++i) {
        carry(i, i - 1);
    }
    for (std::size_t i = posts_.size() - 1; i > 0; --i) {
        carry(i - 1, i);
    }
    route.clear();
    for (const RoutePost& post : posts_) {
        route.push_back(post.at +
                        post.rightward * std::min(post.shift, slope_at_end * length(posts_.back().at - post.at)));
    }
}

} // namespace wend::detail
