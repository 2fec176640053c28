// A Path as the core keeps it, in the allocator's memory.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/memory.hpp"

#include <wend/navmesh.hpp>

#include <algorithm>

namespace wend::detail {

/// The members mean what those of Path do.
struct PathData {
    PathStatus status = PathStatus::off_mesh;
    Vector<Vec3> points{};
    double length = 0;
    double plan_length = 0;
    double cost = 0;
    std::uint64_t work = 0;
    Vector<PathLink> links{};

    /// Keeps its memory.
    void clear() {
        points.clear();
        links.clear();
        *this = {.points = std::move(points), .links = std::move(links)};
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(points, links); }
};

/// Such a path gets its points along the ground only once it has its shape.
inline bool is_shaped(const PathOptions& options) { return options.clearance > 0 || options.corner_radius > 0; }

/// Each crossing of a link may have an arc of its own.
inline bool is_same_link(LinkTag a, const LinkTag& b) {
    a.arc_height = b.arc_height;
    return a == b;
}

/// Null if the leg is walked. The links are in the order of their points.
inline const PathLink* link_on_leg(std::span<const PathLink> links, std::size_t leg) {
    const auto link = std::lower_bound(links.begin(), links.end(), leg,
                                       [](const PathLink& taken, std::size_t point) { return taken.point < point; });
    return link != links.end() && link->point == leg ? &*link : nullptr;
}

/// From a Path to a PathData, or back. It reuses the memory of `to`.
template <class From, class To> void copy_path(const From& from, To& to) {
    const auto& [status, points, length, plan_length, cost, work, links] = from;
    to.status = status;
    to.points.assign(points.begin(), points.end());
    to.length = length;
    to.plan_length = plan_length;
    to.cost = cost;
    to.work = work;
    to.links.assign(links.begin(), links.end());
}

} // namespace wend::detail
