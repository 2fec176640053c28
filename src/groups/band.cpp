#include "groups/band.hpp"

#include "base/vec3.hpp"
#include "crowd/legs.hpp"
#include "groups/oncoming.hpp"
#include "groups/open_floor.hpp"
#include "query/locate.hpp"

namespace wend::detail {
namespace {

constexpr double slope_of_room = 0.9; // How fast it may widen along the path.
constexpr double slope_of_taper = 0.7;
constexpr double floor_on_the_march = 5.5; // For each member, in squared sizes.

template <class Points> Vec2d heading_from(const Points& first, const Points& last, const Agent& pilot, double over) {
    const Parameters& parameters = pilot.mesh->parameters();
    const Vec2d start = parameters.to_lattice(*first);
    Vec2d at = start;
    for (Points next = first + 1; next != last && over > 0 && !pilot.frames().differ(*first, *next); ++next) {
        const Vec2d way = parameters.to_lattice(*next) - at;
        at = at + limited(way, over);
        over -= length(way);
    }
    return length(at - start) > cell_pitches / 4.0 ? normalized(at - start) : Vec2d{};
}

// The formation stays off ground that is dearer than the path's own.
Barred barred_beside(const Agent& pilot, Terrain terrain) {
    AreaSet barred = pilot.excluded;
    const FilterView filter = pilot.settings->filter;
    for (const Area other : pilot.mesh->area_counts.areas()) {
        barred[other] = barred[other] || cost_of(filter, other) > cost_of(filter, terrain.area());
    }
    return {barred, {-most_own_cost, terrain.own_cost()}};
}

} // namespace

Vec2d heading_at_start(const PathData& path, const Agent& pilot, double over) {
    return heading_from(path.points.begin(), path.points.end(), pilot, over);
}

Vec2d heading_at_end(const PathData& path, const Agent& pilot, double over) {
    return heading_from(path.points.rbegin(), path.points.rend(), pilot, over) * -1;
}

void BandLayer::place_stations(double spacing) {
    const Mesh& mesh = *pilot_->mesh;
    const Parameters& parameters = mesh.parameters();
    const PathData& path = group_->path;
    double along = 0;
    Spot spot;
    const auto add = [&](const Vec3& point, bool is_walked) {
        const Vec2d at = parameters.to_lattice(point);
        const Spot walked = is_walked && spot.found() ? slide(mesh, spot, rounded(at)).spot : Spot{};
        spot = walked.found() && length(to_vec2d(walked.at) - at) < 8 ? walked
                                                                      : locate(mesh, point, parameters.height / 2).spot;
        if (spot.found() && (sections_.empty() || along > group_->stations.back().along + 1)) {
            sections_.push_back({.at = to_vec2d(spot.at), .spot = spot});
            group_->stations.push_back({.point = position_of(mesh, spot), .along = along});
        }
    };
    add(path.points.front(), false);
    for (std::size_t leg = 0; leg + 1 < path.points.size(); ++leg) {
        const bool is_walked = link_on_leg(path.links, leg) == nullptr;
        const double size = horizontal_distance(parameters, path.points[leg], path.points[leg + 1]);
        const Index parts = is_walked ? 1 + floor_to_int(size / spacing) : 1;
        for (Index part = 1; part <= parts; ++part) {
            along += is_walked ? size / parts : std::max(size, 2.0);
            add(between(path.points[leg], path.points[leg + 1], 1.0 * part / parts), is_walked);
        }
    }
}

Vec2d BandLayer::point_along(double along, Index near) const {
    const Vector<BandStation>& stations = group_->stations;
    while (near > 0 && stations[near].along > along) {
        --near;
    }
    while (near + 1 < count(stations) && stations[near + 1].along <= along) {
        ++near;
    }
    if (near + 1 == count(stations) || along < stations[near].along) {
        return sections_[near].at;
    }
    return mix(sections_[near].at, sections_[near + 1].at,
               (along - stations[near].along) / (stations[near + 1].along - stations[near].along));
}

// The heading is smoothed over this share of the width that was last measured, so that no track folds at a corner.
void BandLayer::measure_room(double smoothing) {
    const Mesh& mesh = *pilot_->mesh;
    const double reach = width_ + group_->ranks.pitch;
    // The ranks part for a post. The longer they would queue otherwise, the larger a thing they part for.
    const double largest_post = 2.0 * mesh.radius + std::max(1.5 * group_->ranks.pitch, group_->scouting.delay / 8);
    for (Index i = 0; i < count(sections_); ++i) {
        Section& section = sections_[i];
        BandStation& station = group_->stations[i];
        const double over = std::max(group_->ranks.pitch, smoothing * section.width);
        station.heading = normalized(point_along(station.along + over, i) - point_along(station.along - over, i));
        station.heading = squared(station.heading) > 0 ? station.heading : pilot_->facing;
        const Terrain terrain = mesh.polygons[section.spot.polygon].terrain();
        const OpenFloor floor(mesh, pilot_->has_costs() ? barred_beside(*pilot_, terrain) : Barred(pilot_->excluded),
                              largest_post);
        const auto room_toward = [&](double side) {
            return length(floor.reach(section.spot, section.at + left_of(station.heading) * side).at - section.spot.at);
        };
        section.left = room_toward(reach);
        section.right = room_toward(-reach);
    }
    limit_slope(&Section::left, slope_of_room);
    limit_slope(&Section::right, slope_of_room);
    for (Section& section : sections_) {
        // Nobody should have to brush a wall.
        const double margin = std::min(size_of(*pilot_) / 5, (section.left + section.right) / 6);
        section.left -= margin;
        section.right -= margin;
        section.width = std::min(marching_width_, section.left + section.right);
    }
    limit_slope(&Section::width, slope_of_taper);
}

// A wide column loses time at each bend, and a narrow one by its length.
double BandLayer::quickest_width(double area) const {
    const Vector<BandStation>& stations = group_->stations;
    const double over = std::sqrt(area) / 2;
    double turning = 0;
    Vec2d last;
    for (Index i = 0; i < count(stations); ++i) {
        const Vec2d heading =
            normalized(point_along(stations[i].along + over, i) - point_along(stations[i].along - over, i));
        turning += i > 0 ? length(heading - last) : 0;
        last = heading;
    }
    return std::sqrt(area) * std::max(0.7 / std::sqrt(std::max(turning, 0.01)), 0.5);
}

// The line between the two is midway between their paths, or as near to that as leaves both their room.
void BandLayer::keep_right_of(const Group& oncoming) {
    const Parameters& parameters = pilot_->mesh->parameters();
    for (std::size_t i = 0; i < sections_.size(); ++i) {
        const BandStation& station = group_->stations[i];
        Section& section = sections_[i];
        if (station.along < group_->encounter.from || station.along > group_->encounter.to) {
            continue;
        }
        const Vec2d theirs = parameters.to_lattice(oncoming.stations[station_nearest(oncoming, station.point)].point);
        const double room = std::max(0.0, section.left + section.right);
        const double half = std::min(marching_width_ + size_of(*pilot_), room / 2);
        const double line = std::clamp(cross(station.heading, theirs - section.at) / 2, half - section.right,
                                       room - half - section.right);
        section.left = std::max(line - size_of(*pilot_), -section.right);
    }
    limit_slope(&Section::left, slope_of_room);
    for (Section& section : sections_) {
        section.left = std::max(section.left, -section.right);
        section.width = std::min(section.width, section.left + section.right);
    }
    limit_slope(&Section::width, slope_of_taper);
}

void BandLayer::limit_slope(double Section::* size, double slope) {
    const auto limit = [&](std::size_t own, std::size_t other) {
        const double apart = std::abs(group_->stations[own].along - group_->stations[other].along);
        sections_[own].*size = std::min(sections_[own].*size, sections_[other].*size + slope * apart);
    };
    for (std::size_t i = 1; i < sections_.size(); ++i) {
        limit(i, i - 1);
    }
    for (std::size_t i = sections_.size() - 1; i > 0; --i) {
        limit(i - 1, i);
    }
}

// A morphological opening: each width becomes the most that some stretch of this length through it has throughout.
void BandLayer::skip_short_widenings(double shortest) {
    const Vector<BandStation>& stations = group_->stations;
    const auto fold = [&](const auto& value_of, const auto& choose, std::size_t middle) {
        double value = value_of(middle);
        for (std::size_t i = middle; i > 0 && stations[middle].along - stations[i - 1].along <= shortest / 2; --i) {
            value = choose(value, value_of(i - 1));
        }
        for (std::size_t i = middle + 1;
             i < stations.size() && stations[i].along - stations[middle].along <= shortest / 2; ++i) {
            value = choose(value, value_of(i));
        }
        return value;
    };
    const auto least = [](double a, double b) { return std::min(a, b); };
    const auto most = [](double a, double b) { return std::max(a, b); };
    widths_.clear();
    for (std::size_t i = 0; i < stations.size(); ++i) {
        widths_.push_back(fold([&](std::size_t other) { return sections_[other].width; }, least, i));
    }
    // It may be wide at both ends, however near the gaps are.
    const auto is_narrower = [](const Section& a, const Section& b) { return a.width < b.width; };
    const auto first = std::adjacent_find(sections_.begin(), sections_.end(), is_narrower) - sections_.begin();
    const auto last = sections_.rend() - std::adjacent_find(sections_.rbegin(), sections_.rend(), is_narrower) - 1;
    for (auto i = first; i < last; ++i) {
        const auto own = static_cast<std::size_t>(i);
        sections_[own].width = fold([&](std::size_t other) { return widths_[other]; }, most, own);
    }
}

// The funnel algorithm, with the shift as a function of the distance.
void BandLayer::pull_taut() {
    const Vector<BandStation>& stations = group_->stations;
    const auto bounds_of = [&](std::size_t i) {
        const Section& section = sections_[i];
        const double low = section.width / 2 - section.right;
        const double high = std::max(low, section.left - section.width / 2);
        const bool is_end = i == 0 || i + 1 == sections_.size();
        return is_end ? std::pair(std::clamp(0.0, low, high), std::clamp(0.0, low, high)) : std::pair(low, high);
    };
    sections_[0].shift = bounds_of(0).first;
    for (std::size_t apex = 0; apex + 1 < sections_.size();) {
        std::pair<double, std::size_t> least{-infinity, apex + 1};
        std::pair<double, std::size_t> most{infinity, apex + 1};
        std::pair<double, std::size_t> bend;
        for (std::size_t i = apex + 1; i < sections_.size(); ++i) {
            const double run = stations[i].along - stations[apex].along;
            const double low = (bounds_of(i).first - sections_[apex].shift) / run;
            const double high = (bounds_of(i).second - sections_[apex].shift) / run;
            if (low > most.first || high < least.first) {
                bend = low > most.first ? most : least;
                break;
            }
            least = std::max(least, {low, i});
            most = high <= most.first ? std::pair(high, i) : most;
            bend = least;
        }
        for (std::size_t i = apex + 1; i <= bend.second; ++i) {
            sections_[i].shift = sections_[apex].shift + bend.first * (stations[i].along - stations[apex].along);
        }
        apex = bend.second;
    }
}

// Where it is narrow, nobody could change sides.
void BandLayer::set_turns(bool holds_bearing) {
    Vector<BandStation>& stations = group_->stations;
    for (std::size_t i = 0; i < stations.size() && holds_bearing; ++i) {
        const Vec2d wanted{stations[i].heading.x, -stations[i].heading.y};
        const Vec2d before = i == 0 ? wanted : stations[i - 1].turn;
        const double most = i == 0 ? 0 : (stations[i].along - stations[i - 1].along) / (width_ + group_->ranks.pitch);
        const Vec2d toward = dot(before, wanted) < 0 ? left_of(before) * (cross(before, wanted) < 0 ? -1 : 1) : wanted;
        const bool has_room = sections_[i].width > 0.6 * width_;
        stations[i].turn = has_room ? normalized(before + limited(toward - before, most)) : before;
    }
}

void BandLayer::mark_keys() {
    Vector<BandStation>& stations = group_->stations;
    const double tolerance = size_of(*pilot_) / 4;
    const auto is_on_line = [&](const BandStation& from, const BandStation& between, const BandStation& to) {
        const auto passes = [&](Vec2d offset) {
            const Vec2d point = between.beside(offset);
            return length(nearest_on_segment(from.beside(offset), to.beside(offset), point) - point) < tolerance;
        };
        return passes({0, width_ / 2}) && passes({0, -width_ / 2}) && passes({width_ / 2, 0});
    };
    constexpr std::size_t longest_run = 24;
    for (std::size_t key = 0, next = 1; next + 1 < stations.size(); ++next) {
        bool is_needless = next - key < longest_run;
        for (std::size_t i = key + 1; i <= next && is_needless; ++i) {
            is_needless = is_on_line(stations[key], stations[i], stations[next + 1]);
        }
        stations[next].is_key = !is_needless;
        key = is_needless ? key : next;
    }
}

std::uint64_t BandLayer::lay(Group& group, const Agent& pilot, std::span<const Marcher> marchers,
                             const Group* oncoming) {
    constexpr double most_stations = 600;
    const bool holds_bearing = keeps_arrangement(group) && !are_interchangeable(group);
    group_ = &group;
    pilot_ = &pilot;
    width_ = 1;
    double area = 0;
    for (const auto [member, agent] : marchers) {
        width_ = std::max(width_, 2 * (holds_bearing ? length(member->offset) : std::abs(member->offset.y)));
        area += floor_on_the_march * size_of(*agent) * size_of(*agent);
    }
    double size = 0;
    for (std::size_t i = 1; i < group.path.points.size(); ++i) {
        size += horizontal_distance(pilot.mesh->parameters(), group.path.points[i - 1], group.path.points[i]);
    }
    sections_.clear();
    group.stations.clear();
    place_stations(std::max(group.ranks.pitch, size / most_stations));
    if (sections_.size() < 2) {
        group.stations.clear();
        return 0;
    }
    marching_width_ = marchers.size() > most_in_a_squad ? std::min(width_, quickest_width(area)) : width_;
    measure_room(0);
    measure_room(1);
    oncoming != nullptr ? keep_right_of(*oncoming) : void();
    const auto stretch_at = [&](const Section& section) {
        return std::max(1.0, area / group.ranks.depth / (section.width + 2 * size_of(pilot)));
    };
    const auto narrowest = std::max_element(sections_.begin(), sections_.end(),
                                            [](const Section& a, const Section& b) { return a.width > b.width; });
    skip_short_widenings(4 * group.ranks.depth * stretch_at(*narrowest));
    pull_taut();
    set_turns(holds_bearing);
    for (std::size_t i = 0; i < sections_.size(); ++i) {
        BandStation& station = group.stations[i];
        station.middle = sections_[i].at + left_of(station.heading) * sections_[i].shift;
        station.scale = std::max(0.0, sections_[i].width) / width_;
        if (i > 0) {
            const BandStation& last = group.stations[i - 1];
            station.volume = last.volume + (station.along - last.along) / stretch_at(sections_[i]);
        }
    }
    mark_keys();
    return 20 * sections_.size();
}

} // namespace wend::detail
