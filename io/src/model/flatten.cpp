// From placed pieces to one list of triangles.
#include "model/assembly.hpp"

#include "model/limits.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

namespace wend::io {
namespace {

/// Copies each vertex once for each transform, however many pieces share it.
class VertexPlacer {
public:
    VertexPlacer(const ModelParts& parts, std::vector<Vec3>& placed) : parts_(&parts), placed_(&placed) {
        for (const std::vector<Vec3>& list : parts.vertex_lists) {
            numbers_.emplace_back(list.size());
        }
    }

    void use(const Transform& transform) {
        if (transform != transform_) {
            transform_ = transform;
            stale_ = placed_->size();
        }
    }

    std::uint32_t place(std::size_t list, std::uint32_t vertex) {
        if (vertex >= numbers_[list].size()) {
            throw model_fault(fmt::format("a mesh uses vertex {}, but has only {}", vertex, numbers_[list].size()));
        }
        std::uint32_t& number = numbers_[list][vertex];
        if (number <= stale_) {
            placed_->push_back(transform_.point(parts_->vertex_lists[list][vertex]));
            number = static_cast<std::uint32_t>(placed_->size());
        }
        return number - 1;
    }

private:
    const ModelParts* parts_;
    std::vector<Vec3>* placed_;
    Transform transform_;
    std::vector<std::vector<std::uint32_t>> numbers_; ///< Of each vertex's latest copy, from 1.
    std::size_t stale_ = 0;                           ///< Copies up to this one are of earlier transforms.
};

void add_copy(const Piece& piece, const Transform& transform, VertexPlacer& placer, TriangleList& triangles) {
    placer.use(transform);
    const bool mirrors = transform.mirrors();
    for (std::array<std::uint32_t, 3> corners : piece.triangles) {
        for (std::uint32_t& corner : corners) {
            corner = placer.place(piece.vertex_list, corner);
        }
        if (mirrors) {
            std::swap(corners[1], corners[2]);
        }
        triangles.push_back(corners);
    }
}

bool is_finite_point(Vec3 point) { return std::isfinite(point.x) && std::isfinite(point.y) && std::isfinite(point.z); }

} // namespace

FlatModel flatten(const ModelParts& parts, std::span<const Placement> placements) {
    Allowance count{triangle_limit};
    for (const auto& [node, piece, area] : placements) {
        count.take(parts.pieces[piece].triangles.size(), parts.nodes[node].copies());
    }
    FlatModel flat;
    Triangles& level = flat.triangles;
    level.indices.reserve(count.taken());
    const bool has_areas = std::ranges::any_of(placements, [](const Placement& one) { return one.area != 0; });
    VertexPlacer placer{parts, level.vertices};
    for (const Placement& placement : placements) {
        const ModelNode& node = parts.nodes[placement.node];
        const Piece& piece = parts.pieces[placement.piece];
        const std::size_t first = level.vertices.size();
        for (std::size_t i = 0; i < node.copies(); ++i) {
            add_copy(piece, node.instances.empty() ? node.world : node.world * node.instances[i], placer,
                     level.indices);
        }
        if (!std::ranges::all_of(std::span{level.vertices}.subspan(first), is_finite_point)) {
            throw model_fault("the object " + in_quotes(node.name) + " has a vertex that is not a finite number");
        }
        level.areas.resize(has_areas ? level.indices.size() : 0, placement.area);
        flat.is_double_sided.resize(level.indices.size(),
                                    piece.material && parts.materials[*piece.material].is_double_sided);
    }
    return flat;
}

} // namespace wend::io
