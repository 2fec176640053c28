// Chooses each agent's velocity: the nearest to the one that it would like which stays clear of its neighbours, by the
// reciprocal half-planes of ORCA (van den Berg, Guy, Lin and Manocha, 2011).
#pragma once

#include "base/heap_bytes.hpp"
#include "crowd/contacts.hpp"

namespace wend::detail {

/// Working memory for one thread.
class Avoider {
public:
    /// Writes the body's move, and appends the contacts that it is the one to report.
    /// Returns how many neighbours it had.
    std::size_t choose_move(const StepContext& context, Index slot, Move& move, Vector<Contact>& contacts);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(near_.neighbours, near_.room, limits_); }

private:
    /// The velocity along `normal` must be at least `least`.
    struct Limit {
        Vec2d normal;
        double least;
    };

    void add_limit(const Body& self, Neighbour& other, double share);
    [[nodiscard]] Vec2d nearest_allowed(const Body& self, Vec2d wanted) const;

    Neighbourhood near_;
    Vector<Limit> limits_;
};

/// Changes the velocity toward the desired one by at most `change`.
inline Vec2d accelerated(Vec2d velocity, Vec2d desired, double change) {
    const Vec2d difference = desired - velocity;
    return squared(difference) <= change * change ? desired : velocity + normalized(difference) * change;
}

} // namespace wend::detail
