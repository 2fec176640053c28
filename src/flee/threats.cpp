#include "flee/threats.hpp"

#include "base/assert.hpp"
#include "base/checks.hpp"
#include "base/sort.hpp"
#include "query/walk.hpp"

namespace wend::detail {
namespace {

// Under sin 45°, so that the walls lead out of a square corner with a threat on its diagonal.
constexpr double berth_share = 0.6;
// Under cos 11.25°, so that a way may follow the chords between the compass points of a berth.
constexpr double chord_share = 0.975;

bool comes_within(Vec2d from, Vec2d to, Vec2d centre, double radius) {
    return squared(nearest_on_segment(from, to, centre) - centre) < radius * radius;
}

double distance_between(const Threat& threat, const HighSpot& place) {
    const double rise = place.height - threat.height;
    return std::sqrt(squared(to_vec2d(place.spot.at) - threat.at) + rise * rise);
}

} // namespace

std::span<const Vec2d, 16> compass() {
    constexpr double c = 0.9238795325112867;
    constexpr double s = 0.3826834323650898;
    constexpr double h = 0.7071067811865476;
    // clang-format off
    static constexpr std::array<Vec2d, 16> turns{{{1, 0}, {c, s}, {c, -s}, {h, h}, {h, -h}, {s, c}, {s, -c}, {0, 1},
                                                 {0, -1}, {-s, c}, {-s, -c}, {-h, h}, {-h, -h}, {-c, s}, {-c, -s}, {-1, 0}}};
    // clang-format on
    return turns;
}

void Threats::set(const Mesh& mesh, const HighSpot& start, std::span<const Vec3> positions, double safe_distance) {
    const Parameters& parameters = mesh.parameters();
    mesh_ = &mesh;
    safe_ = parameters.to_pitches(std::min(safe_distance, 4 * max_coordinate));
    margin_ = cell_pitches + mesh.radius / 2.0;
    threats_.clear();
    flooded_.clear();
    const double two_bodies = std::max(4.0 * mesh.radius, parameters.to_pitches(parameters.height / 2));
    threats_.reserve(positions.size());
    for (const Vec3& position : positions) {
        Threat threat{position, parameters.to_lattice(position), parameters.to_pitches(parameters.height_of(position))};
        // On a platform, a threat ashore has an image, and the other way round.
        const Motion motion =
            mesh.frames().between(mesh.frames().of(to_vec2d(start.spot.at)), mesh.frames().of(threat.at));
        const HighSpot seen{{start.spot.polygon, rounded_within_lattice(motion.move(to_vec2d(start.spot.at)))},
                            start.height + parameters.to_pitches(motion.rise)};
        const double distance = distance_between(threat, seen);
        threat.berth = std::min({std::max(berth_share * distance, two_bodies), distance, safe_});
        // The start is never within a berth, so there is always leave to move away.
        if (const double apart = length(to_vec2d(seen.spot.at) - threat.at);
            apart < threat.berth && (threat.berth - apart < cell_pitches || guards(threat, start.spot.polygon))) {
            threat.berth = apart;
        }
        threats_.push_back(threat);
    }
}

double Threats::distance_from(const HighSpot& place) const {
    double least = infinity;
    for (const Threat& threat : threats_) {
        least = std::min(least, distance_between(threat, place));
    }
    return least;
}

bool Threats::allow(Index polygon, Vec2d from, Vec2d to) {
    return std::none_of(threats_.begin(), threats_.end(), [&](Threat& threat) {
        return comes_within(from, to, threat.at, chord_share * threat.berth) && guards(threat, polygon);
    });
}

Spot Threats::walk(Spot from, Point to, const AreaSet& excluded) {
    Walk walk(*mesh_, from, to, excluded);
    Vec2d entry = to_vec2d(from.at);
    do {
        const Vec2d exit = mix(to_vec2d(from.at), to_vec2d(to), walk.exit_fraction());
        if (!allow(walk.polygon(), std::exchange(entry, exit), exit)) {
            return {};
        }
    } while (walk.advance());
    return walk.wall() == none ? Spot{walk.polygon(), to} : Spot{};
}

// A threat guards the floor that it can walk to without leaving its berth, and so not the far side of a long wall.
bool Threats::guards(Threat& threat, Index polygon) {
    if (!std::exchange(threat.is_flooded, true)) {
        flood(threat);
    }
    if (!threat.is_isolated) {
        WEND_ASSERT(threat.first < threat.end && threat.end <= count(flooded_));
        return std::binary_search(flooded_.begin() + threat.first, flooded_.begin() + threat.end, polygon);
    }
    const double floor = ground_at(*mesh_, polygon, nearest_in(*mesh_, polygon, threat.at)).height;
    return std::abs(mesh_->parameters().to_pitches(floor) - threat.height) < threat.berth;
}

void Threats::flood(Threat& threat) {
    threat.is_isolated = true;
    const Spot spot = locate(*mesh_, threat.position, snap_distance_of(*mesh_)).spot;
    if (!spot.found()) {
        return;
    }
    threat.first = count(flooded_);
    seen_.clear();
    const auto enter = [&](Index polygon) {
        if (std::exchange(seen_[polygon], 0) == none) {
            flooded_.push_back(polygon);
        }
    };
    enter(spot.polygon);
    for (Index next = threat.first; next < count(flooded_); ++next) {
        const MeshPolygon& polygon = mesh_->polygons[flooded_[next]];
        for (Index edge = polygon.first; edge < polygon.end; ++edge) {
            const Vec2d from = to_vec2d(mesh_->edges[edge].from);
            threat.is_isolated = threat.is_isolated && length(from - threat.at) < threat.berth;
            if (const Index twin = mesh_->edges[edge].twin;
                twin != none && comes_within(from, to_vec2d(mesh_->to(edge)), threat.at, threat.berth)) {
                enter(mesh_->edges[twin].polygon);
            }
        }
    }
    threat.end = count(flooded_);
    quicksort(flooded_.begin() + threat.first, flooded_.end());
}

} // namespace wend::detail
