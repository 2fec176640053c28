#include "picture/page.hpp"
#include "text/text_file.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

namespace wend::io {

void check_picture(const Picture& picture, const PictureOptions& options) {
    if (options.width < PictureOptions::least_width || options.width > PictureOptions::most_width) {
        throw Error{.message = fmt::format("a picture's width must be from {} to {}, not {}",
                                           PictureOptions::least_width, PictureOptions::most_width, options.width)};
    }
    if (!std::isfinite(options.turn) || !std::isfinite(options.hide_above.value_or(0))) {
        throw Error{.message = "a picture's turn and the height that it hides above must be finite"};
    }
    const bool nowhere =
        std::ranges::any_of(picture.agents, [](const auto& agent) { return agent.trail.points.empty(); }) ||
        std::ranges::any_of(picture.paths, [](const auto& path) { return path.complete && path.points.empty(); });
    if (nowhere) {
        throw Error{.message = "a picture's agents and complete paths need at least one point"};
    }
}

PictureFormat picture_format(const std::filesystem::path& file) {
    const std::string extension = extension_of(file);
    if (extension != ".png" && extension != ".svg") {
        throw file_error(file, 0, "a picture's name must end in .png or .svg", ErrorCode::invalid_argument);
    }
    return extension == ".png" ? PictureFormat::png : PictureFormat::svg;
}

std::string draw_picture(const NavMesh& mesh, const Picture& picture, PictureFormat format,
                         const PictureOptions& options) {
    constexpr double oblique_bearing = 35;
    constexpr double oblique_elevation = 38;
    constexpr double key_height = 34;
    check_picture(picture, options);
    const auto stage = set_stage(mesh, picture, options.hide_above.value_or(HUGE_VAL));
    const bool is_plan = options.view.value_or(stage.flat ? View::plan : View::oblique) == View::plan;
    const double bearing = options.turn + (is_plan ? 0 : oblique_bearing);
    const Camera camera = Camera::looking(stage.surface.up, bearing, is_plan ? 90 : oblique_elevation);
    const Vec2 subject = stage.seen_by(camera).size();
    const Vec2 corner{Page::side, Page::top + (with_signs(stage.area_colours.key(), picture).empty() ? 0 : key_height)};
    const Vec2 size = Vec2{1, std::clamp(subject.y / subject.x, 0.2, 0.8)} * (Canvas::page_width - 2 * Page::side);
    const double height = (corner.y + size.y + Page::bottom) * options.width / Canvas::page_width;
    Page page{{format, options.width, static_cast<int>(std::ceil(height))},
              &stage,
              &picture,
              stage.framed(camera, {corner, corner + size})};
    stage.flat ? draw_flat_floor(page, false) : draw_relief(page, bearing);
    draw_overlays(page, true);
    return finish_picture(page, stage.area_colours.key());
}

} // namespace wend::io
