// Finds the stage at which a point loses its floor: the bake, the cut, or what the game has put there.
//
// It is tried on the bare mesh of radius 0, on that of the agent's radius, and with the game's restrictions. Where even
// the first has no floor, the level's triangles under the point tell why; without them, the nearest edge of the floor
// does.
#include "bake/setup.hpp"
#include "base/sort.hpp"
#include "base/trigonometry.hpp"
#include "explain/inquiry.hpp"
#include "explain/sandbox.hpp"
#include "explain/trial_bake.hpp"
#include "explain/wording.hpp"

namespace wend::detail {
namespace {

/// A barrier that has no extent.
Barrier barrier_at(const Vec3& point, Reason reason) {
    return {.reason = reason, .position = point, .from = point, .to = point};
}

struct Face {
    double up = 0;
    double angle = 0;
    bool looks_up = false;
};

// Those that the plumb line through the point meets, from the bottom.
Vector<Face> faces_at(const Triangles& level, const Parameters& parameters, const Vec3& point) {
    Vector<Face> faces;
    const Vec2d at = horizontal_at(parameters, point);
    for (std::size_t triangle = 0; triangle < level.indices.size(); ++triangle) {
        const auto corner = [&](std::size_t number) { return level.vertices[level.indices[triangle][number % 3]]; };
        std::array<double, 3> weights{};
        for (std::size_t i = 0; i < 3; ++i) {
            weights[i] =
                cross(horizontal_at(parameters, corner(i + 1)) - at, horizontal_at(parameters, corner(i + 2)) - at);
        }
        const double sum = weights[0] + weights[1] + weights[2];
        if (sum == 0 || std::any_of(weights.begin(), weights.end(), [&](double weight) { return weight * sum < 0; })) {
            continue;
        }
        const Vec3 normal = doubled_area_vector(level, triangle);
        const double upward = parameters.up_of(normal) * (parameters.recipe.faces == Faces::back ? -1 : 1);
        faces.push_back({(weights[0] * parameters.up_of(corner(0)) + weights[1] * parameters.up_of(corner(1)) +
                          weights[2] * parameters.up_of(corner(2))) /
                             sum,
                         degrees_of_slope(length(horizontal_at(parameters, normal)), std::abs(upward)),
                         upward > 0 || parameters.recipe.faces == Faces::both});
    }
    quicksort(faces.begin(), faces.end(), [](const Face& a, const Face& b) {
        return std::tie(a.up, a.looks_up, a.angle) < std::tie(b.up, b.looks_up, b.angle);
    });
    return faces;
}

class FloorTrial {
public:
    FloorTrial(const TrialBake& trial, const Parameters& parameters, const Vec3& place)
        : trial_(&trial), parameters_(&parameters), place_(place) {}

    [[nodiscard]] bool gives_floor(const Parameters& changed) const {
        const Result<Surface> surface = trial_->bake_round(changed, place_, place_);
        const Result<NavMesh> mesh = surface ? cut(*surface, 0) : surface.error();
        return mesh && mesh->height(place_, changed.cell)->has_value();
    }

    [[nodiscard]] Barrier with(Reason reason, const Parameters& changed) const {
        return {.reason = reason,
                .position = place_,
                .from = place_,
                .to = place_,
                .mends = mends_between(*parameters_, changed),
                .is_checked = gives_floor(changed)};
    }

    [[nodiscard]] Barrier with(Reason reason, Remedy remedy, double measure) const {
        const Breach breach{.remedy = remedy, .measure = measure};
        Barrier barrier = barrier_at(place_, reason);
        for (int attempt = 0; const std::optional<Parameters> changed =
                                  barrier.is_checked ? std::nullopt : amended(*parameters_, breach, attempt);
             ++attempt) {
            const Barrier tried = with(reason, *changed);
            barrier = attempt == 0 || tried.is_checked ? tried : barrier;
        }
        barrier.measure = measure;
        return barrier;
    }

private:
    const TrialBake* trial_;
    const Parameters* parameters_;
    Vec3 place_;
};

std::optional<Barrier> judge_by_triangles(const Triangles& level, const Parameters& parameters, const Vec3& point,
                                          const TrialBake& trial) {
    const Vector<Face> faces = faces_at(level, parameters, point);
    const double up = parameters.up_of(point);
    auto above = std::find_if(faces.begin(), faces.end(), [&](const Face& face) {
        return face.up > up + std::max(parameters.climb, parameters.cell);
    });
    const bool is_inside = above != faces.end() && above->looks_up && parameters.recipe.faces != Faces::both;
    if (above == faces.begin() || (above - 1)->up < up - parameters.height) {
        return is_inside && above != faces.begin() ? std::optional(barrier_at(point, Reason::wall)) : std::nullopt;
    }
    const Face& ground = *(above - 1);
    const FloorTrial attempt(trial, parameters, point_at(parameters, horizontal_at(parameters, point), ground.up));
    if (above != faces.end() && above->up - ground.up < parameters.height && !is_inside) {
        return attempt.with(Reason::headroom, Remedy::height, above->up - ground.up);
    }
    if (ground.looks_up && ground.angle > parameters.slope && !is_inside) {
        return attempt.with(Reason::slope, Remedy::slope, ground.angle);
    }
    Parameters changed = parameters;
    if (ground.looks_up) {
        changed.recipe.min_island_area = 0;
    } else {
        changed.recipe.faces = Faces::both;
    }
    const Barrier barrier = attempt.with(ground.looks_up ? Reason::speck : Reason::wall, changed);
    return barrier.is_checked && !is_inside ? barrier : barrier_at(point, Reason::wall);
}

// The nearest edge tells what lies beyond it.
std::optional<Barrier> judge_by_edges(const Surface& surface, const Vec3& point) {
    const Parameters& parameters = surface.data()->parameters;
    double least = infinity;
    OutlineEdge nearest{.cause = EdgeCause::ledge};
    for (const OutlineEdge& edge : surface.outline()) {
        const Vec3 place =
            between(edge.from, edge.to,
                    nearest_fraction(horizontal_at(parameters, edge.from), horizontal_at(parameters, edge.to),
                                     horizontal_at(parameters, point)));
        if (const double distance = distance_of(place, point); distance < least) {
            least = distance;
            nearest = edge;
        }
    }
    if (nearest.cause == EdgeCause::ledge || parameters.up_of(point) > nearest.top + parameters.height) {
        return {};
    }
    Barrier barrier = barrier_at(point, Reason::wall);
    if (const bool is_steep = nearest.cause == EdgeCause::slope; is_steep || nearest.cause == EdgeCause::headroom) {
        barrier.reason = is_steep ? Reason::slope : Reason::headroom;
        barrier.measure = nearest.measure;
        const Breach breach{.remedy = is_steep ? Remedy::slope : Remedy::height, .measure = nearest.measure};
        barrier.mends = mends_between(parameters, amended(parameters, breach, 1).value_or(parameters));
    }
    return barrier;
}

// Gives only the distance to the nearest floor.
Barrier explain_distance(const NavMesh& floor, const Vec3& point) {
    const MeshPoint nearest =
        floor.nearest(point, infinity)->value_or(MeshPoint{.position = point, .distance = infinity});
    return {.reason = Reason::gap,
            .position = nearest.position,
            .from = point,
            .to = nearest.position,
            .measure = nearest.distance};
}

// `floor` is the bare mesh of radius 0. `level` may be null.
Barrier explain_no_floor(const NavMesh& floor, const Vec3& point, const Triangles* level, const TrialBake& trial) {
    const Surface surface = floor.surface();
    const Parameters& parameters = surface.data()->parameters;
    std::optional<Barrier> barrier;
    if (parameters.recipe.is_baked()) {
        barrier =
            level != nullptr ? judge_by_triangles(*level, parameters, point, trial) : judge_by_edges(surface, point);
    }
    return barrier ? *barrier : explain_distance(floor, point);
}

// A mitred corner takes a little more than the radius, so the advice is tried.
Barrier explain_nearness(const Inquiry& inquiry, World& bare, const NavMesh& floor, const Vec3& point) {
    const double quantum = radius_quantum(inquiry.parameters());
    const WallHit wall = floor.nearest_wall(point, 4 * (inquiry.radius + quantum))->value_or(WallHit{});
    Barrier barrier{.reason = Reason::narrow,
                    .position = wall.position,
                    .from = point,
                    .to = wall.position,
                    .measure = wall.distance};
    for (auto quanta = static_cast<int>(std::min(wall.distance, inquiry.radius - quantum / 2) / quantum);
         quanta >= 0 && !barrier.is_checked; quanta -= 1 + quanta / 8) {
        barrier.mends = {radius_mend(quanta * quantum, inquiry.parameters())};
        barrier.is_checked = stands_on(*bare.mesh(quanta * quantum), point);
    }
    return barrier;
}

Barrier explain_bare_ground(const Inquiry& inquiry, World& bare, const Vec3& point) {
    const NavMesh floor = *bare.mesh(0);
    if (stands_on(floor, point)) {
        return explain_nearness(inquiry, bare, floor, point);
    }
    if (const Grid* grid = inquiry.world->grid();
        grid != nullptr && !grid->at(*grid->cell_at(point)).open && grid->contains(*grid->cell_at(point))) {
        return barrier_at(point, Reason::wall);
    }
    return explain_no_floor(floor, point, inquiry.options->level, inquiry.trial);
}

} // namespace

bool stands_on(const NavMesh& mesh, const Vec3& point, const Filter& filter) {
    const Parameters& parameters = mesh.data()->mesh.parameters();
    const std::optional<MeshPoint> near = *mesh.nearest(point, parameters.height, filter);
    return near && distance_on_ground(parameters, near->position, point) <= parameters.cell / 8 &&
           parameters.up_of(near->position) <= parameters.up_of(point) + std::max(parameters.climb, parameters.cell);
}

std::vector<Barrier> find_barriers_at_point(const Inquiry& inquiry, const Vec3& point) {
    Sandbox sandbox(*inquiry.world, inquiry.floor, inquiry.radius, inquiry.options->filter);
    const NavMesh mesh = *sandbox.world().mesh(inquiry.radius);
    if (!stands_on(mesh, point)) {
        return {explain_bare_ground(inquiry, sandbox.world(), point)};
    }
    std::vector<Barrier> barriers;
    for (const std::size_t culprit : find_culprits(sandbox, {&point, 1}, [&] {
             return stands_on(*sandbox.world().mesh(inquiry.radius), point, sandbox.filter());
         })) {
        Barrier& barrier = barriers.emplace_back(sandbox.barrier_of(culprit));
        if (barrier.reason == Reason::area) {
            barrier.position = barrier.from = barrier.to = point;
        }
    }
    if (barriers.empty()) { // It is just further above the floor than the caller lets it snap.
        barriers.push_back(explain_distance(mesh, point));
    }
    return barriers;
}

} // namespace wend::detail
