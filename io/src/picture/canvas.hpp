// Lines, shapes and words on a PNG or an SVG, through cairo.
#pragma once

#include "picture/colour.hpp"
#include "vector_math.hpp"

#include <wend/io/picture.hpp>

#include <cairo.h>

#include <functional>
#include <memory>
#include <span>
#include <string>

namespace wend::io {

struct Pen {
    Colour colour{};
    double width = 1;
    double opacity = 1;
    bool dotted = false;
};

struct Lettering {
    Colour colour = palette::ink;
    double size = 14;
    bool bold = false;
    double anchor = 0; ///< The share of the text's width that lies left of its place.
    bool halo = false;
};

/// Shapes gather until they are filled or stroked. Coordinates are in points, of which the width has `page_width`.
class Canvas {
public:
    static constexpr double page_width = 1600;
    /// From one line of hatching to the next, and the width of each, measured across the page.
    static constexpr double hatch_period = 11;
    static constexpr double hatch_width = 2.6;

    Canvas(PictureFormat format, int width, int height);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] double page_height() const { return height_ * page_width / width_; }

    void line(std::span<const Vec2> points);
    void polygon(std::span<const Vec2> points);
    void circle(Vec2 centre, double radius, double flattening = 1);
    void fill(Colour colour, double opacity = 1);
    /// With a `halo`, on a white line that is that much wider.
    void stroke(const Pen& pen, double halo = 0);
    void fill_and_stroke(Colour colour, const Pen& pen);
    /// Fills with the slanting lines that mark excluded ground.
    void hatch();

    /// Covers the page with a colour for each of its pixels.
    void paint(const std::function<Colour(int x, int y)>& colour_at);
    /// `place` is on the baseline.
    void write(Vec2 place, std::string_view text, const Lettering& lettering);
    double text_width(std::string_view text, const Lettering& lettering);

    /// The file's bytes. The last call.
    std::string finish();

private:
    void use(Colour colour, double opacity);

    PictureFormat format_;
    int width_;
    int height_;
    std::unique_ptr<std::string> bytes_; ///< cairo holds its address.
    std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface_;
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context_;
};

} // namespace wend::io
