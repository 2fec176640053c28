#include "surface/surface_walk.hpp"

namespace wend::detail {
namespace {

template <class Visit> void each_layer(const SurfaceData& surface, const Box& box, const Visit& visit) {
    surface.tile_grid.each(box, [&](Index tile) {
        for (const Layer& layer : surface.tiles[tile]->layers) {
            if (!layer.box.within(box).empty()) {
                visit(layer);
            }
        }
    });
}

bool encloses(const Loops& outline, Point at) {
    bool is_inside = false;
    outline.each_edge([&](const Loops::Loop&, Index first, Index second) {
        is_inside = is_inside != crosses_ray(outline.vertices[first].at, outline.vertices[second].at, at);
    });
    return is_inside;
}

// Calls `visit(layer, edge, the fraction of that)` wherever the line leaves floor at about the heights of its ends.
template <class Visit> void each_exit(const SurfaceData& surface, HighPoint from, HighPoint to, const Visit& visit) {
    const double margin = surface.parameters.height / 2;
    each_layer(surface, Box::of(from.at, to.at), [&](const Layer& layer) {
        layer.outline.each_edge([&](const Loops::Loop&, Index first, Index second) {
            const Point a = layer.outline.vertices[first].at;
            const Point b = layer.outline.vertices[second].at;
            if (side(a, b, from.at) < 0 || side(a, b, to.at) >= 0 || layer.outline.vertices[first].tag == portal_tag) {
                return;
            }
            const auto before = static_cast<double>(side(from.at, to.at, a));
            const auto after = static_cast<double>(side(from.at, to.at, b));
            if (before * after > 0) {
                return;
            }
            const double fraction = before / (before - after);
            const double height = height_beside(layer, a, b, fraction);
            if (height > std::min(from.height, to.height) - margin &&
                height < std::max(from.height, to.height) + margin) {
                visit(layer, first, fraction);
            }
        });
    });
}

} // namespace

std::optional<float> floor_at(const SurfaceData& surface, Point at, double lowest, double highest) {
    std::optional<float> found;
    each_layer(surface, {at, at}, [&](const Layer& layer) {
        const auto is_in_range = [&](double height) { return height >= lowest && height <= highest; };
        if ((!layer.heights.is_level() || is_in_range(layer.heights.level())) && encloses(layer.outline, at)) {
            if (const double height = layer.heights.at(to_vec2d(at)).height; is_in_range(height)) {
                found = static_cast<float>(height);
                lowest = height;
            }
        }
    });
    return found;
}

bool is_on_surface(const SurfaceData& surface, const Vec3& point) {
    const Parameters& parameters = surface.parameters;
    const double height = parameters.height_of(point);
    return floor_at(surface, rounded_within_lattice(parameters.to_lattice(point)), height - parameters.height / 2,
                    height + parameters.height / 2)
        .has_value();
}

bool is_walled_off(const SurfaceData& surface, HighPoint from, HighPoint to) {
    bool is_found = false;
    each_exit(surface, from, to, [&](const Layer&, Index, double) { is_found = true; });
    return is_found;
}

bool is_one_hop(const SurfaceData& surface, HighPoint from, HighPoint to) {
    const EdgeCause wanted = to.height < from.height ? EdgeCause::ledge : EdgeCause::step;
    int exits = 0;
    bool is_wanted = false;
    each_exit(surface, from, to, [&](const Layer& layer, Index edge, double fraction) {
        ++exits;
        const Point start = layer.outline.vertices[edge].at;
        const Point end = layer.outline.vertices[following(layer.outline, edge)].at;
        is_wanted = note_at(layer, edge, fraction).cause == wanted &&
                    std::abs(height_beside(layer, start, end, fraction) - from.height) < surface.parameters.height / 2;
    });
    return exits == 1 && is_wanted;
}

std::optional<HighPoint> first_floor_on_way(const SurfaceData& surface, HighPoint from, Point to, double climb) {
    constexpr double inset = 4;
    const Vec2d way = to_vec2d(to - from.at);
    Point first = rounded(to_vec2d(from.at) + normalized(way) * inset);
    const auto floor_near = [&](Point at) { return floor_at(surface, at, from.height - climb, from.height + climb); };
    std::optional<float> floor = floor_near(first);
    bool is_open = true;
    each_exit(surface, {floor ? first : to, from.height}, from, [&](const Layer& layer, Index edge, double fraction) {
        const Point start = layer.outline.vertices[edge].at;
        const Point end = layer.outline.vertices[following(layer.outline, edge)].at;
        is_open =
            is_open && is_open_edge(note_at(layer, edge, fraction), height_beside(layer, start, end, fraction), climb);
        if (!floor) {
            first = rounded(mix(to_vec2d(start), to_vec2d(end), fraction) + normalized(way) * inset);
            floor = floor_near(first);
        }
    });
    return floor && is_open ? std::optional(HighPoint{first, *floor}) : std::nullopt;
}

Vector<const Layer*> layers_in(const SurfaceData& surface, const Box& box) {
    Vector<const Layer*> layers;
    for (const Index tile : surface.tiles_near({&box, 1}, 0)) {
        for (const Layer& layer : surface.tiles[tile]->layers) {
            if (layer.box.meets(box) && bounds_of(layer.outline).meets(box)) {
                layers.push_back(&layer);
            }
        }
    }
    return layers;
}

std::optional<float> highest_on_way(const SurfaceData& surface, HighPoint from, Point to) {
    std::optional<float> highest;
    each_exit(surface, from, {to, from.height}, [&](const Layer& layer, Index edge, double fraction) {
        highest = std::max(highest.value_or(from.height), note_at(layer, edge, fraction).top);
    });
    return highest;
}

// In strides that are too short to rise from one storey to the next.
bool walks_straight(const SurfaceData& surface, HighPoint from, HighPoint to) {
    const Parameters& parameters = surface.parameters;
    const double rise = parameters.height / 2;
    const Vec2d start = to_vec2d(from.at);
    const double strides = std::ceil(length(to.at - from.at) / parameters.to_pitches(rise / 2));
    for (Index stride = 1; stride < strides; ++stride) {
        const Point at = rounded(mix(start, to_vec2d(to.at), stride / strides));
        const std::optional<float> height = floor_at(surface, at, from.height - rise, from.height + rise);
        if (!height || is_walled_off(surface, from, {at, *height})) {
            return false;
        }
        from = {at, *height};
    }
    return std::abs(to.height - from.height) <= rise && !is_walled_off(surface, from, to);
}

Vector<SurfaceWall> walls_in(const SurfaceData& surface, const Box& box) {
    Vector<SurfaceWall> walls;
    surface.each_wall(box, [&](const Layer& layer, Point from, Point to) {
        if (!Box::of(from, to).within(box).empty()) {
            walls.push_back({from, to, static_cast<float>(height_beside(layer, from, to, 0.5))});
        }
    });
    return walls;
}

Vector<HighPoint> turning_places(const SurfaceData& surface, const Box& box) {
    constexpr double clearance = cell_pitches / 16.0;
    Vector<HighPoint> places;
    each_layer(surface, box, [&](const Layer& layer) {
        const Vector<Loops::Vertex>& vertices = layer.outline.vertices;
        layer.outline.each_edge([&](const Loops::Loop& loop, Index before, Index own) {
            const Point at = vertices[own].at;
            const Vec2d in = to_vec2d(at - vertices[before].at);
            const Vec2d out = to_vec2d(vertices[own + 1 == loop.end ? loop.first : own + 1].at - at);
            const bool is_at_seam = (vertices[before].tag == portal_tag) != (vertices[own].tag == portal_tag);
            if (!box.holds(at)) {
                return;
            }
            if (cross(in, out) < 0 || (cross(in, out) == 0 && dot(in, out) < 0)) {
                const Vec2d place = to_vec2d(at) + normalized(normalized(in) - normalized(out)) * clearance;
                places.push_back({rounded(place), static_cast<float>(layer.heights.at(place).height)});
            } else if (is_at_seam) { // The corner may be shared with the layer beyond.
                const Vec2d place =
                    to_vec2d(at) + normalized(vertices[own].tag == portal_tag ? out : in * -1) * clearance;
                places.push_back({rounded(place), static_cast<float>(layer.heights.at(place).height)});
            }
        });
    });
    return places;
}

} // namespace wend::detail
