#include "surface/outline_sight.hpp"

namespace wend::detail {

bool OutlineSight::blocks(const SightRay& whole) {
    const Parameters& parameters = surface_->parameters;
    const BoxGrid& grid = surface_->tile_grid.level();
    const auto near = grid.bounds().empty() ? std::nullopt : whole.over(grid.bounds().grown(cell_pitches));
    if (!near) {
        return false;
    }
    ray_ = *near;
    ray_.from_height += lift_of_rays(parameters);
    ray_.to_height += lift_of_rays(parameters);
    tiles_.resize(surface_->tiles.size());
    crossings_.clear();
    const auto is_stopped_in = [this, &grid](Index number) {
        const auto part = ray_.over(grid.box(number).grown(1));
        if (!part) {
            return false;
        }
        const SightTile& passed = tile(number);
        return part->any_in(passed.edge_grid(), sight_piece_pitches, [&](Index edge) {
            return is_stopped_at(passed, passed.edge(edge));
        }) || passed.is_pierced_by(ray_);
    };
    return ray_.any_in(grid, parameters.tile_pitches(), is_stopped_in) ||
           is_blocked_between(crossings_, ray_, parameters);
}

std::optional<SightHit> OutlineSight::first_hit(const SightRay& whole) {
    const BoxGrid& grid = surface_->tile_grid.level();
    const auto near = blocks(whole) ? whole.over(grid.bounds().grown(cell_pitches)) : std::nullopt;
    if (!near) {
        return {};
    }
    const SightRay ray = near->shortest_blocked([this](const SightRay& start) { return blocks(start); });
    (void)blocks(ray); // For its crossings.
    const Vec2d way = ray.to - ray.from;
    for (const SightCrossing& crossing : crossings_) {
        if (crossing.edge->kind != SightEdge::Kind::portal && (1 - crossing.fraction) * crossing.outward <= 2) {
            const Vec2d normal = left_of(to_vec2d(crossing.edge->to - crossing.edge->from));
            return SightHit{ray.at(crossing.fraction), ray.height_at(crossing.fraction),
                            dot(normal, way) > 0 ? normal * -1 : normal};
        }
    }
    // It was raised when it met a floor, and would meet that floor's plane here.
    const Parameters& parameters = surface_->parameters;
    const Index number = grid.first_meeting(Box::around(ray.to, 0));
    const Ground ground = number != none ? tile(number).ground_near(ray.to, ray.to_height) : Ground{ray.to_height, {}};
    const double closing = dot(ground.rise, way) - (ray.to_height - ray.from_height);
    const bool is_floor = closing != 0 && std::abs(ground.height - ray.to_height) <= parameters.cell;
    const double fraction = is_floor ? std::max(1 + (ray.to_height - ground.height) / closing, 0.0) : 1;
    const double side = closing >= 0 ? 1 : -1;
    return SightHit{ray.at(fraction), ray.height_at(fraction), ground.rise * (-side * parameters.pitches_per_unit()),
                    side};
}

const SightTile& OutlineSight::tile(Index number) {
    Owned<SightTile>& kept = tiles_[number];
    if (!kept || !kept->is_of(*surface_->tiles[number])) {
        kept = make_owned<SightTile>(surface_->tiles[number], surface_->parameters);
    }
    return *kept;
}

// Notes the crossing, if there is one.
bool OutlineSight::is_stopped_at(const SightTile& tile, const SightEdge& edge) {
    // To touch an edge's end is to cross it, so no ray passes between two corners that meet.
    const double from_side = cross(ray_.to - ray_.from, to_vec2d(edge.from) - ray_.from);
    const double to_side = cross(ray_.to - ray_.from, to_vec2d(edge.to) - ray_.from);
    if (from_side * to_side > 0 || from_side == to_side) {
        return false;
    }
    const Vec2d inward = normalized(left_of(to_vec2d(edge.to - edge.from)));
    const double first = dot(inward, ray_.from - to_vec2d(edge.from));
    const double last = dot(inward, ray_.to - to_vec2d(edge.from));
    // An end that is on an edge, but for rounding, isn't behind it.
    if (std::min(first, last) > -1 || std::max(first, last) < 1) {
        return false;
    }
    const double fraction = first / (first - last);
    const double along = from_side / (from_side - to_side);
    const double floor = height_beside(tile.layer(edge.layer), edge.from, edge.to, along);
    crossings_.push_back({fraction, first > 0, floor, ray_.height_at(fraction) - floor, std::abs(first - last),
                          ray_.at(fraction) + inward * 3, &edge, &tile});
    return is_blocked_at(crossings_.back(), surface_->parameters);
}

} // namespace wend::detail
