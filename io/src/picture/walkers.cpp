// Paths, and agents with their trails.
#include "picture/page.hpp"

#include <numeric>
#include <set>

namespace wend::io {
namespace {

enum class Gait : std::uint8_t { walk, stroll, link };

Gait gait_at(const DrawnPath& path, std::size_t point) {
    const Gait on_foot = std::ranges::binary_search(path.strolls, point) ? Gait::stroll : Gait::walk;
    return std::ranges::binary_search(path.links, point) ? Gait::link : on_foot;
}

void draw_trail(Page& page, const DrawnPath& path, Colour colour) {
    const bool is_crowded = page.picture->is_crowded();
    // The more lines there are, the fainter each is, or they would merge into a blot.
    const auto lines = static_cast<double>(page.picture->paths.size() + page.picture->agents.size());
    const Pen faint{colour, 1.2, std::clamp(5 / std::sqrt(lines), 0.2, 0.75)};
    const std::array pens{Pen{colour, 4}, Pen{colour, 1.8}, Pen{colour, 5, 1, true}};
    for (std::size_t first = 0, last = 1; last < path.points.size(); ++last) {
        const Gait gait = gait_at(path, first);
        if (last + 1 < path.points.size() && (is_crowded || gait_at(path, last) == gait)) {
            continue;
        }
        const Pen pen = is_crowded ? faint : pens[static_cast<std::size_t>(gait)];
        page.trace_by_sight(std::span{path.points}.subspan(first, last - first + 1), [&](bool is_hidden) {
            is_hidden ? page.stroke({colour, 0.7 * pen.width, 0.65 * pen.opacity, true})
                      : page.stroke(pen, pen.width > 2 ? 3 : 0);
        });
        first = last;
    }
}

/// A ring at the start, a dot at the end unless an agent stands there, and a cross on a goal that wasn't reached.
void draw_ends(Page& page, const DrawnPath& path, Colour colour, bool has_dot) {
    const double size = page.picture->is_crowded() ? 1.8 : 6;
    page.circle(page.pixel(path.first()), size);
    page.fill_and_stroke(palette::white, {colour, size * 0.55});
    if (has_dot && !path.points.empty()) {
        page.circle(page.pixel(path.points.back()), 1.33 * size);
        page.fill_and_stroke(colour, {palette::white, size * 0.4});
    }
    if (const Vec2 goal = page.pixel(path.goal); !path.complete) {
        page.line(std::array{goal - Vec2{size, size}, goal + Vec2{size, size}});
        page.line(std::array{goal - Vec2{size, -size}, goal + Vec2{size, -size}});
        page.stroke({palette::failure, size / 2}, size / 2);
    }
}

/// In points. Zero in plan.
double figure_height(const Page& page, const DrawnAgent& agent) {
    const double upright = -height_of(page.camera.down, page.stage->surface.up);
    const double height = std::min(page.stage->surface.height, 5 * agent.radius);
    return upright < 0.01 ? 0 : std::clamp(height * page.camera.scale * upright, 12.0, 400.0);
}

/// A disc of its radius with, seen from the side, a figure on it, and from above a wedge that shows where it faces.
void draw_figure(Page& page, const DrawnAgent& agent, Colour colour) {
    const Vec3 position = agent.trail.points.back();
    const Vec2 foot = page.pixel(position);
    const double radius = std::clamp(agent.radius * page.camera.scale, 3.0, Canvas::page_width);
    const Pen rim{palette::white, page.picture->is_crowded() ? 0.8 : 1.6, page.hides(position) ? 0.55 : 1};
    page.circle(foot, radius, page.camera.rise);
    page.fill_and_stroke(colour, rim);
    if (const double tall = figure_height(page, agent); tall > 0) {
        const double head = std::min(0.2 * tall, 0.8 * radius);
        const double body = std::min(0.7 * radius, 0.4 * tall);
        page.polygon(std::array{foot + Vec2{-body, 0}, foot + Vec2{0, body * 0.35}, foot + Vec2{body, 0},
                                foot + Vec2{head / 2, head - tall}, foot + Vec2{-head / 2, head - tall}});
        page.fill_and_stroke(colour, rim);
        page.circle(foot + Vec2{0, head - tall}, head);
        page.fill_and_stroke(colour, rim);
    } else if (radius >= 5) {
        const Vec2 ahead = page.pixel(position + agent.facing * (radius / page.camera.scale)) - foot;
        const Vec2 aside{-ahead.y, ahead.x};
        page.polygon(std::array{foot + ahead * 0.75, foot + aside * 0.35, foot - aside * 0.35});
        page.fill(palette::white, 0.9);
    }
}

/// In a crowd, those who go the same way share a colour, so that streams and lanes show.
Colour colour_of_agent(const Page& page, std::size_t index) {
    const DrawnAgent& agent = page.picture->agents[index];
    if (!page.picture->is_crowded() || agent.is_idle) {
        return page.picture->is_crowded() ? palette::faint_ink : palette::walker(index);
    }
    const Vec2 way = Camera::looking(page.stage->surface.up, 0, 90).pixel(agent.trail.goal - agent.trail.first());
    return std::abs(way.x) >= std::abs(way.y) ? palette::walker(way.x >= 0 ? 0 : 1)
                                              : palette::walker(way.y <= 0 ? 2 : 3);
}

void write_above(Page& page, Vec3 point, double clearance, std::string_view text, Colour colour) {
    page.write(page.pixel(point) - Vec2{0, clearance + 8}, text.substr(0, 40),
               {.colour = colour, .size = 17, .bold = true, .anchor = 0.5, .halo = true});
}

void draw_agents(Page& page) {
    const std::vector<DrawnAgent>& agents = page.picture->agents;
    // Nearer figures are drawn over further ones.
    std::vector<std::size_t> order(agents.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, {},
                      [&](std::size_t i) { return std::pair{page.pixel(agents[i].trail.points.back()).y, i}; });
    const auto each = [&](const auto& draw) {
        std::ranges::for_each(order, [&](std::size_t i) { draw(agents[i], colour_of_agent(page, i)); });
    };
    each([&](const DrawnAgent& agent, Colour colour) { draw_trail(page, agent.trail, colour); });
    each([&](const DrawnAgent& agent, Colour colour) { draw_ends(page, agent.trail, colour, false); });
    // A sign that would fall on another of its kind is left out.
    std::set<std::tuple<DrawnMoment::Kind, double, double>> signs;
    const double size = page.picture->is_crowded() ? 5 : 11;
    // A death goes over the strike that dealt it.
    for (const bool deaths : {false, true}) {
        each([&](const DrawnAgent& agent, Colour colour) {
            for (const auto& [kind, position] : agent.moments) {
                const Vec2 at = page.pixel(position);
                if ((kind == DrawnMoment::Kind::death) == deaths && is_shown(kind, *page.picture) &&
                    !page.stage->is_cut_away(position) &&
                    signs.emplace(kind, std::floor(at.x / size), std::floor(at.y / size)).second) {
                    draw_moment(page, kind, at, size, colour);
                }
            }
        });
    }
    each([&](const DrawnAgent& agent, Colour colour) { agent.is_dead ? void() : draw_figure(page, agent, colour); });
    each([&](const DrawnAgent& agent, Colour colour) {
        const double top =
            agent.is_dead ? size : std::max(figure_height(page, agent), agent.radius * page.camera.scale);
        write_above(page, agent.trail.points.back(), top, page.picture->is_crowded() ? "" : agent.name, colour);
    });
}

} // namespace

void draw_walkers(Page& page, bool labels_ends) {
    const std::vector<DrawnPath>& paths = page.picture->paths;
    for (std::size_t i = 0; i < paths.size(); ++i) {
        draw_trail(page, paths[i], palette::walker(i));
    }
    for (std::size_t i = 0; i < paths.size(); ++i) {
        draw_ends(page, paths[i], palette::walker(i), true);
    }
    if (paths.size() == 1 && labels_ends) {
        write_above(page, paths[0].first(), 8, "start", palette::ink);
        write_above(page, paths[0].complete ? paths[0].points.back() : paths[0].goal, 8, "goal", palette::ink);
    }
    draw_agents(page);
}

} // namespace wend::io
