#include "level.hpp"

#include "filter.hpp"

#include <map>
#include <utility>

namespace wend_unreal {
namespace {

// Cuts away the part of a shape where dot(point, outward) > limit.
class Cutter {
public:
    Cutter(const Shape& whole, Vec3 outward, double limit)
        : whole_(whole), outward_(outward), limit_(limit), kept_indices_(whole.vertices.size()) {}

    Shape cut() && {
        for (const auto& triangle : whole_.triangles) {
            cut_triangle(triangle);
        }
        return std::move(kept_);
    }

private:
    double excess(std::uint32_t vertex) const { return dot(whole_.vertices[vertex], outward_) - limit_; }

    std::uint32_t keep(std::uint32_t vertex) {
        std::optional<std::uint32_t>& index = kept_indices_[vertex];
        if (!index) {
            index = kept_.add(whole_.vertices[vertex]);
        }
        return *index;
    }

    std::uint32_t crossing(std::uint32_t inner, std::uint32_t outer) {
        const auto [found, is_new] = crossings_.try_emplace({inner, outer}, 0);
        if (is_new) {
            const Vec3 from = whole_.vertices[inner];
            const double share = excess(inner) / (excess(inner) - excess(outer));
            found->second = kept_.add(from + (whole_.vertices[outer] - from) * share);
        }
        return found->second;
    }

    void cut_triangle(const std::array<std::uint32_t, 3>& triangle) {
        std::array<std::uint32_t, 4> corners{};
        std::size_t count = 0;
        std::optional<std::uint32_t> way_out;
        std::optional<std::uint32_t> way_in;
        for (std::size_t side = 0; side < 3; ++side) {
            const std::uint32_t from = triangle[side];
            const std::uint32_t to = triangle[(side + 1) % 3];
            if (excess(from) <= 0) {
                corners[count++] = keep(from);
                if (excess(to) > 0) {
                    way_out = corners[count++] = crossing(from, to);
                }
            } else if (excess(to) <= 0) {
                way_in = corners[count++] = crossing(to, from);
            }
        }
        for (std::size_t last = 2; last < count; ++last) {
            kept_.triangles.push_back({corners[0], corners[last - 1], corners[last]});
        }
        if (way_out && way_in) {
            close_cut(*way_in, *way_out);
        }
    }

    // The bake knows a solid by its top and bottom being connected, so a fan of triangles closes the cut.
    void close_cut(std::uint32_t from, std::uint32_t to) {
        if (hub_ && *hub_ != from && *hub_ != to) {
            kept_.triangles.push_back({*hub_, from, to});
        }
        hub_ = hub_.value_or(from);
    }

    const Shape& whole_;
    Vec3 outward_;
    double limit_;
    Shape kept_;
    std::vector<std::optional<std::uint32_t>> kept_indices_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> crossings_;
    std::optional<std::uint32_t> hub_;
};

Shape placed(Shape shape, const Frame& frame) {
    for (Vec3& vertex : shape.vertices) {
        vertex = frame.point(vertex);
    }
    if (frame.is_mirrored()) {
        for (auto& triangle : shape.triangles) {
            std::swap(triangle[1], triangle[2]);
        }
    }
    return shape;
}

} // namespace

void Level::narrow_to(const wend_region& region) {
    wanted_.low = {std::max(wanted_.low.x, region.min.x), std::max(wanted_.low.y, region.min.y), wanted_.low.z};
    wanted_.high = {std::min(wanted_.high.x, region.max.x), std::min(wanted_.high.y, region.max.y), wanted_.high.z};
}

void Level::add(const Shape& shape, const Frame& frame) {
    Shape part = placed(shape, frame);
    Box extent;
    for (const Vec3 vertex : part.vertices) {
        extent.add(vertex);
    }
    if (!extent.meets(wanted_)) {
        return;
    }
    for (const Vec3 outward : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{-1, 0, 0}, Vec3{0, -1, 0}}) {
        const auto reach = [&](const Box& box) { return std::max(dot(box.low, outward), dot(box.high, outward)); };
        if (reach(extent) > reach(bounds_)) {
            part = Cutter(part, outward, reach(bounds_)).cut();
        }
    }
    const auto first = static_cast<std::uint32_t>(vertices_.size());
    vertices_.insert(vertices_.end(), part.vertices.begin(), part.vertices.end());
    for (const auto [a, b, c] : part.triangles) {
        indices_.insert(indices_.end(), {first + a, first + b, first + c});
        finishes_.push_back(finish_);
    }
}

double Level::steepest_slope() const {
    constexpr double most = 85;
    double steepest = slope_;
    for (const Finish& finish : finishes_) {
        steepest = std::max(steepest, std::min(finish.slope.value_or(0), most));
    }
    return steepest;
}

wend_triangles Level::triangles(double baked_slope) {
    constexpr double rounding = 0.02;
    areas_.clear();
    for (const Finish& finish : finishes_) {
        const auto corner = [&](std::size_t i) { return Vec3::of(vertices_[indices_[3 * areas_.size() + i]]); };
        const Vec3 normal = cross(corner(1) - corner(0), corner(2) - corner(0));
        const double slope = std::atan2(length(in_plan(normal)), std::abs(normal.z)) * 180 / std::numbers::pi;
        const auto [low, high] = std::minmax({corner(0).z, corner(1).z, corner(2).z});
        const bool is_bevel = !finish.slope && high - low < climb_ / 2; // One steps over that, however steep.
        const bool is_refused =
            slope > finish.slope.value_or(slope_) + rounding && slope <= baked_slope + rounding && !is_bevel;
        areas_.push_back(is_refused ? unwalkable_area : finish.area);
    }
    return {sizeof(wend_triangles), vertices_.data(), vertices_.size(), indices_.data(), areas_.size(), areas_.data()};
}

} // namespace wend_unreal
