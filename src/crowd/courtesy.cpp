#include "crowd/courtesy.hpp"

#include "crowd/abreast.hpp"
#include "crowd/gathering.hpp"

namespace wend::detail {
namespace {

constexpr double sidestep_horizon = 1.5; // In seconds, as are the next five.
constexpr double sidestep_lag = 0.3;
constexpr double queue_headway = 0.4;
constexpr double notice_of_walker = 0.25;
constexpr double stall_before_circling = 0.5;
constexpr double stall_before_detour = 0.6;
constexpr double passing_margin = 0.3;  // In its own radii.
constexpr double right_hand_bias = 0.3; // In summed radii, as are the next three.
constexpr double queue_half_width = 1.5;
constexpr double lane_half_width = 0.7;
constexpr double queue_gap = 0.12;
constexpr double own_share_of_sidestep = 0.7; // Over a half, since the other may be slow to.
constexpr double urge_passed_back = 0.96;     // The share of the urge to keep right.
constexpr double drift_to_right = 1.2;        // A share of its pace, as are the next two.
constexpr double most_slowing = 0.3;
constexpr double pace_of_making_way = 0.6;

/// How two pass if both go on as they are.
struct Passing {
    double seconds = infinity; ///< Until they touch, or come nearest.
    double to_left = 0;        ///< Of the other's middle, from the line of their relative motion.
    double clearance = 0;      ///< What that must be for them to miss.
    Vec2d way;                 ///< Of that motion.
};

Passing passing_of(const Body& self, const Neighbour& other, Vec2d relative) {
    const double closing = dot(relative, other.toward);
    if (closing <= 0) {
        return {};
    }
    const double speed = length(relative);
    const Vec2d way = relative * (1 / speed);
    Passing passing{std::max(0.0, other.gap()) / speed, cross(way, other.toward) * other.distance, other.radii, way};
    if (const Carving* shape = other.body->shape) {
        double least = infinity;
        double most = -infinity;
        for (const Vec2d corner : shape->core) {
            least = std::min(least, cross(way, corner - self.at));
            most = std::max(most, cross(way, corner - self.at));
        }
        passing.to_left = (least + most) / 2;
        passing.clearance += (most - least) / 2;
    }
    passing.clearance += self.radius * passing_margin;
    return passing;
}

// A quick test that rules most neighbours out.
bool may_meet(const Body& self, const Neighbour& other) {
    const Vec2d relative = self.desired - other.body->velocity;
    const double to_left = cross(relative, other.toward) * other.distance;
    const double clearance = other.radii + self.radius * passing_margin;
    return std::min(dot(relative, other.toward), clearance * clearance * squared(relative) - to_left * to_left) > 0 ||
           other.body->shape != nullptr;
}

// The velocity across the way that makes it miss the other in time.
Vec2d sidestep(const Body& self, Neighbour& other, double pace) {
    const Body& body = *other.body;
    if (dot(other.toward, self.heading) < -0.2) {
        return {};
    }
    const Passing passing = passing_of(self, other, self.desired - body.velocity);
    if (passing.seconds > sidestep_horizon || std::abs(passing.to_left) >= passing.clearance ||
        passing.seconds * pace > self.room || (body.has_settled && shares_goal(self, body)) || !is_seen(self, other)) {
        return {};
    }
    // Where a step aside hasn't got it round one that won't move, a detour must.
    if (is_squeezing_by(self, other) ||
        (is_blocker(body, self.priority) &&
         (self.stalled > stall_before_detour || distance_to_body(body, self.goal) < self.radius))) {
        return {};
    }
    const bool walks = body.stance == Stance::walking || (is_waiting(body) && shares_queue(self, body));
    const double alike = walks ? likeness(self, body) : 0;
    // One who is held up as well is queueing, and isn't overtaken.
    const bool is_firm = is_firm_to(body, self);
    if (walks && ((body.priority < self.priority && !is_firm) || outweighs(self, body) ||
                  (alike > 0.3 && body.speed > 0.8 * pace))) {
        return {};
    }
    // Where it could pass on either side, it keeps right. The other then does the same.
    const double bias = body.shape != nullptr ? 1 : other.radii * (alike < -0.3 ? right_hand_bias : 0.02);
    const double side = passing.to_left + bias > 0 ? -1 : 1;
    const double shift =
        (passing.clearance + side * passing.to_left) *
        (walks && body.priority == self.priority && !is_firm && !outweighs(body, self) ? own_share_of_sidestep : 1);
    return left_of(passing.way) *
           (side * shift / (passing.seconds + sidestep_lag) * (1 - passing.seconds / sidestep_horizon * 0.5));
}

// Lanes form if all who meet a stream, and all who follow them, move to the same side.
double urge_to_keep_right(const Body& self, std::span<Neighbour> neighbours) {
    double oncoming = 0;
    double inherited = 0;
    for (Neighbour& other : neighbours) {
        // One branch, since each of these is hard to predict.
        const double oncoming_or_keeping_right =
            std::max(-0.5 - dot(self.heading, other.body->heading), other.body->avoidance.keep_right - 0.1);
        if (std::min(oncoming_or_keeping_right, dot(other.toward, self.heading) - 0.3) <= 0 ||
            other.body->stance != Stance::walking) {
            continue;
        }
        const double alike = likeness(self, *other.body);
        const double to_left = cross(self.heading, other.toward) * other.distance;
        if (alike < -0.5 && to_left < other.radii && to_left > -3 * other.radii && other.distance < self.room &&
            is_seen(self, other)) {
            oncoming += 1;
        } else if (alike > 0.5 && other.body->avoidance.keep_right * urge_passed_back > std::max(inherited, 0.1) &&
                   is_seen(self, other)) {
            inherited = other.body->avoidance.keep_right * urge_passed_back;
        }
    }
    return std::max(inherited, std::clamp((oncoming - 1) / 2, 0.0, 1.0));
}

// Before an opening it keeps its distance from those who are ahead of it, rather than press past them.
double pace_in_queue(const Body& self, std::span<Neighbour> neighbours) {
    double pace = length(self.desired);
    for (Neighbour& other : neighbours) {
        const Body& body = *other.body;
        const double ahead = dot(other.toward, self.heading);
        if (ahead < 0.15 || !shares_queue(self, body) || comes_first(self, body) ||
            (is_waiting(body) && self.holds_gate) || body.priority < self.priority ||
            std::abs(cross(self.heading, other.toward)) * other.distance >
                other.radii * (self.wheel + body.wheel > 0 ? lane_half_width : queue_half_width)) {
            continue;
        }
        const double allowed =
            (dot(body.velocity, other.toward) + (other.gap() - other.radii * queue_gap) / queue_headway) / ahead;
        pace = allowed < pace && is_seen(self, other) ? std::max(0.0, allowed) : pace;
    }
    return pace;
}

bool meets_settled(const Body& self, std::span<Neighbour> neighbours) {
    return std::any_of(neighbours.begin(), neighbours.end(), [&](Neighbour& other) {
        return other.body->has_settled && other.gap() < self.radius / 2 && dot(other.toward, self.heading) >= 0 &&
               shares_goal(self, *other.body) && is_seen(self, other);
    });
}

// For one that rests: whether somebody presses on it, or stands between it and its goal.
void note_neighbour(const Body& self, const Neighbour& other, Move& move) {
    const Body& body = *other.body;
    move.is_disturbed = move.is_disturbed || (body.stance == Stance::walking && other.gap() < self.radius / 2 &&
                                              dot(body.heading, other.toward) < -0.3);
    move.is_backed =
        move.is_backed ||
        (self.to_go > 0 && other.gap() < 2 * self.radius &&
         (dot(other.toward, self.goal - self.at) > 0 || (shares_goal(self, body) && body.to_go < self.to_go)));
}

} // namespace

Vec2d walk_courteously(const StepContext& context, Index slot, Neighbourhood& near, Move& move) {
    const std::span<Neighbour> neighbours = near.neighbours;
    const Body& self = context.bodies[slot];
    const bool has_met_settled = meets_settled(self, neighbours);
    move.joins_settled = has_met_settled && density_round_goal(context, self, near.room) >= full_density;
    move.wheel = self.turn != 0 ? static_cast<float>(radius_abreast(self, neighbours)) : 0;
    const double free_pace = length(self.desired);
    const double pace = self.has_opening ? pace_in_queue(self, neighbours) : free_pace;
    Vec2d aside;
    for (Neighbour& other : neighbours) {
        aside = may_meet(self, other) ? aside + sidestep(self, other, free_pace) : aside;
    }
    // It goes round those who stand at its goal, to where they leave it nearer.
    if (has_met_settled && self.stalled > stall_before_circling) {
        aside = aside + left_of(self.heading) * (cross(self.heading, self.velocity) > 0 ? pace : -pace);
    }
    const double urge = urge_to_keep_right(self, neighbours);
    double& keep_right = move.avoidance.keep_right;
    keep_right = std::clamp(urge, keep_right - context.seconds, keep_right + context.seconds * 4);
    const double to_left = cross(self.heading, aside) - keep_right * pace * drift_to_right;
    if (to_left == 0 && squared(aside) == 0) {
        return self.heading * pace;
    }

    const double ahead = pace + std::clamp(dot(self.heading, aside), -pace * most_slowing, 0.0);
    const Vec2d bent = self.heading * ahead + left_of(self.heading) * std::clamp(to_left, -pace, pace);
    return squared(bent) > pace * pace ? normalized(bent) * pace : bent;
}

Vec2d make_way(const StepContext& context, Index slot, Neighbourhood& near, Move& move) {
    const std::span<Neighbour> neighbours = near.neighbours;
    const Body& self = context.bodies[slot];
    Vec2d aside;
    for (Neighbour& other : neighbours) {
        const Body& body = *other.body;
        const bool walks = body.stance == Stance::walking;
        note_neighbour(self, other, move);
        if ((body.stance == Stance::resting) || outweighs(self, body) ||
            (!is_firm_to(body, self) && body.priority < self.priority) ||
            (walks && (body.leader == slot || (body.is_gentle && self.has_settled) ||
                       (self.has_settled && shares_goal(self, body))))) {
            continue;
        }
        const Passing passing = passing_of(self, other, (walks ? body.desired : body.velocity) * -1);
        // A walker goes round if it can, so it gets room only late.
        if (passing.seconds < (walks && !is_firm_to(body, self) ? notice_of_walker : 1) &&
            std::abs(passing.to_left) < passing.clearance && (!walks || other.gap() < body.room) &&
            is_seen(self, other)) {
            const double side = passing.to_left + other.radii * 0.02 > 0 ? -1 : 1;
            aside = aside + left_of(passing.way) *
                                (side * (passing.clearance + side * passing.to_left) / (passing.seconds + 0.3));
            move.is_disturbed = true;
        }
    }
    aside = aside + self.desired;
    const double fastest = std::max(self.speed * pace_of_making_way, length(self.desired));
    return squared(aside) > fastest * fastest ? normalized(aside) * fastest : aside;
}

} // namespace wend::detail
