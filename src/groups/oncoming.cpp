#include "groups/oncoming.hpp"

#include "base/vec3.hpp"

namespace wend::detail {
namespace {

struct MarchingColumn {
    const BandStation* front;
    double length;
    double width;
};

MarchingColumn column_of(const Group& group) {
    const auto [rear, front] = std::minmax_element(group.members.begin(), group.members.end(),
                                                   [](const auto& a, const auto& b) { return a.station < b.station; });
    const BandStation& station = group.stations[front->station];
    double width = 0;
    for (const GroupMember& member : group.members) {
        width = std::max(width, 2 * std::abs(station.turned(member.offset).y) * station.scale);
    }
    return {&station, std::max(station.along - group.stations[rear->station].along, group.ranks.depth),
            width + group.ranks.pitch};
}

} // namespace

Index station_nearest(const Group& group, const Vec3& point) {
    const auto is_nearer = [&](const BandStation& a, const BandStation& b) {
        return distance_of(a.point, point) < distance_of(b.point, point);
    };
    return static_cast<Index>(std::min_element(group.stations.begin(), group.stations.end(), is_nearer) -
                              group.stations.begin());
}

std::optional<Encounter> encounter_of(const Group& group, const Group& other, double speed,
                                      const Parameters& parameters) {
    constexpr double seconds_of_notice = 4;
    const double notice = 2 * speed * seconds_of_notice + 3 * (group.ranks.extent + other.ranks.extent);
    const auto place_of = [](const Group& one) { return one.stations[one.members.front().station].point; };
    if (parameters.to_pitches(distance_of(place_of(group), place_of(other))) > 2 * notice) {
        return {};
    }
    const MarchingColumn own = column_of(group);
    const MarchingColumn theirs = column_of(other);
    const double apart = parameters.to_pitches(distance_of(own.front->point, theirs.front->point));
    const auto halfway = std::find_if(group.stations.begin(), group.stations.end(), [&](const BandStation& station) {
        return station.along >= own.front->along + apart / 2;
    });
    if (apart > notice || halfway == group.stations.end()) {
        return {};
    }
    const BandStation& opposite = other.stations[station_nearest(other, halfway->point)];
    const bool meets =
        opposite.along > theirs.front->along && dot(opposite.heading, halfway->heading) < -0.7 &&
        length(opposite.middle - halfway->middle) < (own.width + theirs.width) / 2 &&
        std::abs(parameters.up_of(opposite.point) - parameters.up_of(halfway->point)) < parameters.height;
    return meets ? std::optional(Encounter{{}, halfway->along - 0.7 * own.length, halfway->along + 0.7 * theirs.length})
                 : std::nullopt;
}

} // namespace wend::detail
