#include "explain/opening.hpp"

#include "path/path_data.hpp"

namespace wend::detail {
namespace {

struct ChokePoint {
    double width = infinity;
    Vec3 left{};
    Vec3 right{};
};

// The shortest line from wall to wall that a leg of the path crosses.
class ChokeFinder {
public:
    ChokeFinder(std::span<const FloorEdge> floor_edges, const Parameters& parameters, double reach)
        : floor_edges_(floor_edges), parameters_(&parameters), reach_(reach) {}

    void follow(const Vec3& from, const Vec3& to) {
        const Vec2d a = horizontal(from);
        const Vec2d b = horizontal(to);
        const auto [low, high] = std::minmax({parameters_->up_of(from), parameters_->up_of(to)});
        near_.clear();
        for (const FloorEdge& stretch : floor_edges_) {
            const Vec2d middle = mix(horizontal(stretch.edge.from), horizontal(stretch.edge.to), 0.5);
            const double half = distance_of(stretch.edge.from, stretch.edge.to) / 2;
            if (length(nearest_on_segment(a, b, middle) - middle) <= reach_ + half &&
                std::abs(parameters_->up_of(between(stretch.edge.from, stretch.edge.to)) - (low + high) / 2) <=
                    (high - low + parameters_->height) / 2 + half) {
                near_.push_back(&stretch);
            }
        }
        for (std::size_t i = 0; i < near_.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                measure(*near_[i], *near_[j], from, to);
            }
        }
    }

    [[nodiscard]] const ChokePoint& tightest() const { return tightest_; }

private:
    [[nodiscard]] Vec2d horizontal(const Vec3& point) const { return horizontal_at(*parameters_, point); }

    void measure(const FloorEdge& first, const FloorEdge& second, const Vec3& from, const Vec3& to) {
        const double slack = parameters_->cell / 50;
        const auto [along_first, along_second] =
            nearest_fractions(horizontal(first.edge.from), horizontal(first.edge.to), horizontal(second.edge.from),
                              horizontal(second.edge.to), slack);
        const Vec3 left = between(first.edge.from, first.edge.to, along_first);
        const Vec3 right = between(second.edge.from, second.edge.to, along_second);
        const Vec2d across = horizontal(right) - horizontal(left);
        const double width = length(across);
        if (width >= tightest_.width - slack || dot(across, first.inward) <= 0 || dot(across, second.inward) >= 0) {
            return;
        }
        const double before = cross(across, horizontal(from) - horizontal(left));
        const double after = cross(across, horizontal(to) - horizontal(left));
        if (before * after > 0 || before == after) {
            return;
        }
        const Vec3 passed = between(from, to, before / (before - after));
        const double share = dot(horizontal(passed) - horizontal(left), across) / (width * width);
        const double headroom = std::abs(parameters_->up_of(between(left, right, share)) - parameters_->up_of(passed));
        if (share >= -0.01 && share <= 1.01 && headroom < parameters_->height / 2) {
            tightest_ = {width, left, right};
        }
    }

    std::span<const FloorEdge> floor_edges_;
    const Parameters* parameters_;
    double reach_;
    Vector<const FloorEdge*> near_;
    ChokePoint tightest_;
};

// Between rungs there is only what the bake's links allow, and their ends tell where.
ChokePoint choke_of_links(const NavMesh& mesh, const Path& path, double radius) {
    for (const MeshLink& link : mesh.links()) {
        const auto is_taken = [&](const PathLink& taken) {
            return distance_of(between(path.points[taken.point], path.points[taken.point + 1]),
                               between(link.link.from, link.link.to)) <= link.link.width / 2 + radius;
        };
        if (link.link.max_radius < radius && std::any_of(path.links.begin(), path.links.end(), is_taken)) {
            return {2 * link.link.max_radius, link.link.from, link.link.to};
        }
    }
    return {2 * mesh.info().radius, path.points[path.points.size() / 2], path.points[path.points.size() / 2]};
}

} // namespace

std::optional<Opening> find_opening(World& bare, std::span<const FloorEdge> floor_edges, double radius,
                                    const Vec3& from, const Vec3& to) {
    const Parameters& parameters = bare.surface().data()->parameters;
    const double quantum = radius_quantum(parameters);
    const auto is_on = [&](const NavMesh& mesh, const Vec3& point) {
        return mesh.nearest(point, parameters.cell / 2)->has_value();
    };
    const auto widest = static_cast<int>(std::lround(radius / quantum));
    int fits = -1;
    std::optional<NavMesh> fitting;
    for (int fails = widest + 1; fails - fits > 1;) {
        const int tried = fails > widest ? widest : (fits + fails + 1) / 2;
        NavMesh mesh = *bare.mesh(tried * quantum);
        const bool passes = is_on(mesh, from) && is_on(mesh, to) && *mesh.connected(from, to);
        (passes ? fits : fails) = tried;
        fitting = passes ? std::move(mesh) : fitting;
    }
    if (!fitting || fits == widest) {
        return {};
    }
    const Path path = *fitting->find_path(from, to, {.follow_ground = true});
    ChokeFinder finder(floor_edges, parameters, 2 * (fits + 1) * quantum + 2 * parameters.cell);
    for (std::size_t leg = 0; leg + 1 < path.points.size(); ++leg) {
        if (link_on_leg(path.links, leg) == nullptr) {
            finder.follow(path.points[leg], path.points[leg + 1]);
        }
    }
    ChokePoint choke = finder.tightest();
    if (choke.width > 2 * (fits + 1) * quantum + 1.5 * parameters.cell) {
        choke = choke_of_links(*fitting, path, (fits + 1) * quantum);
    }
    return Opening{{.reason = Reason::narrow,
                    .position = between(choke.left, choke.right),
                    .from = choke.left,
                    .to = choke.right,
                    .measure = choke.width,
                    .is_checked = true},
                   fits * quantum};
}

} // namespace wend::detail
