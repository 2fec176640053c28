#include "crowd/occupancy.hpp"

#include "crowd/neighbours.hpp"

namespace wend::detail {

void Occupancy::fill(Slots<Agent>& agents, const Box& box, double size, const Parameters& parameters) {
    parameters_ = &parameters;
    side_ = 4 * size;
    widest_ = 0;
    discs_.clear();
    first_in_square_.clear();
    first_large_ = none;
    agents.each([&](std::uint64_t, const Agent& agent) {
        if (agent.presence == Presence::solid && box.meets(Box::around(agent.foothold.at, agent.params.radius))) {
            add(agent);
        }
    });
}

Point Occupancy::square_of(Vec2d at) const { return {floor_to_int(at.x / side_), floor_to_int(at.y / side_)}; }

Index& Occupancy::first_in(Point square) {
    return first_in_square_[static_cast<Index>(square.x) << 16U ^ (static_cast<Index>(square.y) & 0xFFFFU)];
}

void Occupancy::add(const Agent& agent) {
    if (!agent.params.avoids) {
        return;
    }
    const bool is_large = agent.params.radius > side_;
    widest_ = is_large ? widest_ : std::max(widest_, agent.params.radius);
    Index& first = is_large ? first_large_ : first_in(square_of(agent.foothold.at));
    discs_.push_back({agent.foothold.at, agent.params.radius, agent.foothold.height, agent.params.height,
                      std::exchange(first, count(discs_)), agent.params.team});
}

const Occupancy::Disc* Occupancy::find_overlap(const Agent& agent, Vec2d at, double base, double share) {
    const auto find_from = [&](Index number) -> const Disc* {
        for (; number != none; number = discs_[number].next) {
            const Disc& disc = discs_[number];
            const double least = (disc.radius + agent.params.radius) * (1 - share);
            if (squared(disc.at - at) < least * least && !is_ignored(agent.params.ignored_teams, disc.team) &&
                are_on_one_storey({base, agent.params.height}, {disc.base, disc.height}, length(disc.at - at),
                                  *parameters_)) {
                return &disc;
            }
        }
        return nullptr;
    };
    const Vec2d reach = Vec2d{1, 1} * (agent.params.radius + widest_);
    const Point first = square_of(at - reach);
    const Point last = square_of(at + reach);
    const Disc* found = find_from(first_large_);
    for (Point square = first; square.y <= last.y && found == nullptr; ++square.y) {
        for (square.x = first.x; square.x <= last.x && found == nullptr; ++square.x) {
            found = find_from(first_in(square));
        }
    }
    return found;
}

} // namespace wend::detail
