// Obstacles and links.
#include "base/vec3.hpp"
#include "debug/sketch.hpp"
#include "world/world_state.hpp"

namespace wend {

using namespace detail;

namespace {

constexpr std::size_t sides_of_half_circle = 16;
constexpr int pieces_of_arc = 12;

/// A footprint's outline, counter-clockwise. A rounded one has a half circle at each end of its core.
class SolidOutline {
public:
    explicit SolidOutline(const Footprint& footprint) : footprint_(&footprint) {}

    [[nodiscard]] bool is_round() const { return footprint_->rounding > 0; }
    [[nodiscard]] std::size_t size() const { return is_round() ? 2 * corners_of_end() : footprint_->core.size(); }

    [[nodiscard]] Vec2d at(std::size_t number) const {
        const Vector<Vec2d>& core = footprint_->core;
        if (!is_round()) {
            return core[number];
        }
        const auto step = static_cast<double>(number % corners_of_end());
        const Vec2d out = heading_of_degrees(step * 180 / sides_of_half_circle - 90) * footprint_->rounding;
        return number < corners_of_end() ? core.back() + out : core.front() - out;
    }

private:
    /// The halves of a circle share their last corners.
    [[nodiscard]] std::size_t corners_of_end() const {
        return sides_of_half_circle + (squared(footprint_->core.back() - footprint_->core.front()) > 0 ? 1 : 0);
    }

    const Footprint* footprint_;
};

void add_solid(const Footprint& footprint, const Pose& pose, bool carves, Up up, DebugGeometry& geometry) {
    const Sketch sketch{&geometry, tag_of(DebugKind::obstacle, carves), up, pose.position,
                        heading_of_degrees(pose.yaw)};
    const SolidOutline rim(footprint);
    const double top = footprint.height;
    const Vec2d first = rim.at(0);
    Vec2d from = first;
    for (std::size_t i = 1; i <= rim.size(); ++i) {
        const Vec2d to = rim.at(i % rim.size());
        sketch.quad({from, 0}, {to, 0}, {to, top}, {from, top});
        if (i > 1 && i < rim.size()) {
            sketch.triangle({first, top}, {from, top}, {to, top});
            sketch.triangle({first, 0}, {to, 0}, {from, 0});
        }
        sketch.line({from, 0}, {to, 0});
        sketch.line({from, top}, {to, top});
        if (!rim.is_round()) {
            sketch.line({from, 0}, {from, top});
        }
        from = to;
    }
}

/// From the link's start, along the first axis.
struct Arc {
    double run = 0;
    double rise = 0;

    [[nodiscard]] Raised at(double fraction, double aside = 0) const {
        return {{run * fraction, aside}, rise * fraction + run * fraction * (1 - fraction)};
    }
};

void add_arrowhead(const Sketch& sketch, const Arc& arc, double tip, double base) {
    const double half_width = 0.06 * length(Vec2d{arc.run, arc.rise});
    sketch.line(arc.at(base, -half_width), arc.at(tip));
    sketch.line(arc.at(base, half_width), arc.at(tip));
}

} // namespace

void draw_obstacle(const Shape& shape, const Pose& pose, bool carves, Up up, DebugGeometry& geometry) {
    // With no cell to judge it by, any outline passes for its hull.
    const Parameters parameters{.up = up, .cell = infinity, .origin = {}};
    if (const Result<Footprint> footprint = Footprint::of(shape, outline_of(shape), parameters)) {
        add_solid(*footprint, pose, carves, up, geometry);
    }
}

void draw_obstacles(const World& world, DebugGeometry& geometry) {
    const Up up = world.state().parameters().up;
    world.state().ground.obstacles().slots().each([&](std::uint64_t /*id*/, const Obstacle& obstacle) {
        add_solid(obstacle.footprint, world.state().ground.frames().in_world(obstacle.settings.pose),
                  obstacle.carving != nullptr, up, geometry);
    });
}

void draw_link(const Link& link, bool is_attached, Up up, DebugGeometry& geometry) {
    const Raised way = raised_of(offset(link.from, link.to), up);
    const Arc arc{length(way.at), way.height};
    const Sketch sketch{&geometry, tag_of(DebugKind::link, is_attached), up, link.from,
                        arc.run > 0 ? normalized(way.at) : Vec2d{0, -1}};
    if (link.width > 0) {
        sketch.line(arc.at(0, -link.width / 2), arc.at(0, link.width / 2));
        sketch.line(arc.at(1, -link.width / 2), arc.at(1, link.width / 2));
    }
    for (int piece = 0; piece < pieces_of_arc; ++piece) {
        sketch.line(arc.at(1.0 * piece / pieces_of_arc), arc.at((piece + 1.0) / pieces_of_arc));
    }
    constexpr double head = 0.12;
    add_arrowhead(sketch, arc, 1, 1 - head);
    if (link.two_way) {
        add_arrowhead(sketch, arc, 0, head);
    }
}

void draw_links(const NavMesh& mesh, DebugGeometry& geometry) {
    const Up up = mesh.surface().info().up;
    for (const MeshLink& link : mesh.links()) {
        draw_link(link.link, link.is_attached, up, geometry);
    }
}

} // namespace wend
