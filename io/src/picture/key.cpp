#include "picture/key.hpp"

#include <fmt/core.h>

#include <numbers>

namespace wend::io {
namespace {

class AreaPalette {
public:
    Colour next(const AreaKind& kind) {
        constexpr std::array excluded{rgb(0xF3B9B0), rgb(0xE3BFDD), rgb(0xF5CFA4)};
        constexpr std::array dear{rgb(0xA5825A), rgb(0x5E93C4), rgb(0x7E9A55),
                                  rgb(0x9A7BA8), rgb(0xC4764E), rgb(0x7D8794)};
        constexpr std::array cheap{rgb(0xFCEFB4), rgb(0xD8E8FB), rgb(0xFADFEA), rgb(0xE2F3C4)};
        if (kind.excluded) {
            return excluded[excluded_++ % excluded.size()];
        }
        if (kind.cost != 1) {
            return kind.cost > 1 ? dear[dear_++ % dear.size()] : cheap[cheap_++ % cheap.size()];
        }
        // The first island colours are too like those of a search.
        return mix(palette::island(2 + ordinary_++), palette::open_cell, 0.2F);
    }

private:
    std::size_t excluded_ = 0;
    std::size_t dear_ = 0;
    std::size_t cheap_ = 0;
    std::size_t ordinary_ = 0;
};

using Moment = DrawnMoment::Kind;

/// Corners that lie by turns at the two distances, the first straight up.
void trace_star(Canvas& canvas, Vec2 at, int corners, double outer, double inner) {
    std::vector<Vec2> pixels;
    pixels.reserve(static_cast<std::size_t>(corners));
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * i / corners;
        pixels.push_back(at + Vec2{std::sin(angle), -std::cos(angle)} * (i % 2 == 0 ? outer : inner));
    }
    canvas.polygon(pixels);
}

/// A disc with white lines on it, whose ends are in units of `size`.
void draw_badge(Canvas& canvas, Vec2 at, double size, Colour colour, std::initializer_list<std::array<Vec2, 2>> lines) {
    canvas.circle(at, size);
    canvas.fill_and_stroke(colour, {.colour = palette::white, .width = size / 6});
    for (const auto& [from, to] : lines) {
        canvas.line(std::array{at + from * size, at + to * size});
    }
    canvas.stroke({.colour = palette::white, .width = size / 4});
}

Swatch line_swatch(std::string meaning, const Pen& pen, bool is_arrow) {
    const auto draw = [=](Canvas& canvas, Vec2 left, Vec2 right) {
        canvas.line(std::array{left, right});
        is_arrow ? canvas.line(std::array{right + Vec2{-9, -5}, right, right + Vec2{-9, 5}}) : void();
        canvas.stroke(pen);
    };
    return {draw, std::move(meaning), 44};
}

} // namespace

Swatch ground_swatch(Colour colour, std::string meaning, bool is_hatched) {
    const auto draw = [=](Canvas& canvas, Vec2 left, Vec2 right) {
        const Vec2 half{0, 10};
        const std::array square{left - half, right - half, right + half, left + half};
        canvas.polygon(square);
        canvas.fill_and_stroke(colour, {.colour = mix(colour, palette::ink, 0.3F)});
        canvas.polygon(std::span{square}.first(is_hatched ? 4 : 0));
        canvas.hatch();
    };
    return {draw, std::move(meaning)};
}

AreaColours::AreaColours(const std::vector<AreaKind>& kinds, AreaSet present) {
    constexpr std::size_t most_areas_in_key = 6;
    AreaPalette colours;
    for (const AreaKind& kind : with_unnamed(kinds, present)) {
        if (kind.is_plain()) {
            continue;
        }
        const Colour colour = colours.next(kind);
        for (const Area number : kind.numbers) {
            colours_[number] = colour;
            tinted_.set(number);
            hatched_.set(number, kind.excluded);
        }
        if (std::ranges::any_of(kind.numbers, [&](Area number) { return present.test(number); })) {
            const bool is_priced = !kind.names.empty() || kind.cost != 1 || kind.excluded;
            const std::string price = is_priced ? ": " + kind.price() : "";
            key_.push_back(ground_swatch(colour, kind.label().substr(0, 40) + price, kind.excluded));
        }
    }
    if (const std::size_t count = key_.size(); count > most_areas_in_key) {
        key_.resize(most_areas_in_key);
        key_.back().meaning = fmt::format("{} other areas", count - most_areas_in_key + 1);
    }
}

void draw_moment(Canvas& canvas, DrawnMoment::Kind kind, Vec2 at, double size, Colour colour) {
    using Line = std::array<Vec2, 2>;
    switch (kind) {
    case Moment::waypoint:
        trace_star(canvas, at, 4, 0.8 * size, 0.8 * size);
        canvas.fill_and_stroke(colour, {.colour = palette::white, .width = size / 6});
        break;
    case Moment::chase:
        draw_badge(canvas, at, size, colour, {Line{{{0, -0.55}, {0, 0.1}}}, Line{{{0, 0.48}, {0, 0.52}}}});
        break;
    case Moment::flight:
        draw_badge(canvas, at, size, colour,
                   {Line{{{-0.5, -0.38}, {-0.12, 0}}}, Line{{{-0.12, 0}, {-0.5, 0.38}}},
                    Line{{{0.15, -0.38}, {0.53, 0}}}, Line{{{0.53, 0}, {0.15, 0.38}}}});
        break;
    case Moment::strike:
        trace_star(canvas, at, 16, 1.25 * size, 0.6 * size);
        canvas.fill_and_stroke(palette::strike, {.colour = colour, .width = size / 6});
        break;
    case Moment::death:
        draw_badge(canvas, at, size, palette::ink,
                   {Line{{{-0.4, -0.4}, {0.4, 0.4}}}, Line{{{-0.4, 0.4}, {0.4, -0.4}}}});
        break;
    }
}

bool is_shown(DrawnMoment::Kind kind, const Picture& picture) {
    return !picture.is_crowded() || kind == Moment::strike || kind == Moment::death;
}

std::vector<Swatch> with_signs(std::vector<Swatch> key, const Picture& picture) {
    for (const bool is_added : {true, false}) {
        if (std::ranges::any_of(picture.links, [&](const DrawnLink& link) {
                return link.state == DrawnLink::State::open && (link.kind == LinkKind::added) == is_added;
            })) {
            key.push_back(line_swatch(is_added ? "link" : "drop or jump", {palette::link, is_added ? 3 : 1.1}, true));
        }
    }
    const auto takes_link = [](const DrawnPath& path) { return !path.links.empty(); };
    if (std::ranges::any_of(picture.paths, takes_link) ||
        std::ranges::any_of(picture.agents, takes_link, &DrawnAgent::trail)) {
        key.push_back(line_swatch("crossing a link", {palette::faint_ink, 5, 1, true}, false));
    }
    constexpr std::array meanings{"waypoint", "gives chase", "flees", "strikes", "dies"};
    for (std::size_t i = 0; i < meanings.size(); ++i) {
        const auto kind = static_cast<Moment>(i);
        const auto has_it = [&](const DrawnAgent& agent) {
            return std::ranges::count(agent.moments, kind, &DrawnMoment::kind) > 0;
        };
        const auto draw = [kind](Canvas& canvas, Vec2 left, Vec2 right) {
            draw_moment(canvas, kind, (left + right) * 0.5, 10, palette::faint_ink);
        };
        if (is_shown(kind, picture) && std::ranges::any_of(picture.agents, has_it)) {
            key.push_back({draw, meanings[i]});
        }
    }
    return key;
}

void draw_key(Canvas& canvas, std::span<const Swatch> swatches, double margin, Lettering lettering) {
    constexpr double baseline = 126;
    constexpr double before_words = 8;
    constexpr double after_words = 26;
    double room = Canvas::page_width - 2 * margin;
    double needed = 0;
    for (const Swatch& swatch : swatches) {
        room -= swatch.width + before_words + after_words;
        needed += canvas.text_width(swatch.meaning, lettering);
    }
    lettering.size *= room / std::max(room, needed);
    double left = margin;
    for (const Swatch& swatch : swatches) {
        swatch.sign(canvas, {left, baseline - 6}, {left + swatch.width, baseline - 6});
        left += swatch.width + before_words;
        canvas.write({left, baseline}, swatch.meaning, lettering);
        left += canvas.text_width(swatch.meaning, lettering) + after_words;
    }
}

} // namespace wend::io
