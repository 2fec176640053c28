#include "picture/page.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

namespace wend::io {
namespace {

constexpr Pen rule{.colour = palette::faint_ink, .width = 1.6};

void draw_scale(Page& page, Vec2 left) {
    const double unit = page.stage->surface.unit;
    const double units = round_length(220 / page.camera.scale);
    const Vec2 right = left + Vec2{units * page.camera.scale, 0};
    page.line(std::array{left - Vec2{0, 7}, left, right, right - Vec2{0, 7}});
    page.stroke(rule);
    const std::string metres = fmt::format("{:g} m", units * unit);
    page.write(right + Vec2{10, 1}, unit == 1 ? metres : fmt::format("{:g} units, {}", units, metres), Page::note);
}

void draw_axes(Page& page, Vec2 origin) {
    for (const auto& [name, axis] : {std::pair{"x", Vec3{1, 0, 0}}, {"y", {0, 1, 0}}, {"z", {0, 0, 1}}}) {
        if (const Vec2 way{dot(axis, page.camera.right), dot(axis, page.camera.down)}; length(way) > 0.1) {
            page.line(std::array{origin, origin + way * 26});
            page.stroke(rule);
            page.write(origin + way * (26 + 10 / length(way)) + Vec2{0, 4}, name,
                       {.colour = palette::faint_ink, .size = 15, .anchor = 0.5});
        }
    }
}

/// Shrinks a line that would run off the page.
void write_heading(Page& page, double baseline, std::string_view text, Lettering lettering) {
    constexpr double room = Canvas::page_width - 2 * Page::side;
    lettering.size *= room / std::max(room, page.text_width(text, lettering));
    page.write({Page::side, baseline}, text, lettering);
}

std::string xml_text(std::string_view text) {
    std::string escaped;
    for (const char letter : printable(text)) {
        const bool markup = letter == '<' || letter == '>' || letter == '&';
        escaped += markup ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
    }
    return escaped;
}

/// cairo draws words as shapes, so this adds them as text, for searches and screen readers.
std::string with_description(std::string svg, const Picture& picture) {
    std::string description = picture.caption;
    for (const DrawnAgent& agent : picture.agents) {
        description += " · " + agent.name;
    }
    for (const AreaKind& kind : picture.areas) {
        description += kind.is_plain() ? "" : " · " + kind.label() + ": " + kind.price();
    }
    for (const DrawnLink& link : picture.links) {
        description += link.name.empty() ? "" : " · " + link.name;
    }
    for (const DrawnBarrier& barrier : picture.barriers) {
        description += " · " + barrier.label;
    }
    svg.insert(svg.find('>', svg.find("<svg")) + 1,
               fmt::format("\n<title>{}</title>\n<desc>{}</desc>", xml_text(picture.title), xml_text(description)));
    return svg;
}

} // namespace

double Page::distance_to_lines(Vec2 at) const {
    double least = HUGE_VAL;
    const auto measure = [&](const DrawnPath& path) {
        for (std::size_t i = 1; i < path.points.size(); ++i) {
            least = std::min(least, distance_to_segment(at, pixel(path.points[i - 1]), pixel(path.points[i])));
        }
    };
    std::ranges::for_each(picture->paths, measure);
    std::ranges::for_each(picture->agents, measure, &DrawnAgent::trail);
    return least;
}

void Page::trace_by_sight(std::span<const Vec3> points, const std::function<void(bool)>& draw) {
    std::vector<Vec2> stretch;
    bool was_hidden = false;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec3 along = points[i] - points[i - 1];
        const int pieces = depth ? 1 + static_cast<int>(std::min(length(along) * camera.scale / 2, page_width)) : 1;
        for (int piece = 0; piece < pieces; ++piece) {
            const Vec2 start = pixel(points[i - 1] + along * (1.0 * piece / pieces));
            const bool is_hidden = hides(points[i - 1] + along * ((piece + 0.5) / pieces));
            if (piece == 0 || is_hidden != was_hidden) {
                stretch.push_back(start);
            }
            if (stretch.size() > 1 && is_hidden != was_hidden) {
                line(std::exchange(stretch, {start}));
                draw(was_hidden);
            }
            was_hidden = is_hidden;
        }
    }
    if (!stretch.empty()) {
        stretch.push_back(pixel(points.back()));
        line(stretch);
        draw(was_hidden);
    }
}

double round_length(double limit) {
    const double power = std::pow(10, std::floor(std::log10(limit)));
    if (limit >= 5 * power) {
        return 5 * power;
    }
    return limit >= 2 * power ? 2 * power : power;
}

void draw_overlays(Page& page, bool labels_ends) {
    draw_scenery(page);
    draw_walkers(page, labels_ends);
    label_links(page);
    draw_barriers(page);
}

std::string finish_picture(Page& page, std::vector<Swatch> key) {
    const Picture& picture = *page.picture;
    draw_key(page, with_signs(std::move(key), picture), Page::side, Page::note);
    write_heading(page, 56, picture.title, {.size = 27, .bold = true});
    write_heading(page, 86, picture.caption, Page::note);
    draw_scale(page, {Page::side, page.page_height() - 32});
    draw_axes(page, {Canvas::page_width - Page::side - 36, page.page_height() - 52});
    auto bytes = page.finish();
    return bytes.starts_with('<') ? with_description(std::move(bytes), picture) : bytes;
}

} // namespace wend::io
