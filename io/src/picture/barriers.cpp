// What is in the way: a ring round each barrier, and a numbered tag beside it.
#include "picture/page.hpp"

#include <wend/io/words.hpp>

namespace wend::io {
namespace {

constexpr double tag_half_height = 17;
constexpr double least_ring = 24;
constexpr double most_ring = 64;
constexpr std::size_t longest_tag = 48;
constexpr Lettering tag_lettering{.colour = palette::ink, .size = 18, .bold = true};

struct Ring {
    Vec2 centre{};
    double radius = 0;
};

/// An opening is a dimension line with a bar at each side. Anything else is the crossing that can't be made.
void draw_extent(Page& page, Vec2 from, Vec2 to, bool is_opening) {
    if (length(to - from) < 1) {
        return;
    }
    page.line(std::array{from, to});
    page.stroke({.colour = palette::failure, .width = 3.4, .dotted = !is_opening}, 3.5);
    const Vec2 bar = Vec2{from.y - to.y, to.x - from.x} * (9 / length(to - from));
    for (const Vec2 end : {from, to}) {
        if (is_opening) {
            page.line(std::array{end - bar, end + bar});
            page.stroke({.colour = palette::failure, .width = 3});
        } else {
            page.circle(end, 4);
            page.fill_and_stroke(palette::white, {.colour = palette::failure, .width = 2.4});
        }
    }
}

Ring draw_ring(Page& page, const DrawnBarrier& barrier) {
    const Vec2 centre = page.pixel(barrier.position);
    const Vec2 from = page.pixel(barrier.from);
    const Vec2 to = page.pixel(barrier.to);
    const double radius = std::clamp(std::max(length(from - centre), length(to - centre)) + 14, least_ring, most_ring);
    page.circle(centre, radius);
    page.fill(palette::failure, 0.12);
    page.circle(centre, radius);
    page.stroke({palette::failure, 3}, 4);
    draw_extent(page, from, to, barrier.is_opening);
    return {centre, radius};
}

Box box_round(Vec2 centre, Vec2 half) { return {centre - half, centre + half}; }

double shared_area(const Box& a, const Box& b) {
    return std::max(0.0, std::min(a.max.x, b.max.x) - std::max(a.min.x, b.min.x)) *
           std::max(0.0, std::min(a.max.y, b.max.y) - std::max(a.min.y, b.min.y));
}

/// Of places round the ring, the first that covers the least of what is taken and stays on the page.
Box place_tag(const Ring& ring, Vec2 half, std::span<const Box> taken, const Box& room) {
    Box best;
    double least = HUGE_VAL;
    for (const double reach : {30.0, 75.0, 120.0}) {
        for (const Vec2 way : {Vec2{0.6, -0.8}, {-0.6, -0.8}, {0.6, 0.8}, {-0.6, 0.8}, {1, 0}, {-1, 0}}) {
            const Vec2 near_end = ring.centre + way * (ring.radius + reach);
            const Box tag = box_round(near_end + Vec2{std::copysign(half.x - half.y, way.x), 0}, half);
            double covered = 2 * std::round((4 * half.x * half.y) - shared_area(tag, room));
            for (const Box& other : taken) {
                covered += shared_area(tag, other);
            }
            if (covered < least) {
                least = covered;
                best = tag;
            }
        }
    }
    return best;
}

void draw_tag(Page& page, const Ring& ring, const Box& tag, std::size_t number, std::string_view label) {
    const Vec2 left{tag.min.x + tag_half_height, tag.centre().y};
    const Vec2 right{tag.max.x - tag_half_height, left.y};
    const Vec2 end = tag.centre().x > ring.centre.x ? left : right;
    const Vec2 rim = ring.centre + (end - ring.centre) * (ring.radius / length(end - ring.centre));
    page.line(std::array{rim, end});
    page.stroke({.colour = palette::failure, .width = 2.4}, 3.5);
    // A thick line with round ends is the pill.
    for (const Pen& pen :
         {Pen{palette::failure, 2 * tag_half_height}, Pen{palette::white, (2 * tag_half_height) - 4}}) {
        page.line(std::array{left, right});
        page.stroke(pen);
    }
    page.circle(left, tag_half_height);
    page.fill(palette::failure);
    page.write(left + Vec2{0, 6.5}, std::to_string(number),
               {.colour = palette::white, .size = 18, .bold = true, .anchor = 0.5});
    page.write(left + Vec2{tag_half_height + 8, 6.5}, label, tag_lettering);
}

} // namespace

void draw_barriers(Page& page) {
    const Picture& picture = *page.picture;
    std::vector<Ring> rings;
    std::vector<Box> taken;
    for (const DrawnBarrier& barrier : picture.barriers) {
        rings.push_back(draw_ring(page, barrier));
        taken.push_back(box_round(rings.back().centre, Vec2{1, 1} * rings.back().radius));
    }
    for (const DrawnPath& path : std::span{picture.paths}.first(rings.empty() ? 0 : picture.paths.size())) {
        for (const Vec3 end : {path.start, path.goal}) {
            taken.push_back(box_round(page.pixel(end) - Vec2{0, 12}, {34, 26}));
        }
    }
    const Box room{{Page::side / 2, Page::top}, {Canvas::page_width - (Page::side / 2), page.page_height() - 50}};
    for (std::size_t i = 0; i < rings.size(); ++i) {
        const std::string label = printable(picture.barriers[i].label.substr(0, longest_tag));
        const Vec2 half{(page.text_width(label, tag_lettering) / 2) + tag_half_height + 12, tag_half_height};
        const Box tag = place_tag(rings[i], half, taken, room);
        taken.push_back(box_round(tag.centre(), half + Vec2{4, 4}));
        draw_tag(page, rings[i], tag, i + 1, label);
    }
}

} // namespace wend::io
