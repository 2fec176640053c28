#include "picture/canvas.hpp"

#include <wend/io/words.hpp>

#include <cairo-svg.h>

#include <array>
#include <numbers>

namespace wend::io {
namespace {

cairo_status_t append(void* bytes, const unsigned char* data, unsigned length) {
    static_cast<std::string*>(bytes)->append(data, data + length);
    return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t* create_surface(PictureFormat format, int width, int height, std::string* bytes) {
    if (format == PictureFormat::png) {
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    }
    cairo_surface_t* surface = cairo_svg_surface_create_for_stream(append, bytes, width, height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    return surface;
}

/// cairo's fixed-point coordinates wrap round at a few million.
Vec2 bounded(Vec2 point) {
    constexpr double limit = 1e5;
    return {std::clamp(point.x, -limit, limit), std::clamp(point.y, -limit, limit)};
}

/// Whatever the desktop's settings, so that letters fit their halos and have no coloured fringes.
void use_plain_letters(cairo_t* context) {
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_set_font_options(context, options);
    cairo_font_options_destroy(options);
}

} // namespace

Canvas::Canvas(PictureFormat format, int width, int height)
    : format_(format), width_(width), height_(height), bytes_(std::make_unique<std::string>()),
      surface_(create_surface(format, width, height, bytes_.get()), cairo_surface_destroy),
      context_(cairo_create(surface_.get()), cairo_destroy) {
    cairo_scale(context_.get(), width / page_width, width / page_width);
    cairo_set_line_cap(context_.get(), CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(context_.get(), CAIRO_LINE_JOIN_ROUND);
    use_plain_letters(context_.get());
    use(palette::paper, 1);
    cairo_paint(context_.get());
}

void Canvas::line(std::span<const Vec2> points) {
    cairo_new_sub_path(context_.get());
    for (const Vec2 point : points) {
        cairo_line_to(context_.get(), bounded(point).x, bounded(point).y);
    }
}

void Canvas::polygon(std::span<const Vec2> points) {
    line(points);
    cairo_close_path(context_.get());
}

void Canvas::circle(Vec2 centre, double radius, double flattening) {
    cairo_save(context_.get());
    cairo_translate(context_.get(), bounded(centre).x, bounded(centre).y);
    cairo_scale(context_.get(), radius, radius * flattening);
    cairo_new_sub_path(context_.get());
    cairo_arc(context_.get(), 0, 0, 1, 0, 2 * std::numbers::pi);
    cairo_restore(context_.get());
}

void Canvas::fill(Colour colour, double opacity) {
    use(colour, opacity);
    cairo_fill(context_.get());
}

void Canvas::stroke(const Pen& pen, double halo) {
    if (halo > 0) {
        cairo_set_dash(context_.get(), nullptr, 0, 0);
        cairo_set_line_width(context_.get(), pen.width + halo);
        use(palette::white, 0.9);
        cairo_stroke_preserve(context_.get());
    }
    const std::array dots{0.4 * pen.width, 2.0 * pen.width};
    cairo_set_dash(context_.get(), dots.data(), pen.dotted ? 2 : 0, 0);
    cairo_set_line_width(context_.get(), pen.width);
    use(pen.colour, pen.opacity);
    cairo_stroke(context_.get());
}

void Canvas::fill_and_stroke(Colour colour, const Pen& pen) {
    use(colour, pen.opacity);
    cairo_fill_preserve(context_.get());
    stroke(pen);
}

void Canvas::hatch() {
    cairo_save(context_.get());
    cairo_clip(context_.get());
    Vec2 min;
    Vec2 max;
    cairo_clip_extents(context_.get(), &min.x, &min.y, &max.x, &max.y);
    const auto last = static_cast<int>((max.x + max.y) / hatch_period);
    for (auto stripe = static_cast<int>((min.x + min.y) / hatch_period); stripe <= last; ++stripe) {
        const double sum = stripe * hatch_period;
        line(std::array{Vec2{sum - min.y, min.y}, Vec2{sum - max.y, max.y}});
    }
    stroke({.colour = palette::hatching, .width = hatch_width / std::numbers::sqrt2, .opacity = 0.6});
    cairo_restore(context_.get());
}

void Canvas::paint(const std::function<Colour(int x, int y)>& colour_at) {
    cairo_surface_t* image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width_, height_);
    auto* const pixels = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(image));
    for (int i = 0; i < width_ * height_ && pixels != nullptr; ++i) {
        pixels[i] = packed(colour_at(i % width_, i / width_));
    }
    cairo_surface_mark_dirty(image);
    cairo_save(context_.get());
    cairo_identity_matrix(context_.get());
    cairo_set_source_surface(context_.get(), image, 0, 0);
    cairo_paint(context_.get());
    cairo_restore(context_.get());
    cairo_surface_destroy(image);
}

void Canvas::write(Vec2 place, std::string_view text, const Lettering& lettering) {
    const double left = bounded(place).x - lettering.anchor * text_width(text, lettering);
    cairo_move_to(context_.get(), left, bounded(place).y);
    if (lettering.halo) {
        cairo_text_path(context_.get(), printable(text).c_str());
        stroke({.colour = palette::white, .width = lettering.size / 4, .opacity = 0.92});
        cairo_move_to(context_.get(), left, bounded(place).y);
    }
    // An SVG holds the shape of a letter that is shown only once, however often it occurs.
    use(lettering.colour, 1);
    cairo_show_text(context_.get(), printable(text).c_str());
    cairo_new_path(context_.get());
}

double Canvas::text_width(std::string_view text, const Lettering& lettering) {
    cairo_select_font_face(context_.get(), "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL,
                           lettering.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(context_.get(), lettering.size);
    cairo_text_extents_t extents{};
    cairo_text_extents(context_.get(), printable(text).c_str(), &extents);
    return extents.x_advance;
}

std::string Canvas::finish() {
    cairo_status_t status = cairo_status(context_.get());
    if (status == CAIRO_STATUS_SUCCESS && format_ == PictureFormat::png) {
        status = cairo_surface_write_to_png_stream(surface_.get(), append, bytes_.get());
    }
    cairo_surface_finish(surface_.get());
    status = status == CAIRO_STATUS_SUCCESS ? cairo_surface_status(surface_.get()) : status;
    if (status != CAIRO_STATUS_SUCCESS) {
        throw Error{.code = ErrorCode::file_access,
                    .message = std::string{"the picture can't be drawn: "} + cairo_status_to_string(status)};
    }
    return std::move(*bytes_);
}

void Canvas::use(Colour colour, double opacity) {
    cairo_set_source_rgba(context_.get(), colour.red, colour.green, colour.blue, opacity);
}

} // namespace wend::io
