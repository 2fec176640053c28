// A canvas with a stage in view, on which each part of a picture draws itself.
#pragma once

#include "picture/depth_buffer.hpp"
#include "picture/stage.hpp"

namespace wend::io {

struct Page : Canvas {
    /// The room that the legend takes, in points.
    static constexpr double side = 44;
    static constexpr double top = 124;
    static constexpr double bottom = 72;
    static constexpr Lettering note{.colour = palette::faint_ink, .size = 17};

    const Stage* stage = nullptr;
    const Picture* picture = nullptr;
    Camera camera{};                    ///< To points.
    std::optional<DepthBuffer> depth{}; ///< Of the level and the floor, if they can hide anything.

    [[nodiscard]] Vec2 pixel(Vec3 point) const { return camera.pixel(point); }

    /// The margin covers the floor's own lift toward the camera.
    [[nodiscard]] bool hides(Vec3 point) const {
        const double margin = (1.25 * stage->surface.climb + stage->surface.cell + 2 / camera.scale) / camera.rise;
        return stage->is_cut_away(point) || (depth && depth->cover_of(point) > margin);
    }

    /// In points, to the nearest path or trail.
    [[nodiscard]] double distance_to_lines(Vec2 at) const;

    void trace(const DebugLine& edge) { line(std::array{pixel(edge.from), pixel(edge.to)}); }

    /// All are wound alike, so that those which overlap add up.
    void trace(const Triangle& corners) {
        const bool is_front = dot(normal_of(corners), camera.toward) > 0;
        polygon(std::array{pixel(corners[0]), pixel(corners[is_front ? 1 : 2]), pixel(corners[is_front ? 2 : 1])});
    }

    /// Calls `draw(is_hidden)` with each stretch of the line traced that is all seen or all hidden.
    void trace_by_sight(std::span<const Vec3> points, const std::function<void(bool)>& draw);
};

/// The shaded level with the floor on it. It gives the page its depths.
void draw_relief(Page& page, double bearing);
/// Flat ground, as shapes that stay sharp at any zoom. As a veil, it lets a grid show through.
void draw_flat_floor(Page& page, bool is_veil);
/// Patches, obstacles and links.
void draw_scenery(Page& page);
void label_links(Page& page);
/// Paths and agents. `labels_ends` writes "start" and "goal" beside a single path.
void draw_walkers(Page& page, bool labels_ends);
void draw_barriers(Page& page);

/// The largest of 1, 2 and 5 times a power of ten that is at most `limit`.
double round_length(double limit);
void check_picture(const Picture& picture, const PictureOptions& options);
/// All that stands on the ground.
void draw_overlays(Page& page, bool labels_ends);
/// Draws the key and the legend, and gives the file's bytes.
std::string finish_picture(Page& page, std::vector<Swatch> key);

} // namespace wend::io
