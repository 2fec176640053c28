// Flat floor, and what a scene puts on its ground, from the library's debug geometry.
#include "picture/page.hpp"

#include <wend/io/outlines.hpp>

#include <map>

namespace wend::io {
namespace {

constexpr std::size_t most_named = 30;
constexpr Lettering small_label{.size = 15, .anchor = 0.5, .halo = true};

/// The highest floor there that the volume reaches, if it is in sight.
std::optional<Vec3> on_ground(const Page& page, const AreaVolume& volume, Vec2 plan) {
    const SurfaceInfo& surface = page.stage->surface;
    if (page.picture->mesh == nullptr || !page.depth) {
        const auto [low, high] = std::pair{in_plan(surface.min, surface.up), in_plan(surface.max, surface.up)};
        const bool is_inside = plan.x >= low.x && plan.x <= high.x && plan.y >= low.y && plan.y <= high.y;
        return is_inside ? std::optional{level_with(surface.min, plan, surface.up)} : std::nullopt;
    }
    const auto at = [&](double height) { return level_with({height, height, height}, plan, surface.up); };
    const double top = std::min({volume.top, height_of(surface.max, surface.up), page.stage->ceiling});
    const auto found = page.picture->mesh->height(at(top), length(surface.max - surface.min));
    const double height = found ? found->value_or(NAN) : NAN;
    return height >= volume.bottom && height <= volume.top && !page.hides(at(height)) ? std::optional{at(height)}
                                                                                      : std::nullopt;
}

void draw_gone_patch(Page& page, const AreaVolume& volume) {
    constexpr std::size_t pieces = 16;
    const Outline& outline = volume.outline;
    std::vector<Vec2> pixels;
    for (std::size_t i = 0; i <= pieces * outline.size(); ++i) {
        const Vec2 from = outline[i / pieces % outline.size()];
        const Vec2 along = outline[(i / pieces + 1) % outline.size()] - from;
        const auto point = on_ground(page, volume, from + along * (static_cast<double>(i % pieces) / pieces));
        point ? pixels.push_back(page.pixel(*point)) : page.line(std::exchange(pixels, {}));
    }
    page.line(pixels);
    page.stroke({palette::ink, 2.2, 0.6, true});
}

/// From the edges of the first patch and of those painted over it, and from paths. Zero where it doesn't show.
double room_for_label(const Page& page, Vec3 point, std::span<const DrawnPatch> patches) {
    const Up up = page.stage->surface.up;
    double room = HUGE_VAL;
    for (const DrawnPatch& patch : patches) {
        const Outline& outline = patch.volume.outline;
        room = &patch != patches.data() && !patch.is_gone && holds(patch.volume, point, up) ? 0 : room;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            room =
                std::min(room, distance_to_segment(in_plan(point, up), outline[i], outline[(i + 1) % outline.size()]));
        }
    }
    return std::min(room,
                    page.picture->is_crowded() ? room : page.distance_to_lines(page.pixel(point)) / page.camera.scale);
}

void label_patch(Page& page, std::span<const DrawnPatch> this_and_later) {
    constexpr int places = 15; // Along each side of its bounds.
    const DrawnPatch& patch = this_and_later.front();
    const Region bounds = bounds_of(patch.volume.outline);
    std::optional<Vec3> best;
    double most_room = 0;
    for (int place = 0; place < places * places; ++place) {
        const auto [row, column] = std::div(place, places);
        const Vec2 share{(column + 0.5) / places, (row + 0.5) / places};
        const Vec2 plan =
            bounds.min + Vec2{(bounds.max - bounds.min).x * share.x, (bounds.max - bounds.min).y * share.y};
        const auto point = holds(patch.volume.outline, plan) ? on_ground(page, patch.volume, plan) : std::nullopt;
        const double room =
            point ? room_for_label(page, *point, this_and_later) / (1 + 0.3 * length(share - Vec2{0.5, 0.5})) : 0;
        best = room > most_room ? point : best;
        most_room = std::max(most_room, room);
    }
    if (best) {
        page.write(page.pixel(*best) + Vec2{0, 5}, patch.name.substr(0, 40) + (patch.is_gone ? " (gone)" : ""),
                   small_label);
    }
}

void draw_solid(Page& page, const DrawnObstacle& obstacle) {
    const Up up = page.stage->surface.up;
    const Colour colour = opaque({DebugKind::obstacle, obstacle.carves ? 1U : 0U});
    std::vector<Vec2> track;
    std::ranges::transform(obstacle.track, std::back_inserter(track), [&](Vec3 point) { return page.pixel(point); });
    track.push_back(page.pixel(obstacle.pose.position));
    page.line(track);
    page.stroke({palette::edge_of(palette::obstacle), 3, 1, true});
    DebugGeometry solid;
    draw_obstacle(obstacle.shape, obstacle.pose, obstacle.carves, up, solid);
    for (const DebugTriangle& face : solid.triangles) {
        obstacle.is_gone ? void() : page.trace(face.corners);
    }
    page.fill(colour * 0.8F);
    std::vector<Vec2> rim; // Of its top, or the base of one that is gone.
    for (const DebugLine& edge : solid.lines) {
        if (height_of(edge.to - edge.from, up) == 0 &&
            (height_of(edge.from - obstacle.pose.position, up) > 0) != obstacle.is_gone) {
            rim.push_back(page.pixel(edge.from));
        }
    }
    page.polygon(rim);
    obstacle.is_gone ? page.stroke({palette::edge_of(palette::obstacle), 2.5, 1, true})
                     : page.fill_and_stroke(colour, {palette::edge_of(palette::obstacle), 1.4});
}

void draw_solids(Page& page) {
    std::vector<DrawnObstacle> shown = page.picture->obstacles;
    std::erase_if(shown, [&](const DrawnObstacle& one) { return page.stage->is_cut_away(one.pose.position); });
    std::ranges::sort(shown, {}, [&](const DrawnObstacle& one) {
        return std::pair{page.camera.project(one.pose.position).z, one.name};
    });
    std::ranges::for_each(shown, [&](const DrawnObstacle& one) { draw_solid(page, one); });
    for (const DrawnObstacle& one : std::span{shown}.first(shown.size() <= most_named ? shown.size() : 0)) {
        // Trails often run through the middle of one that is gone.
        page.write(page.pixel(one.pose.position) + Vec2{0, one.is_gone ? -16.0 : 5.0},
                   one.name + (one.is_gone ? " (gone)" : ""), small_label);
    }
}

Colour colour_of_link(const DrawnLink& drawn) {
    const Colour closed = drawn.state == DrawnLink::State::unattached ? palette::failure : palette::faint_ink;
    return drawn.state == DrawnLink::State::open ? palette::link : closed;
}

bool is_link_shown(const Page& page, const DrawnLink& drawn) {
    return drawn.kind == LinkKind::added
               ? !page.stage->is_cut_away(drawn.link.from) || !page.stage->is_cut_away(drawn.link.to)
               : drawn.state == DrawnLink::State::open && !page.hides(drawn.link.from) && !page.hides(drawn.link.to);
}

bool has_many_links(const Picture& picture) {
    return std::cmp_greater(std::ranges::count(picture.links, LinkKind::added, &DrawnLink::kind), most_named);
}

void draw_arrow(Page& page, const DrawnLink& drawn, double width) {
    const Pen pen{colour_of_link(drawn), width, width > 1 ? 1 : 0.6, drawn.state != DrawnLink::State::open};
    DebugGeometry arrow;
    draw_link(drawn.link, true, page.stage->surface.up, arrow);
    if (const std::vector<DebugLine>& bars = arrow.lines; drawn.link.width > 0) {
        page.trace(Triangle{bars[0].from, bars[0].to, bars[1].to});
        page.trace(Triangle{bars[0].from, bars[1].to, bars[1].from});
        page.fill(pen.colour, 0.06 * width);
    }
    std::ranges::for_each(arrow.lines, [&](const DebugLine& piece) { page.trace(piece); });
    page.stroke(pen);
    page.circle(page.pixel(drawn.link.from), 1.6 * width); // Seen from above, a ladder has no length.
    page.fill(pen.colour, pen.opacity);
}

} // namespace

// One shape for each colour leaves no hairlines between its triangles.
void draw_flat_floor(Page& page, bool is_veil) {
    const Stage& stage = *page.stage;
    std::ranges::for_each(stage.level, [&](const Triangle& triangle) { page.trace(triangle); });
    page.fill(mix(palette::clay, palette::faint_ink, 0.16F)); // What the radius takes away shows as a rim.
    std::map<std::pair<std::uint32_t, bool>, std::vector<Triangle>> by_look;
    for (const auto& [corners, area, island] : stage.floor.pieces) {
        const Colour plain = palette::island(is_veil ? 0 : island);
        if (const Colour colour = stage.area_colours.of(area, plain); !is_veil || colour == plain) {
            by_look[{packed(colour), stage.area_colours.is_hatched(area)}].push_back(corners);
        }
    }
    for (const auto& [look, triangles] : by_look) {
        std::ranges::for_each(triangles, [&](const Triangle& triangle) { page.trace(triangle); });
        page.fill(rgb(look.first), is_veil ? 0.5 : 1);
        std::ranges::for_each(triangles,
                              [&, &look = look](const Triangle& one) { look.second ? page.trace(one) : void(); });
        page.hatch();
    }
    const double width = stage.floor.edges.size() > 6000 ? 0.6 : 1;
    for (const DebugKind kind : {DebugKind::polygon_edge, DebugKind::wall}) {
        std::ranges::for_each(stage.floor.edges,
                              [&](const DebugLine& edge) { edge.tag.kind == kind ? page.trace(edge) : void(); });
        page.stroke(
            {opaque({kind}), width * (kind == DebugKind::wall ? 1.4 : 0.7), debug_colour({kind}).alpha / 255.0});
    }
}

void draw_scenery(Page& page) {
    const Picture& picture = *page.picture;
    for (std::size_t i = 0; i < picture.patches.size(); ++i) {
        picture.patches[i].is_gone ? draw_gone_patch(page, picture.patches[i].volume) : void();
        picture.patches.size() <= most_named ? label_patch(page, std::span{picture.patches}.subspan(i)) : void();
    }
    draw_solids(page);
    const double width = has_many_links(picture) ? 1.5 : 3;
    for (const DrawnLink& drawn : picture.links) {
        is_link_shown(page, drawn) ? draw_arrow(page, drawn, drawn.kind == LinkKind::added ? width : 1) : void();
    }
}

void label_links(Page& page) {
    constexpr std::array notes{"", " (off)", " (excluded)", " (not attached)", " (gone)"};
    const bool are_named = !has_many_links(*page.picture);
    for (const DrawnLink& drawn : page.picture->links) {
        if (are_named && drawn.kind == LinkKind::added && is_link_shown(page, drawn)) {
            const Vec2 way = page.pixel(drawn.link.to) - page.pixel(drawn.link.from);
            const bool is_upright = std::abs(way.y) > 0.5 * std::abs(way.x);
            const Vec2 beside = is_upright ? Vec2{18, way.x * way.y < 0 ? 16.0 : 0.0} : Vec2{0, -24};
            page.write(page.pixel(drawn.link.from) + way * 0.5 + beside,
                       drawn.name.substr(0, 40) + notes[static_cast<std::size_t>(drawn.state)],
                       {.colour = colour_of_link(drawn), .size = 15, .anchor = is_upright ? 0 : 0.5, .halo = true});
        }
    }
}

} // namespace wend::io
