// Where agents stand, for finding room among them. Unlike a BodyGrid it can be added to, and made between steps.
#pragma once

#include "base/index_map.hpp"
#include "base/slots.hpp"
#include "crowd/agent.hpp"

namespace wend::detail {

class Occupancy {
public:
    struct Disc {
        Vec2d at;
        double radius = 0;
        double base = 0;
        double height = 0;
        Index next = none;
        std::uint32_t team = 0;
    };

    /// With those that others meet, within the box. `size` is about the radius of those who will ask.
    void fill(Slots<Agent>& agents, const Box& box, double size, const Parameters& parameters);
    void add(const Agent& agent);
    /// One that the agent would overlap if it stood there, by more than this share of their radii; or null.
    const Disc* find_overlap(const Agent& agent, Vec2d at, double base, double share);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(discs_, first_in_square_); }

private:
    Index& first_in(Point square);
    [[nodiscard]] Point square_of(Vec2d at) const;

    const Parameters* parameters_ = nullptr;
    double side_ = 1;
    double widest_ = 0; ///< Of those in squares.
    Vector<Disc> discs_;
    IndexMap first_in_square_;
    Index first_large_ = none; ///< Of those too large for the squares.
};

} // namespace wend::detail
