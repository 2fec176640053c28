#include "base/checks.hpp"
#include "base/trigonometry.hpp"
#include "surface/surface_data.hpp"

namespace wend {
namespace detail {
namespace {

void add_outline(const Layer& layer, const Parameters& parameters, std::vector<OutlineEdge>& edges) {
    auto note = layer.notes.begin();
    layer.outline.each_edge([&](const Loops::Loop&, Index vertex, Index next) {
        const Point from = layer.outline.vertices[vertex].at;
        const Point to = layer.outline.vertices[next].at;
        const auto at = [&](double fraction) {
            // An end may lie just over a drop that the layer has within it, as at the side of a stair.
            const double margin = std::min(0.5, cell_pitches / length(to - from));
            const double own = height_beside(layer, from, to, fraction);
            const double inner = height_beside(layer, from, to, std::clamp(fraction, margin, 1 - margin));
            const double step = parameters.climb + parameters.cell * tangent_of_degrees(parameters.slope);
            return parameters.to_world(mix(to_vec2d(from), to_vec2d(to), fraction),
                                       std::abs(own - inner) > step ? inner : own);
        };
        const auto is_noted = [&] { return note != layer.notes.end() && note->edge == vertex; };
        if (!is_noted() && layer.outline.vertices[vertex].tag != portal_tag) {
            edges.push_back({at(0), at(1), EdgeCause::wall, infinity, infinity});
        }
        while (is_noted()) {
            const EdgeNote& current = *note++;
            edges.push_back({at(current.start / 256.0), at(is_noted() ? note->start / 256.0 : 1), current.cause,
                             current.measure, current.top + parameters.base_height});
        }
    });
}

} // namespace

} // namespace detail

const SurfaceInfo& Surface::info() const { return data_->info; }

std::span<const Warning> Surface::warnings() const { return data_->warnings; }

std::vector<OutlineEdge> Surface::outline() const {
    std::vector<OutlineEdge> edges;
    for (const auto& tile : data_->level_tiles()) {
        for (const detail::Layer& layer : tile->layers) {
            detail::add_outline(layer, data_->parameters, edges);
        }
    }
    return edges;
}

std::vector<Link> Surface::links() const {
    std::vector<Link> links;
    for (const auto& tile : data_->level_tiles()) {
        for (const detail::BakedLink& link : tile->links) {
            links.push_back(link.in_world(data_->parameters));
        }
    }
    return links;
}

std::vector<double> Surface::heights() const {
    const std::span<const double> others = data_->parameters.recipe.other_heights();
    std::vector<double> heights(others.begin(), others.end());
    heights.insert(std::lower_bound(heights.begin(), heights.end(), info().height), info().height);
    return heights;
}

Result<Surface> Surface::for_height(double height) const {
    const Result<detail::Index> floor = detail::floor_for(height, data_->parameters);
    return floor ? Result<Surface>(Surface(detail::floor_of(*detail::settled(data_), *floor))) : floor.error();
}

Surface Surface::blank() const { return Surface(detail::make_surface_data(data_->parameters, {})); }

Result<Surface> Surface::part(const Region& region) const {
    const auto box = detail::box_of(region, data_->parameters);
    if (!box) {
        return box.error();
    }
    detail::Vector<std::shared_ptr<const detail::Tile>> tiles;
    for (const detail::Index tile : data_->tiles_near({&*box, 1}, 0)) {
        if (tile < data_->level_tiles().size()) {
            tiles.push_back(data_->tiles[tile]);
        }
    }
    return Surface(detail::make_surface_data(data_->parameters, std::move(tiles)));
}

} // namespace wend
