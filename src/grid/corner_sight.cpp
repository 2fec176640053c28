#include "grid/corner_sight.hpp"

namespace wend::detail {

// Scans and sweeps as jump point search does. Until the end, `found` holds places, which fit an Index.
void CornerSight::find_seen(Point cell, Vector<Index>& found) const {
    found.clear();
    const Place place = open_->place_of(cell);
    const auto offer = [&](Heading heading, std::int32_t steps) {
        if (const Place end = place + steps * open_->offset_of(step_of(heading)); map_->is_corner(end)) {
            found.push_back(static_cast<Index>(end));
        }
    };
    const Heading aside = rule_ == StepRule::four ? 2 : 1;
    std::array<std::int32_t, 8> distances{};
    for (Heading heading = 0; heading < 8; heading += 2 * aside) {
        distances[heading] = stops_.distance(stops_.place_of(heading, cell));
        offer(heading, distances[heading]);
    }
    for (Heading sweep = aside; sweep < 8; sweep += 2 * aside) {
        const std::int32_t steps = sweep_length(place, sweep);
        if (can_step(*open_, rule_, cell + step_of(sweep) * steps, step_of(sweep))) {
            offer(sweep, steps + 1);
        }
        for (const Heading heading : {sweep - aside, (sweep + aside) % 8}) {
            scan_along(cell, sweep, steps, heading, distances[heading], found);
        }
    }
    for (Index& entry : found) {
        entry = map_->corner_at(entry);
    }
}

// The steps that come before a wall or a corner.
std::int32_t CornerSight::sweep_length(Place place, Heading heading) const {
    const Point step = step_of(heading);
    const Place ahead = open_->offset_of(step);
    const Place across = open_->offset_of({0, step.y});
    std::int32_t steps = 0;
    for (; open_->test(place + ahead) && !map_->is_corner(place + ahead) &&
           may_pass(rule_, open_->test(place + step.x), open_->test(place + across));
         place += ahead) {
        ++steps;
    }
    return steps;
}

// No scan need go as far as the one before it was stopped: a shortest way to what lies beyond passes a corner.
void CornerSight::scan_along(Point cell, Heading sweep, std::int32_t steps, Heading heading, std::int32_t limit,
                             Vector<Index>& found) const {
    const Place stop_step = stops_.offset_of(heading, step_of(sweep));
    const Place open_step = open_->offset_of(step_of(sweep));
    const Place scan_step = open_->offset_of(step_of(heading));
    Place stop_place = stops_.place_of(heading, cell);
    Place place = open_->place_of(cell);
    for (; steps > 0 && limit > 1; --steps) {
        stop_place += stop_step;
        place += open_step;
        if (const std::int32_t distance = stops_.distance(stop_place); distance < limit) {
            limit = distance;
            if (map_->is_corner(place + distance * scan_step)) {
                found.push_back(static_cast<Index>(place + distance * scan_step));
            }
        }
    }
}

} // namespace wend::detail
