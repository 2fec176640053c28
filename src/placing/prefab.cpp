#include "placing/prefab.hpp"

#include "base/digest.hpp"
#include "surface/surface_walk.hpp"

namespace wend::detail {

Prefab::Prefab(std::shared_ptr<const SurfaceData> surface, Vector<std::byte> file)
    : floors_{std::move(surface)}, file_(std::move(file)), digest_(digest_of(file_)), triangle_sight_(*floors_.front()),
      outline_sight_(*floors_.front()), solids_(*floors_.front()) {
    for (Index floor = 1; floor < count_floors(parameters()); ++floor) {
        floors_.push_back(floor_of(*floors_.front(), floor));
    }
    for (const auto& floor : floors_) {
        for (const auto& tile : floor->tiles) {
            bounds_.add(tile->bounds);
            low_ = std::min(low_, tile->low);
            high_ = std::max(high_, tile->high);
        }
    }
    extent_ = bounds_;
    for (const auto& tile : floors_.front()->tiles) {
        for (const TriangleBatch& batch : tile->triangles) {
            extent_.add(batch.bounds().in_plan());
        }
    }
    extent_ = extent_.empty() ? extent_ : extent_.grown(1);
}

const SurfaceData* Prefab::floor_for(double height) const {
    const Result<Index> floor = detail::floor_for(height, parameters());
    return floor ? floors_[*floor].get() : nullptr;
}

Passage Prefab::span_over(const SightRay& ray) const {
    Passage span{1, 0};
    const auto take = [&](double fraction) { span = {std::min(span.enter, fraction), std::max(span.leave, fraction)}; };
    const std::optional<SightRay> part = ray.over(bounds_.grown(1));
    if (!part) {
        return span;
    }
    for (const double end : {0, 1}) {
        floor_at(*surface(), rounded_within_lattice(ray.at(end)), -infinity, infinity) ? take(end) : void();
    }
    surface()->each_wall(Box::of(rounded(part->from), rounded(part->to)), [&](const Layer&, Point from, Point to) {
        const Vec2d way = ray.to - ray.from;
        const double before = cross(to_vec2d(to - from), ray.from - to_vec2d(from));
        const double after = cross(to_vec2d(to - from), ray.to - to_vec2d(from));
        if ((before < 0) != (after < 0) &&
            cross(way, to_vec2d(from) - ray.from) * cross(way, to_vec2d(to) - ray.from) <= 0) {
            take(before / (before - after));
        }
    });
    return span;
}

std::optional<SightRay> Prefab::inner_part(const SightRay& ray) const {
    constexpr double inset = 8;
    const Passage span = span_over(ray);
    const double margin = inset / std::max(inset, length(ray.to - ray.from));
    const double enter = span.enter > 0 ? span.enter + margin : 0;
    const double leave = span.leave < 1 ? span.leave - margin : 1;
    return enter < leave ? std::optional(ray.between_fractions(enter, leave)) : std::nullopt;
}

bool Prefab::blocks(const SightRay& ray) {
    if (parameters().recipe.sight) {
        return triangle_sight_.blocks(ray);
    }
    const std::optional<SightRay> part = inner_part(ray);
    return part && outline_sight_.blocks(*part);
}

std::optional<SightHit> Prefab::first_hit(const SightRay& ray) {
    if (parameters().recipe.sight) {
        return triangle_sight_.first_hit(ray);
    }
    const std::optional<SightRay> part = inner_part(ray);
    return part ? outline_sight_.first_hit(*part) : std::nullopt;
}

// The other floors share the tiles of the first.
std::size_t Prefab::heap_bytes() const {
    std::size_t bytes = floors_.capacity() * sizeof(floors_.front()) +
                        heap_bytes_of(floors_.front(), file_, triangle_sight_, outline_sight_, solids_);
    for (const auto& floor : std::span(floors_).subspan(1)) {
        bytes += floor->index_bytes();
    }
    return bytes;
}

} // namespace wend::detail
