#include "path/path_finder.hpp"

#include "base/assert.hpp"
#include "base/filter.hpp"
#include "base/vec3.hpp"
#include "path/between_lanes.hpp"
#include "query/walk.hpp"

namespace wend::detail {
namespace {

constexpr int most_refinements = 2;
constexpr std::uint64_t effort_of_ends = 20; // Finding them, and writing the path.

// Of finding the nearest floor, which is that far from the point.
std::uint64_t effort_of_snapping(const Mesh& mesh, const Vec3& point, const Vec3& floor) {
    const Vec2d centre = mesh.parameters().to_lattice(point);
    const double reach = mesh.parameters().to_pitches(distance_of(point, floor));
    std::uint64_t polygons = 0;
    mesh.surface->tile_grid.each(Box::around(centre, reach), [&](Index tile) {
        const Extent& own = mesh.tiles[tile].polygons;
        polygons += 2 + (mesh.surface->tile_grid.box(tile).distance_to(centre) <= reach ? own.end - own.first : 0);
    });
    return polygons * 5 / 4;
}

} // namespace

void PathFinder::begin(const Mesh& mesh, const PathEnds& ends, PathOptionsView options) {
    const double reach = options->snap_distance.value_or(snap_distance_of(mesh));
    const Located start = locate(mesh, ends.from, reach);
    const Located goal = locate(mesh, ends.to, reach);
    if (start.spot.found() && goal.spot.found()) {
        begin(mesh, start, mesh.frames().seen_from(ends.from, ends.to), goal, options);
    } else {
        status_ = PathStatus::off_mesh;
        phase_ = Phase::ended;
        earlier_work_ = 0;
        effort_of_beginning_ = effort_of_ends;
    }
}

void PathFinder::begin(const Mesh& mesh, const Located& start, const Vec3& to, const Located& goal,
                       PathOptionsView options) {
    mesh_ = &mesh;
    options_ = options;
    start_ = start;
    goal_ = goal;
    status_ = PathStatus::complete;
    earlier_work_ = 0;
    refinements_left_ = most_refinements;
    is_confined_ = false;
    effort_of_beginning_ = effort_of_ends + mesh.lanes.with_own_cost().size() / 16;
    const Spot allowed = allowed_ = reach_.begin_at_allowed(mesh, excluded_by(options.filter), start).spot;
    if (!allowed.found() || !reach_.admit(goal_.spot)) {
        status_ = PathStatus::partial;
        goal_ = allowed.found() ? reach_.locate_nearest(to) : start;
        effort_of_beginning_ +=
            effort_of_snapping(mesh, mesh.frames().seen_from(goal_.position, to, &Frame::planned), goal_.position);
    }
    route_.assign(1, {start.spot});
    if (move_to_containing_polygon(mesh, route_.front().spot,
                                   [&](Index polygon) { return polygon == allowed.polygon; })) {
        begin_search(Phase::searching, goal_.spot);
    } else {
        begin_search(Phase::leaving_excluded, allowed.found() ? allowed : start.spot);
    }
    quarters_ = search_.is_plain() ? 4 : 6 + (area_costs_.make_borders() ? 2 : 0);
}

void PathFinder::begin_search(Phase phase, Spot goal) {
    phase_ = phase;
    searched_from_ = route_.size() - 1;
    const bool is_excluded = excluded_by(options_.filter)[mesh_->polygons[route_.back().spot.polygon].area];
    area_costs_.set(*mesh_, options_.filter.costs, is_excluded ? AreaSet{} : excluded_by(options_.filter));
    const std::uint64_t budget = options_->budget;
    search_.begin(*mesh_, area_costs_, route_.back().spot, goal,
                  {options_->tolerance, budget == 0 ? 0 : budget - std::min(budget - 1, earlier_work_)});
}

bool PathFinder::advance(std::uint64_t pause) {
    while (phase_ != Phase::ended && search_.advance(pause - std::min(pause, earlier_work_))) {
        phase_ == Phase::refining ? end_refinement() : end_search();
    }
    return phase_ == Phase::ended;
}

void PathFinder::finish(PreparedMesh& prepared, bool is_live, Path& path) {
    constexpr std::uint64_t work_of_a_long_search = 500;
    const bool is_served = can_use_graph(is_live);
    const VisibilityGraph* graph = is_served ? prepared.graph() : nullptr;
    const bool has_used_graph = graph != nullptr && search_graph(*graph, prepared.landmarks());
    advance(never);
    write(found_);
    copy_path(found_, path);
    if (is_served && is_live && (has_used_graph || work() > work_of_a_long_search)) {
        prepared.use(work());
    }
}

// With a tolerance the two searches find different paths, and a world's mustn't depend on what is prepared by when.
bool PathFinder::can_use_graph(bool is_live) const {
    const bool has_filter = !options_.filter.costs.empty() || !options_.filter.excluded.empty();
    return phase_ == Phase::searching && !area_costs_.make_borders() && suits_graphs(*mesh_) &&
           (mesh_->lanes.empty() || !has_filter) && options_->budget == 0 && (options_->tolerance == 0 || !is_live);
}

// Cones find a short way in less time than it takes to look all round from both ends.
bool PathFinder::search_graph(const VisibilityGraph& graph, const CornerLandmarks* landmarks) {
    constexpr std::uint64_t head_start = 40;
    const Spot start = route_.back().spot;
    if ((length(goal_.spot.at - start.at) < 3 * graph.mean_leg() && advance(head_start)) ||
        raycast(*mesh_, start, goal_.spot.at).wall == none) {
        return false;
    }
    const std::size_t points_before = route_.size();
    earlier_work_ += graph_search_.find({mesh_, &graph, landmarks}, goal_.spot, options_->tolerance, infinity, route_);
    if (route_.size() > points_before) {
        refine_or_end();
    }
    return true;
}

// If that keeps to ground of one cost. From a border there may be two.
std::optional<Terrain> PathFinder::terrain_of_straight_way() const {
    std::optional<Terrain> cheapest;
    const Spot start = route_.back().spot;
    each_containing_polygon(*mesh_, start, area_costs_.excluded(), [&](Index polygon) {
        const Terrain terrain = mesh_->polygons[polygon].terrain();
        const Stop stop = raycast(*mesh_, {polygon, start.at}, goal_.spot.at, area_costs_.other_than(terrain));
        Spot goal = goal_.spot;
        if (stop.wall == none && (!cheapest || area_costs_[terrain] < area_costs_[*cheapest]) &&
            move_to_containing_polygon(*mesh_, goal, [&](Index other) { return other == stop.spot.polygon; })) {
            cheapest = terrain;
        }
    });
    return cheapest;
}

void PathFinder::use_filtered(const Filtered& filtered) {
    constexpr double most_loss = 0.015;
    const auto [prepared, graph, is_live, is_budgeted] = filtered;
    if (graph == nullptr || phase_ != Phase::searching || options_->budget != 0) {
        return;
    }
    prepared->use(is_budgeted ? 0 : 500);
    const std::optional<Terrain> straight = terrain_of_straight_way();
    const double straight_cost =
        straight ? area_costs_[*straight] * length(goal_.spot.at - route_.back().spot.at) : infinity;
    const std::size_t points_before = route_.size();
    const std::uint64_t work = graph_search_.find({mesh_, graph, prepared->landmarks()}, goal_.spot,
                                                  is_live ? 0 : options_->tolerance, straight_cost, route_);
    // The true work depends on the landmarks, and so on the edits that led to the mesh.
    earlier_work_ += is_budgeted ? 60 + 12 * (route_.size() - points_before) : work;
    const double cost = graph_search_.cost();
    if (cost == infinity || graph_search_.loss_at_ends() > 2 * most_loss * cost ||
        (area_costs_.differ() && cost < least_priced_trip(*mesh_) * graph->area_costs().lowest())) {
        route_.resize(points_before);
        return;
    }
    if (route_.size() == points_before) {
        route_.push_back({goal_.spot, straight.value_or(Terrain())});
    }
    refinements_left_ = graph_search_.loss_at_borders() > most_loss * cost ? refinements_left_ : 0;
    search_.set_cost_to_beat(cost);
    refine_or_end();
}

void PathFinder::end_search() {
    if (std::exchange(is_confined_, false) && !search_.has_reached_goal() && !search_.is_over_budget()) {
        earlier_work_ += search_.work();
        begin_search(Phase::searching, goal_.spot);
        return;
    }
    search_.append_route(route_);
    if (!search_.has_reached_goal()) {
        status_ = search_.is_over_budget() ? PathStatus::over_budget : PathStatus::partial;
        const Terrain terrain = mesh_->polygons[route_.back().spot.polygon].terrain();
        route_.push_back(
            {raycast(*mesh_, route_.back().spot, search_.goal(), area_costs_.other_than(terrain)).spot, terrain});
        goal_ = located_at(*mesh_, route_.back().spot);
        end();
    } else if (phase_ == Phase::leaving_excluded) {
        earlier_work_ += search_.work();
        begin_search(Phase::searching, goal_.spot);
    } else {
        refine_or_end();
    }
}

// A refinement that finds nothing better, or runs out of budget, leaves the route as it was.
void PathFinder::end_refinement() {
    if (search_.has_reached_goal()) {
        route_.resize(searched_from_ + 1);
        search_.append_route(route_);
    }
    refine_or_end();
}

void PathFinder::refine_or_end() {
    const bool meets_border =
        std::any_of(route_.begin(), route_.end(), [](const RoutePoint& point) { return point.is_on_border; });
    if (area_costs_.differ() && meets_border && !search_.is_over_budget() && refinements_left_-- > 0) {
        phase_ = Phase::refining;
        search_.refine(route_);
    } else {
        // That would lead back toward a blocker.
        search_.has_blockers() ? void() : move_between_lanes(*mesh_, area_costs_, route_);
        end();
    }
}

void PathFinder::end() {
    earlier_work_ += search_.work();
    phase_ = Phase::ended;
}

void PathFinder::lower_budget(std::uint64_t work) {
    if (const std::uint64_t budget = options_->budget; budget > 0) {
        search_.set_budget(budget - std::min(budget - 1, work));
    }
}

void PathFinder::hurry(const Box& bounds) {
    refinements_left_ = 1;
    is_confined_ = phase_ == Phase::searching && !search_.is_plain() && !bounds.empty();
    if (is_confined_) {
        search_.keep_within(bounds);
    }
}

PathFinder::Shortening PathFinder::drop_end(double least) {
    Shortening lengths;
    // It keeps no part of a way off excluded ground without the rest.
    for (std::size_t point = route_.size() - 1; point > 0; --point) {
        const double leg =
            route_[point].lane != none ? least : length(route_[point].spot.at - route_[point - 1].spot.at);
        if (lengths.kept == 0 && (lengths.dropped < least || point < searched_from_)) {
            lengths.dropped += leg;
            lengths.tail.add(route_.back().spot.at);
            route_.pop_back();
        } else {
            lengths.kept += leg;
        }
    }
    lengths.tail.add(route_.back().spot.at);
    goal_ = located_at(*mesh_, route_.back().spot);
    return lengths;
}

void PathFinder::write(PathData& path) {
    WEND_ASSERT(phase_ == Phase::ended);
    path.clear();
    path.status = status_;
    path.work = work();
    if (status_ != PathStatus::off_mesh) {
        const bool follows_ground = options_->follow_ground && !is_shaped(*options_.values);
        writer_.write(*mesh_, area_costs_, route_, {start_.position, goal_.position}, follows_ground, path);
    }
}

} // namespace wend::detail
