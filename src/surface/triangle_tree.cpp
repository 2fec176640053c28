#include "surface/triangle_tree.hpp"

#include <tuple>

namespace wend::detail {
namespace {

using TreeBounds = TriangleTree::Bounds;
using TreeItem = TriangleTree::Item;

constexpr std::size_t leaf_triangles = 4;
// Rounding to the lattice moves a vertex by less than this, in pitches.
constexpr double vertex_rounding = 1;

Vec3d cross3(const Vec3d& a, const Vec3d& b) {
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}
double dot3(const Vec3d& a, const Vec3d& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
template <class A, class B> Vec3d minus3(const A& a, const B& b) {
    return {static_cast<double>(a[0]) - b[0], static_cast<double>(a[1]) - b[1], static_cast<double>(a[2]) - b[2]};
}

void include(TreeBounds& bounds, const TreeBounds& other) {
    for (std::size_t axis = 0; axis < 4; ++axis) {
        bounds.min[axis] = std::min(bounds.min[axis], other.min[axis]);
        bounds.max[axis] = std::max(bounds.max[axis], other.max[axis]);
    }
}

float half_area(const TreeBounds& bounds) {
    const auto size = [&](std::size_t axis) { return std::max(bounds.max[axis] - bounds.min[axis], 0.0F); };
    return size(0) * size(1) + size(2) * (size(0) + size(1));
}

// Sorts the items to the two sides of the best plane across their longest axis, and says how many are before it.
std::size_t halve(std::span<TreeItem> items) {
    constexpr std::size_t bins = 16;
    TreeBounds middles;
    for (const TreeItem& item : items) {
        TreeBounds doubled;
        for (std::size_t axis = 0; axis < 4; ++axis) {
            doubled.min[axis] = doubled.max[axis] = item.bounds.min[axis] + item.bounds.max[axis];
        }
        include(middles, doubled);
    }
    const auto extent = [&](std::size_t axis) { return middles.max[axis] - middles.min[axis]; };
    std::size_t axis = extent(1) > extent(0) ? 1 : 0;
    axis = extent(2) > extent(axis) ? 2 : axis;
    if (extent(axis) <= 0) {
        return items.size() / 2;
    }
    const float scale = (bins - 0.5F) / extent(axis);
    const auto bin_of = [&](const TreeItem& item) {
        return static_cast<Index>((item.bounds.min[axis] + item.bounds.max[axis] - middles.min[axis]) * scale);
    };
    std::array<TreeBounds, bins> bounds;
    std::array<Index, bins> counts{};
    for (const TreeItem& item : items) {
        const Index bin = bin_of(item);
        include(bounds[bin], item.bounds);
        ++counts[bin];
    }
    std::array<float, bins> costs{}; // Of the plane before each bin.
    for (const bool is_before : {true, false}) {
        TreeBounds side;
        Index size = 0;
        for (std::size_t i = 1; i < bins; ++i) {
            const std::size_t bin = is_before ? i - 1 : bins - i;
            include(side, bounds[bin]);
            size += counts[bin];
            costs[is_before ? i : bin] += half_area(side) * static_cast<float>(size);
        }
    }
    const auto plane = static_cast<Index>(std::min_element(costs.begin() + 1, costs.end()) - costs.begin());
    const auto beyond =
        std::partition(items.begin(), items.end(), [&](const TreeItem& item) { return bin_of(item) < plane; });
    return static_cast<std::size_t>(beyond - items.begin());
}

// A probe's span in a tree's coordinates, from 0 to 1.
class BoxProbe {
public:
    BoxProbe(const TriangleProbe& probe, ProbeSpan span, const Point3& origin) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const double way = probe.way[axis] * (span.leave - span.enter);
            from_[axis] = static_cast<float>(probe.from[axis] + probe.way[axis] * span.enter - origin[axis]);
            rate_[axis] = static_cast<float>(std::abs(way) > 1e-9 ? 1 / way : 1e9);
            near_[axis] = rate_[axis] > 0 ? axis : axis + 3;
            far_[axis] = rate_[axis] > 0 ? axis + 3 : axis;
        }
    }

    /// A bit for each of four boxes that it enters before `end`.
    [[nodiscard]] Index entered(const std::array<std::array<float, 4>, 6>& planes, float end) const {
        std::array<Index, 4> bits{1, 2, 4, 8};
        for (std::size_t box = 0; box < 4; ++box) {
            const auto at = [&](const auto& side, std::size_t axis) {
                return (planes[side[axis]][box] - from_[axis]) * rate_[axis];
            };
            const float enter = later(later(at(near_, 0), at(near_, 1)), later(at(near_, 2), 0));
            const float leave = sooner(sooner(at(far_, 0), at(far_, 1)), sooner(at(far_, 2), end));
            bits[box] &= enter <= leave ? ~Index{0} : 0;
        }
        return bits[0] | bits[1] | bits[2] | bits[3];
    }

private:
    // Compilers make vector code of these, and not of std::min and std::max.
    static float later(float a, float b) { return a > b ? a : b; }
    static float sooner(float a, float b) { return a < b ? a : b; }

    std::array<float, 3> from_{};
    std::array<float, 3> rate_{};
    std::array<std::size_t, 3> near_{};
    std::array<std::size_t, 3> far_{};
};

} // namespace

std::optional<ProbeSpan> span_in(const Box3& box, const TriangleProbe& probe) {
    ProbeSpan span{0, 1};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const double least = box.min[axis] - vertex_rounding - probe.from[axis];
        const double most = box.max[axis] + vertex_rounding - probe.from[axis];
        if (const double way = probe.way[axis]; way != 0) {
            span = {std::max(span.enter, (way > 0 ? least : most) / way),
                    std::min(span.leave, (way > 0 ? most : least) / way)};
        } else if (least > 0 || most < 0) {
            return {};
        }
    }
    return span.enter < span.leave && span.enter <= probe.fraction ? std::optional(span) : std::nullopt;
}

TriangleTree::TriangleTree(const TriangleBatch& batch, const Box& tile, Room& room)
    : bounds_(batch.bounds()), mesh_(batch.unpack(tile)) {
    split({0, static_cast<std::uint16_t>(mesh_.triangles.size())}, room.items);
}

void TriangleTree::cast(TriangleProbe& probe, ProbeSpan span, Room& room) {
    const BoxProbe boxes(probe, span, bounds_.min);
    const auto find_end = [&] {
        return static_cast<float>(std::min((probe.fraction - span.enter) / (span.leave - span.enter), 1.0));
    };
    float end = find_end();
    Vector<Index>& stack = room.stack;
    stack.assign(1, 0);
    while (!stack.empty()) {
        const Index node = stack.back();
        stack.pop_back();
        for (Index entered = boxes.entered(nodes_[node].planes, end); entered != 0; entered &= entered - 1) {
            const auto place = static_cast<std::size_t>(std::countr_zero(entered));
            Child child = nodes_[node].children[place];
            if (child.size > leaf_triangles) {
                child = split(child, room.items);
                nodes_[node].children[place] = child;
            }
            if (child.size == 0) {
                stack.push_back(child.first);
                continue;
            }
            try_triangles(child, probe, span);
            if (probe.has_hit()) {
                if (probe.takes_any) {
                    return;
                }
                end = find_end();
            }
        }
    }
}

TriangleTree::Child TriangleTree::split(Child run, Vector<Item>& items) {
    const auto triangles = std::span(mesh_.triangles).subspan(run.first, run.size);
    items.resize(run.size);
    std::transform(triangles.begin(), triangles.end(), items.begin(),
                   [this](const auto& triangle) { return Item{bounds_of(triangle), triangle}; });
    std::array<std::span<Item>, 4> parts{items};
    for (std::size_t made = 1; made < parts.size(); ++made) {
        std::span<Item>& largest =
            *std::max_element(parts.begin(), parts.end(), [](auto a, auto b) { return a.size() < b.size(); });
        if (largest.size() > leaf_triangles / 2) {
            const std::size_t before = halve(largest);
            parts[made] = largest.subspan(before);
            largest = largest.first(before);
        }
    }
    // A float has 24 bits, and a probe's span may begin just outside the bounds.
    const Vec3d size = minus3(bounds_.max, bounds_.min);
    const auto margin = static_cast<float>(2 * vertex_rounding + std::max({size[0], size[1], size[2]}) / (1 << 20));
    Node& node = nodes_.emplace_back();
    for (std::size_t place = 0; place < parts.size(); ++place) {
        Bounds bounds;
        for (const Item& item : parts[place]) {
            include(bounds, item.bounds);
        }
        for (std::size_t axis = 0; axis < 3; ++axis) {
            node.planes[axis][place] = bounds.min[axis] - margin;
            node.planes[axis + 3][place] = bounds.max[axis] + margin;
        }
        if (!parts[place].empty()) {
            node.children[place] = {static_cast<std::uint16_t>(run.first + (parts[place].data() - items.data())),
                                    static_cast<std::uint16_t>(parts[place].size())};
        }
    }
    std::transform(items.begin(), items.end(), triangles.begin(), [](const Item& item) { return item.triangle; });
    return {static_cast<std::uint16_t>(nodes_.size() - 1), 0};
}

TriangleTree::Bounds TriangleTree::bounds_of(const IndexedTriangles::Triangle& triangle) const {
    Bounds bounds;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::int32_t a = mesh_.vertices[triangle[0]][axis];
        const std::int32_t b = mesh_.vertices[triangle[1]][axis];
        const std::int32_t c = mesh_.vertices[triangle[2]][axis];
        const std::int64_t origin = bounds_.min[axis];
        bounds.min[axis] = static_cast<float>(std::max(std::min({a, b, c}), bounds_.min[axis]) - origin);
        bounds.max[axis] = static_cast<float>(std::min(std::max({a, b, c}), bounds_.max[axis]) - origin);
    }
    return bounds;
}

// A ray that misses an edge by less than the rounding still hits, so none slips through a seam or a T-junction.
void TriangleTree::try_triangles(Child run, TriangleProbe& probe, ProbeSpan span) const {
    for (const auto& triangle : std::span(mesh_.triangles).subspan(run.first, run.size)) {
        const Vec3d a = minus3(mesh_.vertices[triangle[0]], probe.from);
        const Vec3d b = minus3(mesh_.vertices[triangle[1]], probe.from);
        const Vec3d c = minus3(mesh_.vertices[triangle[2]], probe.from);
        const Vec3d normal = cross3(minus3(b, a), minus3(c, a));
        const double sense = dot3(normal, probe.way);
        const auto passes_outside = [&](const Vec3d& first, const Vec3d& second) {
            const Vec3d across = cross3(probe.way, minus3(second, first));
            const double outside = dot3(across, first);
            return outside * sense > 0 && outside * outside > vertex_rounding * vertex_rounding * dot3(across, across);
        };
        if (passes_outside(a, b) || passes_outside(b, c) || passes_outside(c, a)) {
            continue;
        }
        const double at_start = -dot3(normal, a);
        const double at_end = at_start + sense;
        // An end that is on a triangle, but for rounding, isn't behind it.
        const double clear = vertex_rounding * std::sqrt(dot3(normal, normal));
        if (std::min(at_start, at_end) >= -clear || std::max(at_start, at_end) <= clear) {
            continue;
        }
        const double fraction = at_start / (at_start - at_end);
        const Vec3d facing = at_start > 0 ? normal : minus3(Vec3d{}, normal);
        // The margins of two edges meet far beyond a sharp corner.
        const auto is_abreast = [&](std::size_t axis) {
            const double hit = probe.way[axis] * fraction;
            return hit >= std::min({a[axis], b[axis], c[axis]}) - vertex_rounding &&
                   hit <= std::max({a[axis], b[axis], c[axis]}) + vertex_rounding;
        };
        if (fraction >= span.enter && fraction <= span.leave && is_abreast(0) && is_abreast(1) && is_abreast(2) &&
            std::tie(fraction, facing) < std::tie(probe.fraction, probe.normal)) {
            probe.fraction = fraction;
            probe.normal = facing;
        }
    }
}

} // namespace wend::detail
