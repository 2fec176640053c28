#include "behaviour/packs.hpp"

#include "base/small_vector.hpp"
#include "base/sort.hpp"
#include "base/trigonometry.hpp"
#include "base/vec3.hpp"

#include <algorithm>
#include <tuple>

namespace wend::detail {
namespace {

constexpr double depth_of_place = 0.93; // A share of the reach.
constexpr double elbow_room = 1.05;
constexpr double widest_stride = 50; // In degrees, round the ring.

/// In degrees.
struct Sector {
    double middle = 0;
    double half = 0;
};

double turn_between(double from, double to) { return std::remainder(to - from, 360); }

int even_places(Sector arc) { return static_cast<int>(180 / (elbow_room * arc.half)); }

double squared_range(const Attacker& attacker) { return squared_distance(attacker.position, attacker.target.position); }

double way_round(const Attacker& attacker) { return 1.1 * (attacker.reach + 2 * attacker.radius); }

auto pack_of(const Attacker& attacker) {
    const AgentTransform& target = attacker.target;
    return std::tie(target.id.value, target.position.x, target.position.y, target.position.z);
}

class Encirclement {
public:
    Encirclement(World& world, std::span<const Attacker> pack)
        : world_(&world), centre_(pack.front().target.position), is_y_up_(world.surface().info().up == Up::y) {
        for (const Attacker& attacker : pack) {
            demand_ += 2 * arc_of(attacker).half;
            is_even_ = is_even_ && attacker.radius == pack.front().radius && attacker.reach == pack.front().reach;
        }
    }

    // In a full ring of equals it sidesteps to an even place, so that no room is wasted beside it.
    Station station_for_striker(const Attacker& attacker) {
        const Sector own = arc_of(attacker);
        const double spacing = 360.0 / even_places(own);
        const double turn = -std::remainder(own.middle, spacing);
        const Vec3 place = point_at(own.middle + turn, depth_of_place * attacker.reach);
        const bool has_place = is_even_ && demand_ > 270 && is_free({own.middle + turn, own.half / 2});
        taken_.push_back({own.middle + (has_place ? turn : 0), own.half});
        return has_place && attacker.wants_orders && std::abs(turn) > spacing / 16 && is_open(attacker, place)
                   ? Station{Station::Kind::sidestep, place}
                   : Station{Station::Kind::wait};
    }

    Station station_for(const Attacker& attacker) {
        const Sector own = arc_of(attacker);
        if (demand_ < 120 && is_free(own)) {
            taken_.push_back(own);
            return {};
        }
        const std::optional<double> place = own.half < too_wide_ ? find_place(attacker, own) : std::nullopt;
        if (!place) {
            too_wide_ = std::min(too_wide_, own.half);
            return is_mostly_taken() ? waiting_station(attacker, own) : Station{};
        }
        taken_.push_back({*place, own.half});
        const double turn = turn_between(own.middle, *place);
        const Vec3 on_way = point_at(own.middle + std::clamp(turn, -widest_stride, widest_stride), way_round(attacker));
        return std::abs(turn) > own.half && is_open(attacker, on_way)
                   ? Station{Station::Kind::walk, on_way}
                   : Station{Station::Kind::walk, point_at(*place, depth_of_place * attacker.reach)};
    }

private:
    [[nodiscard]] Sector arc_of(const Attacker& attacker) const {
        const Vec3 away = offset(centre_, attacker.position);
        const double across = is_y_up_ ? away.z : away.y;
        const double acute = across == 0 ? 0 : degrees_of_slope(std::abs(across), std::abs(away.x));
        const double sine = std::min(1.0, elbow_room * attacker.radius / attacker.reach);
        return {std::copysign(away.x < 0 ? 180 - acute : acute, across),
                degrees_of_slope(sine, std::sqrt(1 - sine * sine))};
    }

    [[nodiscard]] Vec3 point_at(double degrees, double distance) const {
        const auto [first, second] = direction_of_degrees(degrees);
        Vec3 point = centre_;
        point.x += first * distance;
        (is_y_up_ ? point.z : point.y) += second * distance;
        return point;
    }

    [[nodiscard]] bool is_free(Sector arc) {
        const std::span<const Sector> taken = taken_.items();
        return std::all_of(taken.begin(), taken.end(), [&](const Sector& other) {
            return std::abs(turn_between(arc.middle, other.middle)) * elbow_room >= arc.half + other.half;
        });
    }

    // Outside the way round, and behind those who wait on the same side.
    Station waiting_station(const Attacker& attacker, Sector own) {
        waiting_.push_back(own.middle);
        if (!attacker.wants_orders) {
            return {};
        }
        const std::span<const double> waiting = waiting_.items();
        const auto rows = std::count_if(waiting.begin(), waiting.end(), [&](double middle) {
            return std::abs(turn_between(own.middle, middle)) < 0.7 * own.half;
        });
        const double out = way_round(attacker) + 2.2 * attacker.radius * static_cast<double>(rows);
        const double near = out + 2 * attacker.radius;
        return squared_range(attacker) > near * near ? Station{Station::Kind::walk, point_at(own.middle, out)}
                                                     : Station{Station::Kind::wait};
    }

    // Where walls leave little of the ring, there may be places to strike from that it knows nothing of.
    [[nodiscard]] bool is_mostly_taken() {
        double degrees = 0;
        for (const Sector& arc : taken_.items()) {
            degrees += 2 * arc.half;
        }
        return degrees > 150;
    }

    [[nodiscard]] bool is_open(const Attacker& attacker, const Vec3& place) const {
        const Result<NavMesh> mesh = world_->agent_mesh(attacker.id);
        const Result<AgentSettings> settings = world_->agent_settings(attacker.id);
        if (!mesh || !settings) {
            return false;
        }
        const auto hit = mesh->raycast(centre_, place, settings->filter);
        return hit.ok() && !hit->value_or(WallHit{.hit = true}).hit;
    }

    // Even places waste no room, and don't move as others come up. Failing those, any gap will do.
    std::optional<double> find_place(const Attacker& attacker, Sector own) {
        SmallVector<double, 64> even;
        const int places = even_places(own);
        for (int place = 0; place < places; ++place) {
            note_if_free(own, place * 360.0 / places, even);
        }
        if (const std::optional<double> place = nearest_open(attacker, own, even.items())) {
            return place;
        }
        SmallVector<double, 64> beside;
        for (const Sector& other : taken_.items()) {
            note_if_free(own, other.middle - other.half - own.half, beside);
            note_if_free(own, other.middle + other.half + own.half, beside);
        }
        return nearest_open(attacker, own, beside.items());
    }

    void note_if_free(Sector own, double middle, SmallVector<double, 64>& turns) {
        is_free({middle, own.half}) ? turns.push_back(turn_between(own.middle, middle)) : void();
    }

    [[nodiscard]] std::optional<double> nearest_open(const Attacker& attacker, Sector own,
                                                     std::span<double> turns) const {
        quicksort(turns.begin(), turns.end(),
                  [](double a, double b) { return std::pair{std::abs(a), a} < std::pair{std::abs(b), b}; });
        const auto found = std::find_if(turns.begin(), turns.end(), [&](double turn) {
            return is_open(attacker, point_at(own.middle + turn, depth_of_place * attacker.reach));
        });
        return found != turns.end() ? std::optional{own.middle + *found} : std::nullopt;
    }

    World* world_;
    Vec3 centre_;
    bool is_y_up_;
    bool is_even_ = true;
    double demand_ = 0;     ///< The degrees that the whole pack would fill.
    double too_wide_ = 360; ///< The least half of an arc that has found no place.
    SmallVector<Sector, 64> taken_;
    SmallVector<double, 128> waiting_; ///< Their bearings.
};

void order_pack(World& world, std::span<Attacker> pack) {
    Encirclement ring(world, pack);
    for (Attacker& attacker : pack) {
        attacker.station = attacker.is_standing ? ring.station_for_striker(attacker) : Station{};
    }
    for (Attacker& attacker : pack) {
        attacker.station = attacker.is_standing ? attacker.station : ring.station_for(attacker);
    }
}

} // namespace

bool is_near_ring(const Attacker& attacker) {
    // One with a long reach has room enough wherever it comes from.
    constexpr double longest_reach = 16; // In its radii.
    const double near = attacker.reach + ring_notice * attacker.radius;
    return attacker.reach < longest_reach * attacker.radius && squared_range(attacker) < near * near;
}

void surround(World& world, std::span<Attacker> attackers) {
    quicksort(attackers.begin(), attackers.end(), [](const Attacker& a, const Attacker& b) {
        return pack_of(a) != pack_of(b)
                   ? pack_of(a) < pack_of(b)
                   : std::pair{squared_range(a), a.id.value} < std::pair{squared_range(b), b.id.value};
    });
    for (auto first = attackers.begin(); first != attackers.end();) {
        const auto end =
            std::find_if(first, attackers.end(), [&](const Attacker& one) { return pack_of(one) != pack_of(*first); });
        if (std::any_of(first, end, [](const Attacker& one) { return one.wants_orders; })) {
            order_pack(world, {first, end});
        }
        first = end;
    }
}

} // namespace wend::detail
