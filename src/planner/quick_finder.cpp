#include "planner/quick_finder.hpp"

#include "query/walk.hpp"

namespace wend::detail {
namespace {

// In sides of a cluster.
constexpr double near_trip = 3;
constexpr double one_window = 8; // On a trip this short, the ports' places could mislead by over 3%.
constexpr double window_length = 2;
constexpr double window_overlap = 0.8;

constexpr double window_tolerance = 0.02;
constexpr std::uint64_t most_effort_of_a_window = 15'000;

double apart(const Mesh& mesh, const Vec3& a, const Vec3& b) {
    return length(mesh.parameters().to_lattice(a) -
                  mesh.parameters().to_lattice(mesh.frames().seen_from(a, b, &Frame::planned)));
}

// A link may span any distance, and adds nothing to a search.
double hop(const Mesh& mesh, const Vec3& a, const Vec3& b) {
    return std::min(apart(mesh, a, b), 1.5 * cluster_side(mesh.parameters()));
}

void add_clusters(const Box& box, std::int32_t side, Box& window) {
    const Box near = box.grown(side / 4);
    window.add({cluster_at(near.min, side) * side, (cluster_at(near.max, side) + Point{1, 1}) * side});
}

// Moves the window's end on by that distance along the route. With no waypoints left, it ends at the goal.
void widen_window(const Mesh& mesh, Vec3 from, double distance, Itinerary& itinerary) {
    const auto add = [&](const Vec3& point) {
        add_clusters(Box::around(mesh.parameters().to_lattice(point), 0), cluster_side(mesh.parameters()),
                     itinerary.window);
    };
    add(from);
    for (Vector<Vec3>& waypoints = itinerary.waypoints; !waypoints.empty(); waypoints.pop_back()) {
        add(waypoints.back());
        distance -= hop(mesh, std::exchange(from, waypoints.back()), waypoints.back());
        if (distance <= 0) {
            return;
        }
    }
    add(itinerary.end);
}

double length_of(const Mesh& mesh, const Vec3& start, const Itinerary& itinerary) {
    double sum = 0;
    Vec3 last = itinerary.end;
    for (const Vec3& waypoint : itinerary.waypoints) {
        sum += hop(mesh, std::exchange(last, waypoint), waypoint);
    }
    return sum + hop(mesh, last, start);
}

void append(const PathData& piece, PathData& path) {
    const std::size_t seam = path.points.empty() ? 0 : path.points.size() - 1;
    path.points.insert(path.points.end(), piece.points.begin() + (path.points.empty() ? 0 : 1), piece.points.end());
    for (const PathLink& link : piece.links) {
        path.links.emplace_back(link).point += seam;
    }
    path.status = piece.status;
    path.length += piece.length;
    path.plan_length += piece.plan_length;
    path.cost += piece.cost;
}

// Floors may touch in a point, so it looks for the one from which the last leg can be walked back.
Located locate_end(const Mesh& mesh, const PathData& path, const AreaSet& excluded) {
    const Parameters& parameters = mesh.parameters();
    const Vec3& end = path.points.back();
    Located found = locate_vertically(mesh, end, parameters.height / 2, excluded);
    if (!found.spot.found()) {
        return locate(mesh, end, infinity);
    }
    const Point before = rounded(parameters.to_lattice(path.points[path.points.size() - 2]));
    const auto leads_back = [&](Index polygon) {
        Walk walk(mesh, {polygon, found.spot.at}, before);
        return walk.exit_fraction() > 0 || walk.advance();
    };
    if (link_on_leg(path.links, path.points.size() - 2) == nullptr && !leads_back(found.spot.polygon)) {
        mesh.each_holding(found.spot.at, [&](Index polygon) {
            const double rise = ground_at(mesh, polygon, to_vec2d(found.spot.at)).height - found.ground.height;
            if (std::abs(rise) < parameters.height / 2 && !excluded[mesh.polygons[polygon].area] &&
                leads_back(polygon)) {
                found.spot.polygon = polygon;
            }
        });
    }
    return found;
}

} // namespace

std::uint64_t trial_work(const Mesh& mesh, const PathEnds& ends) {
    constexpr std::size_t few_polygons = 1000;
    const bool is_near = apart(mesh, ends.from, ends.to) < near_trip * cluster_side(mesh.parameters());
    return is_near || mesh.info.polygons < few_polygons ? 1500 : 0;
}

bool wants_light_graph(const Mesh& mesh, const PathEnds& ends, PathOptionsView options) {
    if (!options->quick || options->budget != 0 || !suits_light_graph(mesh, options.filter)) {
        return false;
    }
    const auto is_cheap = [](const AreaCost& entry) { return entry.cost < 1; };
    const bool has_cheap_ground = std::any_of(options.filter.costs.begin(), options.filter.costs.end(), is_cheap);
    return apart(mesh, ends.from, ends.to) > least_priced_trip(mesh) / (has_cheap_ground ? 2 : 1);
}

void QuickFinder::replace_blocked_tables(const Mesh& mesh, const MeshGraph& graph, ClusterFlood& flood) {
    Set<Point> places;
    blockers_->each_box([&](const Box& box) { each_cluster(box, graph.side(), [&](Point at) { places.insert(at); }); });
    Vector<ClusterTable> tables;
    for (const Point place : places) {
        if (const Index cluster = graph.find(0, place); cluster != none) {
            flood.fill_costs(mesh, graph.has_lanes(place), tables.emplace_back(*graph.at(0, cluster).table));
        }
    }
    coarse_.replace_costs(graph, std::move(tables));
}

void QuickFinder::take_route(const Mesh& mesh, const Vec3& start, const CoarseSearch::Question& question,
                             Itinerary& itinerary) {
    const std::int32_t side = question.graph->side();
    double dearest = 0;
    for (auto port = coarse_.route().rbegin(); port != coarse_.route().rend(); ++port) {
        itinerary.waypoints.push_back(mesh.parameters().to_world(to_vec2d((*port)->place.at), (*port)->place.height));
        dearest = std::max<double>(dearest, (*port)->ground_cost);
    }
    const double sides = length_of(mesh, start, itinerary) / side;
    itinerary.is_near = sides < near_trip;
    // A long way on a road may cost as little as a short one, and be misjudged by as much where it leaves that.
    const bool is_short = sides < one_window || coarse_.cost() < one_window * side * std::min(dearest, 1.0);
    const bool is_one = itinerary.is_near || (is_short && !itinerary.is_sketch);
    widen_window(mesh, start, is_one ? infinity : window_length * side, itinerary);
    if (is_one && !itinerary.is_near && blockers_ == nullptr) {
        for (const Port* port : coarse_.find_near_best(question, side / 4.0)) {
            add_clusters({port->place.at, port->place.at}, side, itinerary.window);
        }
    }
}

std::uint64_t QuickFinder::find_route(const Mesh& mesh, const MeshGraphs& graphs, const MeshGraph& graph,
                                      Itinerary& itinerary) {
    itinerary.waypoints.clear();
    itinerary.path.clear();
    itinerary.window = {};
    itinerary.end = exact_.goal().position;
    itinerary.status = exact_.status();
    itinerary.is_near = true;
    const auto [start, goal] = exact_.allowed_ends();
    if (!start.found()) {
        return 0;
    }
    const Pool<ClusterFlood>::Lease flood = graphs.floods().lease();
    flood->set_costs(graph.filter(), mesh.own_costs);
    const auto ports_round = [&](Spot spot, Join& join) {
        join.at = spot.at;
        join.cluster = cluster_of(mesh, spot.polygon, graph.side());
        join.costs.clear();
        const Index cluster = graph.find(0, join.cluster);
        return cluster != none ? std::span<const Port>(graph.at(0, cluster).table->ports) : std::span<const Port>();
    };
    const std::span<const Port> exits = ports_round(start, start_);
    const std::span<const Port> entries = ports_round(goal, goal_);
    if (exits.empty() || entries.empty()) {
        return 0;
    }
    flood->set_blockers(blockers_);
    if (blockers_ != nullptr) {
        replace_blocked_tables(mesh, graph, *flood);
    }
    flood->set_targets(exits, start_.cluster == goal_.cluster ? goal : Spot{});
    const std::span<const double> costs = flood->costs_from(mesh, start);
    start_.costs.assign(costs.begin(), costs.end());
    const float direct = costs.size() > exits.size() ? start_.costs.back() : no_way;
    // They may lead one way only. That takes a flood from each port, and a sketch will be planned again long before.
    const Point clusters_apart = goal_.cluster - start_.cluster;
    const bool is_rough =
        itinerary.is_sketch && std::max(std::abs(clusters_apart.x), std::abs(clusters_apart.y)) > near_trip;
    if (!is_rough && graph.has_lanes(goal_.cluster)) {
        flood->set_targets({}, goal);
        for (const Port& port : entries) {
            goal_.costs.push_back(
                port.is_entry ? static_cast<float>(flood->costs_from(mesh, {port.polygon, port.place.at})[0]) : no_way);
        }
    } else {
        flood->set_targets(entries);
        const std::span<const double> back = flood->costs_from(mesh, goal);
        goal_.costs.assign(back.begin(), back.end());
    }
    flood->set_blockers(nullptr);
    const CoarseSearch::Question question{&graph, &start_, &goal_, direct};
    if (coarse_.find(question, itinerary.is_sketch)) {
        take_route(mesh, position_of(mesh, start), question, itinerary);
    } else if (blockers_ != nullptr) {
        itinerary.status = PathStatus::partial;
    }
    coarse_.restore_costs();
    return flood->take_work() + coarse_.take_work();
}

void QuickFinder::begin_window(const Mesh& mesh, const Itinerary& itinerary, const Located& start, const Vec3& to,
                               const Located& goal, PathOptionsView options) {
    if (!itinerary.is_near) {
        eased_ = {std::max(options->tolerance, window_tolerance), options->budget, options->snap_distance,
                  options->follow_ground && !is_shaped(*options.values)};
        options.values = &eased_;
    }
    const AreaSet excluded = excluded_by(options.filter);
    const Located from = itinerary.path.points.empty() ? start : locate_end(mesh, itinerary.path, excluded);
    if (itinerary.waypoints.empty()) {
        exact_.begin(mesh, from, to, goal, options);
    } else {
        const Vec3& waypoint = itinerary.waypoints.back();
        exact_.begin(mesh, from, waypoint, locate(mesh, waypoint, snap_distance_of(mesh), excluded), options);
    }
    exact_.lower_budget(itinerary.path.work);
    if (!itinerary.is_near) {
        exact_.hurry(itinerary.window);
    }
}

bool QuickFinder::end_window(const Mesh& mesh, Itinerary& itinerary) {
    Vector<Vec3>& waypoints = itinerary.waypoints;
    itinerary.path.work += exact_.work();
    if (waypoints.empty() || exact_.status() == PathStatus::over_budget) {
        exact_.write(window_);
        append(window_, itinerary.path);
        return true;
    }
    const double side = cluster_side(mesh.parameters());
    const Vec3 end = waypoints.back();
    waypoints.pop_back();
    if (exact_.status() != PathStatus::complete) { // The ground has changed under the route.
        itinerary.window = {};
        return false;
    }
    const auto [kept, dropped, tail] = exact_.drop_end(window_overlap * side);
    if (kept > 0) {
        exact_.write(window_);
        append(window_, itinerary.path);
    }
    // Over open ground it finds no corner to keep, and looks ever further.
    itinerary.window = {};
    add_clusters(tail, cluster_side(mesh.parameters()), itinerary.window);
    widen_window(mesh, end, std::max(window_length * side - dropped, dropped / 2), itinerary);
    return false;
}

void QuickFinder::end_as_sketch(Itinerary& itinerary) {
    exact_.write(window_);
    append(window_, itinerary.path);
    Vector<Vec3>& points = itinerary.path.points;
    points.insert(points.end(), itinerary.waypoints.rbegin() + 1, itinerary.waypoints.rend());
    points.push_back(itinerary.end);
    itinerary.path.status = itinerary.status;
}

PathData& QuickFinder::finish(const Mesh& mesh, const MeshGraphs& graphs, const Vec3& to, PathOptionsView options) {
    const Located start = exact_.start();
    const std::uint64_t trial = trial_work(mesh, {start.position, to}) * (blockers_ != nullptr ? 5 : 1);
    const bool has_ended = exact_.advance_effort(options->quick ? trial : never);
    effort_ = exact_.effort_of_beginning() + exact_.effort();
    if (has_ended) {
        exact_.write(window_);
        return window_;
    }
    const std::shared_ptr<MeshGraph> graph = graphs.of(options.filter);
    graph->mend_all();
    itinerary_.is_sketch = false;
    effort_ += find_route(mesh, graphs, *graph, itinerary_);
    const Located goal = locate(mesh, to, options->snap_distance.value_or(snap_distance_of(mesh)));
    const Vec3 aim = mesh.frames().seen_from(start.position, to);
    // To find that blockers close every way, a search would have to flood all the floor on one side of them.
    const std::uint64_t most_effort = blockers_ != nullptr ? most_effort_of_a_window : never;
    const bool has_route = blockers_ == nullptr || itinerary_.status == PathStatus::complete;
    for (bool has_ended_window = has_route; has_ended_window;) {
        begin_window(mesh, itinerary_, start, aim, goal, options);
        has_ended_window = exact_.advance_effort(most_effort);
        effort_ += exact_.effort_of_beginning() + exact_.effort();
        if (has_ended_window && end_window(mesh, itinerary_)) {
            return itinerary_.path;
        }
    }
    itinerary_.path = {PathStatus::partial, {start.position, start.position}};
    return itinerary_.path;
}

} // namespace wend::detail
