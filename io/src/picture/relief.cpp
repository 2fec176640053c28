// The level, shaded, with the floor on it. Faces that look away are left out, so that rooms show from outside.
#include "picture/page.hpp"

namespace wend::io {
namespace {

constexpr std::uint32_t no_face = DepthBuffer::nothing;

/// Like the viewer, the sun looks through the backs of triangles, so that rooms aren't dark.
DepthBuffer level_seen_by(const Stage& stage, const Camera& camera, int width, int height) {
    DepthBuffer depth{camera, width, height};
    for (std::size_t face = 0; face < stage.level.size(); ++face) {
        if (stage.two_sided || dot(normal_of(stage.level[face]), camera.toward) > 0) {
            depth.draw(stage.level[face], face);
        }
    }
    return depth;
}

/// Each sample's `nearness` becomes how many more fronts than backs its ray meets.
DepthBuffer count_fronts(const std::vector<Triangle>& triangles, const Camera& camera, int width, int height) {
    DepthBuffer counts{camera, width, height};
    for (const Triangle& triangle : triangles) {
        const float side = dot(normal_of(triangle), camera.toward) > 0 ? 1 : -1;
        counts.scan(triangle, [&](DepthBuffer::Sample& sample, float /*nearness*/) {
            sample = {side + (sample.face == no_face ? 0 : sample.nearness), 0};
        });
    }
    return counts;
}

class Relief {
public:
    Relief(const Stage& stage, const Camera& camera, double bearing, int width, int height)
        : stage_(&stage), width_(width), height_(height), level_(level_seen_by(stage, camera, width, height)),
          shadows_(level_seen_by(stage, overhead(bearing - 62, 54, width * 2 / 3), width * 2 / 3, width * 2 / 3)) {
        for (const Triangle& triangle : stage.level) {
            normals_.push_back(normal_of(triangle) * (dot(normal_of(triangle), camera.toward) > 0 ? 1 : -1));
        }
        normals_.push_back(upward(stage.surface.up));
        !stage.cut_away.empty() && !stage.two_sided ? cap_solids() : void();
    }

    /// Gives the depths of the level, in which only the floor has faces.
    [[nodiscard]] DepthBuffer with_floor() const {
        DepthBuffer depth = level_;
        for (int i = 0; i < width_ * height_; ++i) {
            depth.at(i % width_, i / width_).face = no_face;
        }
        // The floor may run a riser below the treads of stairs, and must still show.
        const double bias = (0.75 * stage_->surface.climb + stage_->surface.cell / 2) / level_.camera().rise;
        for (std::size_t piece = 0; piece < stage_->floor.pieces.size(); ++piece) {
            depth.draw(stage_->floor.pieces[piece].corners, piece, static_cast<float>(bias));
        }
        return depth;
    }

    /// The mean of a square of samples. Light is the costly part, so those on the middle's face share its light.
    [[nodiscard]] Colour mean_colour(const DepthBuffer& floor, int left, int top, int side) const {
        const std::uint32_t middle_face = level_.at(left + side / 2, top + side / 2).face;
        const Colour middle_light = light(left + side / 2, top + side / 2);
        Colour sum{};
        for (int i = 0; i < side * side; ++i) {
            const auto [x, y] = std::pair{left + i % side, top + i / side};
            const Colour lit = level_.at(x, y).face == middle_face ? middle_light : light(x, y);
            const bool is_on_line =
                breaks(x, y, 1, 0) || breaks(x, y, 0, 1) || breaks(x, y, -1, 0) || breaks(x, y, 0, -1);
            sum = sum + material(floor, x, y) * (is_on_line ? mix(lit, palette::ink, 0.36F) : lit);
        }
        return sum * (1.0F / static_cast<float>(side * side));
    }

private:
    [[nodiscard]] Camera overhead(double bearing, double elevation, int side) const {
        return stage_->framed(Camera::looking(stage_->surface.up, bearing, elevation),
                              {{2, 2}, {side - 2.0, side - 2.0}});
    }

    /// Fills the cut where a ray has entered a solid above it and leaves one below. An open roof is no solid: under it
    /// the ray meets only the front of the ground. A second ray, straight down, must agree, since holes fool one alone.
    void cap_solids() {
        const Camera& camera = level_.camera();
        const DepthBuffer in_plan = count_fronts(stage_->cut_away, overhead(0, 90, width_ / 2), width_ / 2, width_ / 2);
        const DepthBuffer above = count_fronts(stage_->cut_away, camera, width_, height_);
        const DepthBuffer below = count_fronts(stage_->level, camera, width_, height_);
        for (int i = 0; i < width_ * height_; ++i) {
            const auto [x, y] = std::pair{i % width_, i / width_};
            const Vec2 pixel{x + 0.5, y + 0.5};
            const double nearness =
                (stage_->ceiling - height_of(camera.unproject(pixel, 0), stage_->surface.up)) / camera.rise;
            const bool leaves = below.at(x, y).face != no_face &&
                                below.at(x, y).nearness < (level_.at(x, y).face == no_face ? 0.0F : 1.0F);
            if (above.at(x, y).nearness > 0 && leaves &&
                in_plan.under(camera.unproject(pixel, nearness)).nearness > 0) {
                level_.at(x, y) = {static_cast<float>(nearness), static_cast<std::uint32_t>(stage_->level.size())};
            }
        }
    }

    [[nodiscard]] Colour material(const DepthBuffer& floor, int x, int y) const {
        if (floor.at(x, y).face == no_face) {
            const Colour solid = level_.at(x, y).face == stage_->level.size() ? palette::section : palette::clay;
            return level_.at(x, y).face == no_face ? palette::paper : solid;
        }
        const StagedFloor::Piece& piece = stage_->floor.pieces[floor.at(x, y).face];
        Colour fill = stage_->area_colours.of(piece.area, palette::island(piece.island));
        if (stage_->area_colours.is_hatched(piece.area) &&
            std::fmod((x + y) * Canvas::page_width / width_, Canvas::hatch_period) < Canvas::hatch_width) {
            fill = mix(fill, palette::hatching, 0.6F);
        }
        const bool is_on_outline = std::max({floor.at(x - 2, y).face, floor.at(x + 2, y).face, floor.at(x, y - 2).face,
                                             floor.at(x, y + 2).face}) == no_face;
        return is_on_outline ? mix(fill, palette::edge_of(fill), 0.85F) : fill;
    }

    /// From the sky, and from a sun over the viewer's left shoulder. White where there is no level.
    [[nodiscard]] Colour light(int x, int y) const {
        constexpr Colour sky{0.72F, 0.745F, 0.81F};
        constexpr Colour sun{0.33F, 0.305F, 0.225F};
        if (level_.at(x, y).face == no_face) {
            return palette::white;
        }
        const Vec3 normal = normals_[level_.at(x, y).face];
        const Camera& view = shadows_.camera();
        // A few samples soften the shadow's edge. A little off the surface, it doesn't shadow itself.
        const Vec3 point = level_.point_at(x, y) + normal * (2 / view.scale);
        double direct = 0;
        for (const Vec3 aside : {view.right, view.right * -1, view.down, view.down * -1}) {
            direct += shadows_.cover_of(point + aside * (0.5 / view.scale)) > 0
                          ? 0
                          : std::max(dot(normal, view.toward), 0.0) / 4;
        }
        const double ambient = 0.9 + 0.1 * height_of(normal, stage_->surface.up) + 0.04 * dot(normal, view.right);
        return sky * static_cast<float>(ambient) + sun * static_cast<float>(direct);
    }

    /// Whether the surface folds or jumps between a sample and its neighbour.
    [[nodiscard]] bool breaks(int x, int y, int across, int down) const {
        constexpr double smooth = 0.85;
        const std::uint32_t one = level_.at(x, y).face;
        const std::uint32_t other = level_.at(x + across, y + down).face;
        if (one == other || one == no_face || other == no_face) {
            return one != other;
        }
        // Seen at a grazing angle, samples lie far apart; on unbroken ground the step still runs between the two
        // planes.
        const Vec3 step = (level_.point_at(x + across, y + down) - level_.point_at(x, y)) * level_.camera().scale;
        const auto [least, most] = std::minmax({dot(step, normals_[one]), dot(step, normals_[other])});
        return dot(normals_[one], normals_[other]) < smooth || least > 2 || most < -2;
    }

    const Stage* stage_;
    int width_;
    int height_;
    DepthBuffer level_;
    DepthBuffer shadows_;
    std::vector<Vec3> normals_; ///< Of each triangle's seen side, and last of the cut.
};

} // namespace

void draw_relief(Page& page, double bearing) {
    // Samples along a pixel's side: fewer in a large picture, to bound the memory.
    const int side = page.width() <= 2000 ? 3 : 2;
    const Camera camera = page.camera.magnified(side * page.width() / Canvas::page_width);
    const Relief relief{*page.stage, camera, bearing, page.width() * side, page.height() * side};
    const DepthBuffer& floor = page.depth.emplace(relief.with_floor());
    page.paint([&](int x, int y) { return relief.mean_colour(floor, x * side, y * side, side); });
    for (const DebugLine& edge : page.stage->floor.edges) {
        page.trace_by_sight(std::array{edge.from, edge.to},
                            [&](bool is_hidden) { page.stroke({palette::ink, 0.6, is_hidden ? 0 : 0.2}); });
    }
}

} // namespace wend::io
