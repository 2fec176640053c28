#include "bake/setup.hpp"

#include "base/sort.hpp"
#include "settings/resolve.hpp"

namespace wend::detail {
namespace {

Error bad_level(std::string message) { return {ErrorCode::invalid_level, std::move(message)}; }

Result<> check_counts(const LevelView& level) {
    if (level.indices.empty()) {
        return bad_level("the level has no triangles");
    }
    if (level.indices.size() > max_triangles || level.vertices.size() > 3 * max_triangles) {
        return Error{ErrorCode::limit_exceeded,
                     text("the level has ", level.indices.size(), " triangles and ", level.vertices.size(),
                          " vertices; the limits are ", max_triangles, " and ", 3 * max_triangles)};
    }
    if (!level.areas.empty() && level.areas.size() != level.indices.size()) {
        return bad_level(text("the level has ", level.indices.size(), " triangles but ", level.areas.size(),
                              " areas; give one for each triangle, or none"));
    }
    return {};
}

} // namespace

Result<Parameters> resolve(BakeSettings settings) {
    fill_fallbacks(settings, settings.unit);
    Parameters parameters;
    fill_twin(settings, parameters);
    const Result<> checked = check_bake_settings(settings);
    return checked ? Result<Parameters>(parameters) : checked.error();
}

Recipe recipe_of(BakeSettings settings) {
    fill_fallbacks(settings, settings.unit);
    Recipe recipe;
    fill_twin(settings, recipe);
    std::array heights = settings.heights;
    quicksort(heights.begin(), heights.end());
    const auto is_other = [&](double height) { return height != 0 && height != settings.height; };
    std::copy_if(heights.begin(), std::unique(heights.begin(), heights.end()), recipe.heights.begin(), is_other);
    return recipe;
}

Box box_of(const Bounds& bounds, const Parameters& parameters) {
    return {rounded_within_lattice(parameters.to_lattice(bounds.min)),
            rounded_within_lattice(parameters.to_lattice(bounds.max))};
}

Result<Bounds> check_triangles(const LevelView& level) {
    if (auto counted = check_counts(level); !counted) {
        return counted.error();
    }
    Vector<std::uint8_t> used(level.vertices.size());
    for (std::size_t triangle = 0; triangle < level.indices.size(); ++triangle) {
        for (const std::uint32_t vertex : level.indices[triangle]) {
            if (vertex >= used.size()) {
                return bad_level(text("triangle ", triangle, " uses vertex ", vertex, ", but the level has only ",
                                      used.size(), " vertices (counted from 0)"));
            }
            used[vertex] = 1;
        }
    }
    Bounds bounds;
    for (std::size_t vertex = 0; vertex < used.size(); ++vertex) {
        if (used[vertex] == 0) {
            continue;
        }
        if (!is_usable(level.vertices[vertex])) {
            return bad_level(unusable_point(text("vertex ", vertex), level.vertices[vertex]).message);
        }
        bounds.add(level.vertices[vertex]);
    }
    return bounds;
}

Result<> place_lattice(const Bounds& bounds, Parameters& parameters) {
    const Vec2 size = parameters.horizontal_of(bounds.size());
    const double across = std::max(size.x, size.y);
    if (across / parameters.cell > max_cells_across) {
        return Error{ErrorCode::limit_exceeded,
                     text("the level is ", across, " across, which is ", across / parameters.cell, " cells of ",
                          parameters.cell, "; the limit is ", max_cells_across,
                          " cells. Check the unit, or use a larger cell"),
                     {"cell"}};
    }
    parameters.origin = {};
    const Vec2d middle = mix(parameters.to_lattice(bounds.min), parameters.to_lattice(bounds.max), 0.5);
    if (std::max(std::abs(middle.x), std::abs(middle.y)) > max_origin) {
        return Error{ErrorCode::limit_exceeded,
                     text("the level at ", bounds.min, " is more than ", max_origin / cell_pitches,
                          " cells from the origin; move it nearer, or use a larger cell"),
                     {"cell"}};
    }
    const double tile = parameters.tile_pitches();
    parameters.origin = Vec2d{std::floor(middle.x / tile), std::floor(middle.y / tile)} * tile;
    const double storeys = 64 * parameters.height;
    parameters.base_height =
        std::trunc((parameters.up_of(bounds.min) + parameters.up_of(bounds.max)) / 2 / storeys) * storeys + 0.0;
    return {};
}

Result<> set_up_bake(const Bounds& bounds, const BakeSettings& settings, Parameters& parameters) {
    // Moves the samples off the round coordinates that walls tend to stand on. In pitches.
    constexpr Vec2d sample_offset{-613, -587};
    Result<> placed = place_lattice(bounds, parameters);
    if (placed) {
        parameters.origin = parameters.origin + sample_offset;
        parameters.recipe = recipe_of(settings);
        parameters.recipe.extent = box_of(bounds, parameters);
    }
    return placed;
}

Vector<HighPoint> to_lattice(const LevelView& level, const Parameters& parameters) {
    Vector<HighPoint> vertices(level.vertices.size());
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        const Vec2d at = parameters.to_lattice(level.vertices[i]);
        if (is_usable(level.vertices[i]) && std::abs(at.x) < lattice_limit && std::abs(at.y) < lattice_limit) {
            vertices[i] = {rounded(at), static_cast<float>(parameters.height_of(level.vertices[i]))};
        }
    }
    return vertices;
}

} // namespace wend::detail
