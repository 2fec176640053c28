// Checks a question, and puts its answer in words.
//
// An explanation experiments on a Sandbox, a copy of the world's ground. For a path (on_way.cpp) it first asks what the
// level itself puts in the way (level_barriers.hpp), and then which of the game's obstacles, exclusions and links do.
// For a point, see at_point.cpp.
#include "bake/setup.hpp"
#include "base/filter.hpp"
#include "explain/inquiry.hpp"
#include "explain/wording.hpp"
#include "world/world_state.hpp"

namespace wend {

using namespace detail;

namespace {

Result<NavMesh> checked_mesh(World& world, double radius, const ExplainOptions& options) {
    Result<> checked = check_filter(options.filter);
    checked = checked ? check_ranges({{"snap_distance", options.snap_distance.value_or(0), 0, infinity}}) : checked;
    if (checked && options.level != nullptr) {
        const Result<Bounds> bounds = check_triangles(*options.level);
        checked = bounds ? checked : bounds.error();
    }
    return checked ? world.state().ground.mesh(radius, options.height, options.kind) : checked.error();
}

Inquiry inquiry_into(World& world, const NavMesh& mesh, const ExplainOptions& options) {
    // The level's triangles don't tell of what was placed on it.
    const Triangles* level = world.state().ground.placed().size() == 0 ? options.level : nullptr;
    return {&world, mesh.surface(), mesh.info().radius, &options,
            TrialBake(level, mesh.surface().data()->parameters, world.state().scheduler)};
}

// One that only one of the ends is on. It counts as moving only if it has no stops, at which paths leave it anyway.
std::optional<Barrier> find_platform_at(World& world, const PathEnds& ends, bool must_move) {
    const std::array platforms{world.pin(ends.from)->platform, world.pin(ends.to)->platform};
    for (std::size_t end = 0; end < 2 && platforms[0] != platforms[1]; ++end) {
        const Platform* platform = world.state().ground.platforms().slots().find(platforms[end].value);
        if (platform != nullptr && (!must_move || (!platform->ground.is_still && platform->stops.empty()))) {
            return Barrier{.reason = Reason::platform,
                           .position = end == 0 ? ends.from : ends.to,
                           .from = ends.from,
                           .to = ends.to,
                           .measure = platform->ground.is_still ? 0.0 : 1.0};
        }
    }
    return {};
}

void add_for_point(const Inquiry& inquiry, double radius, std::string_view subject, const Vec3& point,
                   Explanation& explanation) {
    for (Barrier& barrier : find_barriers_at_point(inquiry, point)) {
        Describer{&inquiry.parameters(), radius, inquiry.options}.describe_at_point(barrier, subject, point);
        explanation.barriers.push_back(std::move(barrier));
    }
}

} // namespace

const Parameters& Inquiry::parameters() const { return floor.data()->parameters; }

Result<Explanation> explain_path(World& world, double radius, Vec3 from, Vec3 to, const ExplainOptions& options) {
    const Result<NavMesh> mesh = checked_mesh(world, radius, options);
    const PathOptions quick{
        .tolerance = 1, .snap_distance = options.snap_distance, .filter = {.excluded = options.filter.excluded}};
    const Result<Path> path = mesh ? mesh->find_path(from, to, quick) : mesh.error();
    if (!path) {
        return path.error();
    }
    const Inquiry inquiry = inquiry_into(world, *mesh, options);
    const std::optional<MeshPoint> start = *mesh->nearest(from, options.snap_distance);
    const std::optional<MeshPoint> goal = *mesh->nearest(to, options.snap_distance);
    Explanation explanation;
    if (!start) {
        add_for_point(inquiry, radius, "the start", from, explanation);
    }
    if (!goal) {
        add_for_point(inquiry, radius, "the goal", to, explanation);
    }
    if (start && goal && path->status != PathStatus::complete) {
        const std::optional<Barrier> moving = find_platform_at(world, {from, to}, true);
        explanation.barriers =
            moving ? std::vector{*moving} : find_barriers_on_way(inquiry, {start->position, goal->position});
        if (const std::optional<Barrier> apart =
                explanation.barriers.empty() ? find_platform_at(world, {from, to}, false) : std::nullopt) {
            explanation.barriers.push_back(*apart);
        }
        for (Barrier& barrier : explanation.barriers) {
            Describer{&inquiry.parameters(), radius, &options}.describe_on_way(barrier);
        }
    }
    return explanation;
}

Result<Explanation> explain_point(World& world, double radius, Vec3 point, const ExplainOptions& options) {
    const Result<NavMesh> mesh =
        is_usable(point) ? checked_mesh(world, radius, options) : unusable_point("the point", point);
    if (!mesh) {
        return mesh.error();
    }
    Explanation explanation;
    if (options.snap_distance ? !*mesh->nearest(point, options.snap_distance, options.filter)
                              : !stands_on(*mesh, point, options.filter)) {
        add_for_point(inquiry_into(world, *mesh, options), radius, "the point", point, explanation);
    }
    return explanation;
}

} // namespace wend
