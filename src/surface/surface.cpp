#include "base/checks.hpp"
#include "surface/surface_data.hpp"

namespace wend {
namespace detail {
namespace {

void measure(const SurfaceData& surface, SurfaceInfo& info) {
    const Parameters& parameters = surface.parameters;
    Box bounds;
    double low = infinity;
    double high = -infinity;
    const auto reach = [&](double height) {
        low = std::min(low, height);
        high = std::max(high, height);
    };
    const Layer* last = nullptr;
    for (const Layer& layer : surface.layers) {
        info.tiles += last == nullptr || parameters.tile_of(last->box.min) != parameters.tile_of(layer.box.min) ? 1 : 0;
        info.floor_area += parameters.to_units(parameters.to_units(area_of(layer.outline)));
        last = &layer;
        for (const Loops::Vertex& vertex : layer.outline.vertices) {
            bounds.add(vertex.at);
        }
        for (const HighPoint& vertex : layer.heights.vertices()) {
            reach(vertex.height);
        }
        if (layer.heights.is_level()) {
            reach(layer.heights.level());
        }
    }
    if (!bounds.empty()) {
        info.min = parameters.to_world(real(bounds.min), low);
        info.max = parameters.to_world(real(bounds.max), high);
    }
}

void add_outline(const Layer& layer, const Parameters& parameters, std::vector<OutlineEdge>& edges) {
    auto note = layer.notes.begin();
    layer.outline.each_edge([&](const Loops::Loop&, Index vertex, Index next) {
        const Point from = layer.outline.vertices[vertex].at;
        const Point to = layer.outline.vertices[next].at;
        const auto at = [&](double fraction) {
            return parameters.to_world(mix(real(from), real(to), fraction), height_beside(layer, from, to, fraction));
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

Surface make_surface(const Parameters& parameters, std::vector<Layer> layers, Boundary boundary,
                     std::vector<Warning> warnings) {
    const SurfaceInfo info{.up = parameters.up,
                           .unit = parameters.unit,
                           .height = parameters.height,
                           .climb = parameters.climb,
                           .slope = parameters.slope,
                           .cell = parameters.cell,
                           .tile_cells = parameters.tile_cells,
                           .pitch = parameters.to_units(1),
                           .layers = layers.size()};
    auto data = std::make_shared<SurfaceData>(
        SurfaceData{parameters, std::move(layers), std::move(boundary), info, std::move(warnings)});
    measure(*data, data->info);
    return Surface(std::move(data));
}

} // namespace detail

const SurfaceInfo& Surface::info() const { return data_->info; }

std::span<const Warning> Surface::warnings() const { return data_->warnings; }

std::vector<OutlineEdge> Surface::outline() const {
    std::vector<OutlineEdge> edges;
    for (const detail::Layer& layer : data_->layers) {
        detail::add_outline(layer, data_->parameters, edges);
    }
    return edges;
}

} // namespace wend
