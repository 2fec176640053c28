#include "shaping/path_shaper.hpp"

#include "query/locate.hpp"

namespace wend::detail {
namespace {

double length_of_knots(std::span<const Knot> knots) {
    double sum = 0;
    for (std::size_t i = 1; i < knots.size(); ++i) {
        sum += length(knots[i].at() - knots[i - 1].at());
    }
    return sum;
}

} // namespace

Terrain PathShaper::read_walk(const PathData& path, std::size_t first) {
    const Parameters& parameters = mesh_->parameters();
    const Located start = locate(*mesh_, path.points[first], parameters.cell);
    knots_.assign(start.spot.found() ? 1 : 0, {start.spot, start.ground.height});
    Terrain terrain;
    for (std::size_t leg = first;
         !knots_.empty() && leg + 1 < path.points.size() && link_on_leg(path.links, leg) == nullptr; ++leg) {
        const Spot from = knots_.back().spot;
        const Vec2d to = parameters.to_lattice(path.points[leg + 1]);
        Spot middle = slide(*mesh_, from, rounded(mix(to_vec2d(from.at), to, 0.5))).spot;
        // A leg along a border is on the cheaper side.
        each_containing_polygon(*mesh_, Spot(middle), area_costs_.excluded(), [&](Index polygon) {
            const MeshPolygon& own = mesh_->polygons[middle.polygon];
            const bool is_better =
                area_costs_.excluded()[own.area] || area_costs_[mesh_->polygons[polygon]] < area_costs_[own];
            middle.polygon = is_better ? polygon : middle.polygon;
        });
        const Terrain own = mesh_->polygons[middle.polygon].terrain();
        // An end on a border must count as on the leg's own side, or a line from it would pass through the other.
        const Barred others = area_costs_.other_than(own);
        const Spot back = slide(*mesh_, middle, from.at, others).spot;
        const Spot end = slide(*mesh_, middle, rounded(to), others).spot;
        knots_.front().spot = leg == first ? back : knots_.front().spot;
        // Two stretches of one cost may touch in a point only.
        const bool is_joined = length(slide(*mesh_, knots_.back().spot, middle.at, others).spot.at - middle.at) <= 4;
        if (length(to_vec2d(end.at) - to) > 4 || length(back.at - from.at) > 4 || !is_joined ||
            (leg > first && (area_costs_[own] != area_costs_[terrain] || area_costs_.excluded()[own.area()] ||
                             area_costs_.excluded()[terrain.area()]))) {
            break;
        }
        terrain = own;
        knots_.push_back({end, parameters.height_of(path.points[leg + 1])});
    }
    return terrain;
}

void PathShaper::write_walk(const Vec3& end) {
    for (std::size_t i = 1; i < knots_.size(); ++i) {
        if (options_->follow_ground) {
            writer_.add_ground_points(*mesh_, knots_[i - 1].spot, knots_[i].spot.at, shaped_.points);
        }
        shaped_.points.push_back(i + 1 < knots_.size() ? mesh_->parameters().to_world(knots_[i].at(), knots_[i].height)
                                                       : end);
    }
}

std::uint64_t PathShaper::shape(const Mesh& mesh, PathOptionsView options, PathData& path) {
    if (path.points.empty()) {
        return 0;
    }
    const Parameters& parameters = mesh.parameters();
    // It bounds the floor that each corner has to look at.
    const double most = 1000.0 * cell_pitches;
    const double clearance = std::min(parameters.to_pitches(options->clearance), most);
    const double radius = std::min(parameters.to_pitches(options->corner_radius), 16 * most);
    mesh_ = &mesh;
    options_ = options;
    area_costs_.set(mesh, options.filter.costs, excluded_by(options.filter));
    shaped_.points.assign(1, path.points.front());
    shaped_.links.clear();
    for (std::size_t point = 0; point + 1 < path.points.size();) {
        const Terrain terrain = read_walk(path, point);
        if (knots_.size() < 2) {
            if (const PathLink* link = link_on_leg(path.links, point)) {
                shaped_.links.push_back({shaped_.points.size() - 1, link->tag, link->cost});
            }
            shaped_.points.push_back(path.points[++point]);
            continue;
        }
        point += knots_.size() - 1;
        if (const double before = length_of_knots(knots_); !area_costs_.excluded()[terrain.area()] && before > 0) {
            leeway_.begin(mesh, area_costs_.other_than(terrain));
            clearance > 0 ? keeper_.keep_clear(leeway_, clearance, knots_) : void();
            radius > 0 ? rounder_.round(leeway_, radius, clearance, knots_) : void();
            path.cost += parameters.to_units(length_of_knots(knots_) - before) * area_costs_[terrain];
        }
        write_walk(path.points[point]);
    }
    std::swap(path.points, shaped_.points);
    std::swap(path.links, shaped_.links);
    path.length = path.plan_length = 0;
    measure_from(0, mesh, path);
    return leeway_.take_work() + path.points.size();
}

} // namespace wend::detail
