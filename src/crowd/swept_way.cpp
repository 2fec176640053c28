#include "crowd/swept_way.hpp"

#include "query/locate.hpp"
#include "query/walk.hpp"

namespace wend::detail {

// A polygon may lie over a hill, so each piece has its own heights.
void SweptWay::add_stretch(const Agent& agent, Index polygon, Vec2d from, Vec2d to, double along) {
    const Mesh& mesh = *agent.mesh;
    const double size = length(to - from);
    const int pieces = mesh.heights_under(polygon).is_level() ? 1 : 1 + floor_to_int(size / (18 * cell_pitches));
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec2d start = mix(from, to, 1.0 * piece / pieces);
        const Vec2d end = mix(from, to, (piece + 1.0) / pieces);
        const auto [low, high] =
            std::minmax({ground_at(mesh, polygon, start).height, ground_at(mesh, polygon, end).height});
        stretches_.push_back(
            {{polygon, rounded(start)}, end, low, high, along + size * piece / pieces, agent.params.radius});
    }
}

// A vehicle needs floor beside and behind its path to get onto that.
void SweptWay::add_manoeuvre(const Agent& agent, double longest) {
    const Vector<DrivenArc>& arcs = agent.manoeuvre->arcs;
    const double near = 2 * std::max(agent.params.min_turn_radius, agent.params.radius);
    const double height = agent.foothold.height;
    const double radius = 1.1 * agent.params.radius + agent.params.min_turn_radius / 50; // Arcs bulge.
    VehiclePose pose{agent.foothold.at, agent.facing};
    double along = 0;
    for (auto arc = arcs.rbegin(); arc != arcs.rend() && along < longest && length(pose.at - agent.foothold.at) < near;
         ++arc) {
        const Vec2d from = std::exchange(pose, pose.after(*arc)).at;
        stretches_.push_back({{agent.foothold.polygon, rounded(from)}, pose.at, height, height, along, radius});
        along += std::abs(arc->length);
    }
}

void SweptWay::add(const Agent& agent, double longest) {
    if (!agent.has_path) {
        return;
    }
    const Mesh& mesh = *agent.mesh;
    const Parameters& parameters = mesh.parameters();
    const Vector<Vec3>& points = agent.path.points;
    storey_ = 0.9 * parameters.height;
    last_met_ = 0;
    agent.manoeuvre&& agent.foothold.polygon != none ? add_manoeuvre(agent, longest) : void();
    Spot from = agent.foothold.spot();
    double along = 0;
    for (std::size_t leg = agent.progress.leg; leg + 1 < points.size() && along < longest; ++leg) {
        if (agent.link_at(leg) != nullptr) {
            from = {};
            continue;
        }
        from = from.found() ? from : locate(mesh, points[leg], parameters.height / 2).spot;
        if (!from.found()) {
            continue;
        }
        const Vec2d start = to_vec2d(from.at);
        const Vec2d end = start + limited(parameters.to_lattice(points[leg + 1]) - start, longest - along);
        const double size = length(end - start);
        Walk walk(mesh, from, rounded(end));
        double done = 0;
        for (bool goes_on = true; goes_on;) {
            const Index polygon = walk.polygon();
            const double exit = walk.exit_fraction();
            goes_on = walk.advance();
            // One that has been pushed off its line will get round the wall in the way.
            const double next = goes_on ? exit : 1;
            add_stretch(agent, polygon, mix(start, end, done), mix(start, end, next), along + done * size);
            done = next;
        }
        from = walk.wall() == none ? Spot{walk.polygon(), rounded(end)} : Spot{};
        along += size;
    }
}

SweptWay::Nearest SweptWay::nearest(Vec2d point, double height, double enough) const {
    Nearest best;
    const std::size_t first = enough > -infinity ? last_met_ : 0;
    for (std::size_t i = 0; i < stretches_.size() && best.gap >= enough; ++i) {
        const std::size_t number = first + i < stretches_.size() ? first + i : first + i - stretches_.size();
        const Stretch& stretch = stretches_[number];
        if (height < stretch.low - storey_ || height > stretch.high + storey_) {
            continue;
        }
        const Vec2d at = nearest_on_segment(to_vec2d(stretch.start.at), stretch.to, point);
        if (const double within = best.gap + stretch.radius; squared(at - point) < within * within) {
            best = {length(at - point) - stretch.radius, stretch.along + length(at - to_vec2d(stretch.start.at)), at,
                    &stretch};
            last_met_ = number;
        }
    }
    return best;
}

} // namespace wend::detail
