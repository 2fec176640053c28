// Where a world's platforms are. Meshes, agents, obstacles and links know only the berths of geometry/yard.hpp, so a
// point of theirs that lies in a berth is *aboard* that platform. The public calls translate on the way in and out.
#pragma once

#include "base/vec3.hpp"
#include "geometry/yard.hpp"
#include "surface/motion.hpp"

#include <wend/link.hpp>

namespace wend::detail {

/// One platform's.
struct Frame {
    std::uint64_t platform = 0; ///< Its id. Zero while the berth is empty.
    Motion present{};           ///< From the berth to the world.
    /// Where searches take it to be. That changes only along with its links, and so never under a search that goes on.
    Motion planned{};
    double yaw = 0;
    Box floor{}; ///< In the berth, as are the next two.
    double low = 0;
    double high = 0;
    Box bounds{}; ///< Of the floor, in the world.
    bool has_stops = false;
};

/// A frame is named by its berth, and that of the ground by none.
class Frames {
public:
    Frames() = default;
    /// They outlive it.
    explicit Frames(const Parameters& parameters) : parameters_(&parameters) {}

    /// True of most worlds, and then all that follows changes nothing.
    [[nodiscard]] bool empty() const { return frames_.empty(); }
    [[nodiscard]] Index limit() const { return count(frames_); }
    const Frame& operator[](Index frame) const { return frames_[frame]; }
    Frame& edit(Index frame);
    void remove(Index frame);

    [[nodiscard]] Index of(Vec2d at) const {
        const Index berth = empty() ? none : berth_at(at);
        return berth < limit() && frames_[berth].platform != 0 ? berth : none;
    }
    [[nodiscard]] Index of(const Vec3& point) const { return empty() ? none : of(parameters_->to_lattice(point)); }
    [[nodiscard]] bool differ(const Vec3& a, const Vec3& b) const { return !empty() && of(a) != of(b); }

    using When = Motion Frame::*;
    [[nodiscard]] Motion between(Index from, Index to, When when = &Frame::present) const;

    /// The same place in another frame.
    [[nodiscard]] Vec3 in(Index frame, const Vec3& point, When when = &Frame::present) const {
        return of(point) == frame ? point : between(of(point), frame, when).move(point, *parameters_);
    }
    [[nodiscard]] Vec2d in(Index frame, Vec2d at, When when = &Frame::present) const {
        return of(at) == frame ? at : between(of(at), frame, when).move(at);
    }
    [[nodiscard]] Vec3 seen_from(const Vec3& viewer, const Vec3& point, When when = &Frame::present) const {
        return empty() ? point : in(of(viewer), point, when);
    }
    /// In pitches, as searches take it.
    [[nodiscard]] double planned_distance(Point a, Point b) const {
        return empty() ? length(b - a) : length(in(of(to_vec2d(a)), to_vec2d(b), &Frame::planned) - to_vec2d(a));
    }

    [[nodiscard]] Vec3 in_world(const Vec3& point) const { return in(none, point); }
    [[nodiscard]] Pose in_world(const Pose& pose) const;
    [[nodiscard]] Link in_world(Link link) const;
    /// A direction at a point.
    [[nodiscard]] Vec3 in_world(const Vec3& way, const Vec3& point) const {
        return of(point) == none ? way : frames_[of(point)].present.turn(way, *parameters_);
    }
    /// The reverse.
    [[nodiscard]] Vec3 aboard(const Vec3& way, const Vec3& point) const {
        return of(point) == none ? way : between(none, of(point)).turn(way, *parameters_);
    }
    /// A point of the game's, in that frame. One that the game gives in the yard itself is moved out of it first.
    [[nodiscard]] Vec3 from_world(Index frame, const Vec3& point) const;

    /// Calls `visit(frame)` for each platform whose floor may be this near, in pitches, to a place in the world.
    template <class Visit> void each_near(Vec2d at, double height, double reach, const Visit& visit) const {
        const Box box = Box::around(at, reach);
        for (Index frame = 0; frame < limit(); ++frame) {
            if (const Frame& own = frames_[frame];
                own.bounds.meets(box) &&
                parameters_->to_pitches(
                    std::max(own.low + own.present.rise - height, height - own.high - own.present.rise)) <= reach) {
                visit(frame);
            }
        }
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(frames_); }

private:
    const Parameters* parameters_ = nullptr;
    Vector<Frame> frames_; ///< The last is in use.
};

} // namespace wend::detail
