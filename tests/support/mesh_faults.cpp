#include "support/mesh_faults.hpp"

#include "support/plain_mesh.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <sstream>

namespace wend::test {
namespace {

constexpr int faults_shown = 5;

class Inspection {
public:
    explicit Inspection(const NavMesh& mesh)
        : mesh_(mesh), surface_(mesh.surface().info()), polygons_(PlainMesh{mesh}.polygons()) {
        report_.precision(10);
    }

    std::string run() {
        for (std::uint32_t index = 0; index < polygons_.size(); ++index) {
            check_shape(polygons_[index]);
            check_ground(polygons_[index]);
            check_neighbours(index);
        }
        check_totals();
        check_overlaps();
        check_back_to_back_walls();
        return report_.str();
    }

private:
    struct Wall {
        Segment line{};
        const PlainPolygon* polygon = nullptr;
    };

    void require(bool holds, const char* fault, Vec2 place = {}) {
        if (!holds && faults_++ < faults_shown) {
            report_ << fault << " at " << place << '\n';
        }
    }

    void check_shape(const PlainPolygon& polygon) {
        const Outline& corners = polygon.outline;
        require(signed_area(corners) > 0.1 * surface_.pitch * surface_.pitch, "empty or face down", corners[0]);
        for (const Segment& edge : edges_of(corners)) {
            const auto is_inside = [&](Vec2 corner) { return offset_from(edge, corner) > -1e-3 * surface_.pitch; };
            require(edge.from != edge.to, "repeated corner", edge.from);
            require(std::ranges::all_of(corners, is_inside), "not convex", edge.from);
        }
    }

    void check_ground(const PlainPolygon& polygon) {
        double covered = 0;
        for (const Triangle& triangle : polygon.ground) {
            covered += normal_of(triangle).y / 2;
        }
        const double rounding = 4 * surface_.pitch * distance(polygon.bounds.min, polygon.bounds.max);
        require(std::abs(covered - signed_area(polygon.outline)) <= rounding, "ground differs in area",
                polygon.outline[0]);
    }

    void check_neighbours(std::uint32_t index) {
        const PlainPolygon& polygon = polygons_[index];
        for (std::size_t side = 0; side < polygon.outline.size(); ++side) {
            if (polygon.neighbours[side] != MeshPolygons::wall) {
                const PlainPolygon& other = polygons_.at(polygon.neighbours[side]);
                const Segment edge = polygon.edge(side);
                const Vec2 middle = between(edge.from, edge.to, 0.5);
                require(links_back(other, edge, index), "one-sided neighbour", middle);
                require(other.island == polygon.island, "neighbour on another island", middle);
                require(height_gap(polygon, other, middle) < surface_.height, "neighbour on another storey", middle);
            }
        }
    }

    static bool links_back(const PlainPolygon& polygon, const Segment& edge, std::uint32_t neighbour) {
        for (std::size_t side = 0; side < polygon.outline.size(); ++side) {
            if (polygon.edge(side).from == edge.to && polygon.edge(side).to == edge.from) {
                return polygon.neighbours[side] == neighbour;
            }
        }
        return false;
    }

    static double height_gap(const PlainPolygon& a, const PlainPolygon& b, Vec2 point) {
        return std::abs(a.height(point) - b.height(point));
    }

    [[nodiscard]] std::size_t count_components() const {
        std::vector<bool> seen(polygons_.size());
        std::size_t components = 0;
        for (std::uint32_t first = 0; first < polygons_.size(); ++first) {
            components += seen[first] ? 0 : 1;
            for (std::vector<std::uint32_t> open{first}; !open.empty();) {
                const std::uint32_t index = open.back();
                open.pop_back();
                if (index != MeshPolygons::wall && !seen.at(index)) {
                    seen[index] = true;
                    open.insert(open.end(), polygons_[index].neighbours.begin(), polygons_[index].neighbours.end());
                }
            }
        }
        return components;
    }

    void check_totals() {
        std::set<std::uint32_t> islands;
        double area = 0;
        for (const PlainPolygon& polygon : polygons_) {
            islands.insert(polygon.island);
            area += signed_area(polygon.outline);
        }
        require(islands.size() == count_components(), "islands differ from the connected parts");
        require(islands.size() == mesh_.info().islands, "wrong count of islands");
        require(polygons_.size() == mesh_.info().polygons, "wrong count of polygons");
        require(std::abs(area - mesh_.info().floor_area) <= 1e-6 * area, "wrong floor area");
    }

    void check_overlaps() {
        std::vector<std::size_t> order(polygons_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](std::size_t index) { return polygons_[index].bounds.min.x; });
        for (std::size_t i = 0; i < order.size(); ++i) {
            const PlainPolygon& a = polygons_[order[i]];
            for (std::size_t j = i + 1; j < order.size() && polygons_[order[j]].bounds.min.x < a.bounds.max.x; ++j) {
                const PlainPolygon& b = polygons_[order[j]];
                if (a.bounds.min.y < b.bounds.max.y && b.bounds.min.y < a.bounds.max.y) {
                    check_overlap(a, b);
                }
            }
        }
    }

    void check_overlap(const PlainPolygon& a, const PlainPolygon& b) {
        Outline shared = a.outline;
        for (const Segment& edge : edges_of(b.outline)) {
            shared = clipped(shared, edge);
        }
        if (signed_area(shared) > surface_.pitch * surface_.pitch) {
            const auto add = [](Vec2 sum, Vec2 corner) { return sum + corner; };
            const Vec2 sum = std::accumulate(shared.begin(), shared.end(), Vec2{}, add);
            const Vec2 middle = sum * (1 / static_cast<double>(shared.size()));
            require(height_gap(a, b, middle) > surface_.climb, "overlap on one storey", middle);
        }
    }

    /// Tile borders run along the axes, so only walls on one such line can face away from each other across one.
    void check_back_to_back_walls() {
        std::map<std::pair<bool, double>, std::vector<Wall>> lines;
        for (const PlainPolygon& polygon : polygons_) {
            for (std::size_t side = 0; side < polygon.outline.size(); ++side) {
                const Segment edge = polygon.edge(side);
                const bool along_x = edge.from.y == edge.to.y;
                if (polygon.neighbours[side] == MeshPolygons::wall && (along_x || edge.from.x == edge.to.x)) {
                    lines[{along_x, along_x ? edge.from.y : edge.from.x}].push_back({edge, &polygon});
                }
            }
        }
        for (const auto& [line, walls] : lines) {
            for (const Wall& a : walls) {
                std::ranges::for_each(walls, [&](const Wall& b) { check_back_to_back(a, b); });
            }
        }
    }

    void check_back_to_back(const Wall& a, const Wall& b) {
        const Segment shared{nearest_on(a.line, b.line.to), nearest_on(a.line, b.line.from)};
        if (dot(shared.to - shared.from, unit(a.line.to - a.line.from)) > 4 * surface_.pitch) {
            const Vec2 middle = between(shared.from, shared.to, 0.5);
            require(height_gap(*a.polygon, *b.polygon, middle) > surface_.climb || is_real_thin_wall(middle),
                    "false wall", middle);
        }
    }

    bool is_real_thin_wall(Vec2 point) {
        if (mesh_.info().radius == 0 && outline_.empty()) {
            const auto in_plan = [&](Vec3 end) { return plan(surface_.up == Up::z ? from_z_up(end) : end); };
            for (const OutlineEdge& edge : mesh_.surface().outline()) {
                outline_.push_back({in_plan(edge.from), in_plan(edge.to)});
            }
        }
        return distance_to(outline_, point) < 2 * surface_.pitch;
    }

    NavMesh mesh_;
    SurfaceInfo surface_;
    std::vector<PlainPolygon> polygons_;
    std::vector<Segment> outline_;
    std::ostringstream report_;
    int faults_ = 0;
};

} // namespace

std::string mesh_faults(const NavMesh& mesh) { return Inspection{mesh}.run(); }

} // namespace wend::test
