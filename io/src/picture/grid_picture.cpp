// A grid in plan, with more detail the larger its cells are.
#include "picture/cell_colours.hpp"
#include "picture/page.hpp"

#include <fmt/core.h>

#include <map>

namespace wend::io {
namespace {

/// The least size of a cell, in points, for each kind of detail.
constexpr double size_for_shapes = 9;
constexpr double size_for_parents = 22;
constexpr double size_for_costs = 44;

/// The first plan axis runs to the right and the second down, as in a map's file, unless `y_runs_up`. Squares begin on
/// a pixel and, where little room is lost by it, span whole pixels, so that their edges are sharp.
Camera camera_over(const GridLayout& layout, const Stage& stage, double pixels_per_point, bool y_runs_up) {
    constexpr double largest_size = 160;
    constexpr Vec2 frame{Page::side + 36, Page::top + 56}; // With room for the key and the rulers.
    constexpr double side = Canvas::page_width - Page::side - frame.x;
    Camera camera{
        {1, 0, 0}, level_with({}, {0, y_runs_up ? -1.0 : 1.0}, layout.up), upward(layout.up), 1, layout.origin};
    const Box subject = stage.seen_by(camera);
    const double fitting = layout.cell_size * side / std::max(subject.size().x, subject.size().y);
    const double pixels = std::min(fitting, largest_size) * pixels_per_point;
    camera.scale =
        (std::floor(pixels) >= 0.66 * pixels ? std::floor(pixels) : pixels) / pixels_per_point / layout.cell_size;
    const Vec2 corner =
        (frame + Vec2{(side - subject.size().x * camera.scale) / 2, 0} - subject.min * camera.scale) * pixels_per_point;
    camera.centre = Vec2{std::round(corner.x), std::round(corner.y)} * (1 / pixels_per_point);
    return camera;
}

void draw_cell_shapes(Page& page, const Grid& grid, const CellColours& colours, double size) {
    std::map<std::uint32_t, std::vector<std::vector<Vec2>>> by_colour;
    for (std::int32_t i = 0; i < grid.layout().columns * grid.layout().rows; ++i) {
        const Cell cell{i % grid.layout().columns, i / grid.layout().columns};
        std::ranges::transform(grid.corners(cell),
                               std::back_inserter(by_colour[packed(colours.of(cell))].emplace_back()),
                               [&](Vec3 corner) { return page.pixel(corner); });
    }
    for (const auto& [colour, outlines] : by_colour) {
        std::ranges::for_each(outlines, [&](const std::vector<Vec2>& outline) { page.polygon(outline); });
        page.fill_and_stroke(rgb(colour), {mix(rgb(colour), palette::ink, 0.2F), std::min(1.2, size / 20)});
    }
}

void paint_cells(Page& page, const Grid& grid, const CellColours& colours) {
    // No two share a row or a column, so a wall that is thinner than a pixel still shows.
    constexpr std::array<Vec2, 4> samples{{{0.375, 0.125}, {0.875, 0.375}, {0.125, 0.625}, {0.625, 0.875}}};
    const Camera camera = page.camera.magnified(page.width() / Canvas::page_width);
    page.paint([&](int x, int y) {
        Colour sum{};
        for (const Vec2 sample : samples) {
            const Result<Cell> cell = grid.cell_at(camera.unproject({x + sample.x, y + sample.y}, 0));
            sum = sum + (cell && grid.contains(*cell) ? colours.of(*cell) : palette::paper);
        }
        return sum * (1.0F / samples.size());
    });
}

void hatch_cells(Page& page, const Grid& grid) {
    DebugGeometry cells;
    std::ranges::any_of(page.picture->areas, &AreaKind::excluded) ? draw_cells(grid, cells) : void();
    for (const auto& [corners, tag] : cells.triangles) {
        const Result<Cell> cell = grid.cell_at((corners[0] + corners[1] + corners[2]) * (1.0 / 3));
        if (cell && grid.at(*cell).open && page.stage->area_colours.is_hatched(grid.at(*cell).area)) {
            page.trace(corners);
        }
    }
    page.hatch();
}

/// The numbers of columns above the grid, and of rows on its left. A robot's map is spoken of in coordinates.
void draw_ruler(Page& page, const Grid& grid, double size, bool is_top) {
    const SurfaceInfo& bounds = page.stage->surface;
    const bool has_coordinates = page.picture->y_runs_up;
    const Vec2 corner{page.pixel(bounds.min).x, std::min(page.pixel(bounds.min).y, page.pixel(bounds.max).y)};
    const double cells_apart = size >= 30 ? 1 : 120 / size;
    const double step = round_length(has_coordinates ? 160 / page.camera.scale : cells_apart);
    const auto axis = is_top ? &Vec3::x : &Vec3::y;
    const std::int32_t cells = is_top ? grid.layout().columns : grid.layout().rows;
    const double end = has_coordinates ? bounds.max.*axis : cells - 1;
    for (auto i = has_coordinates ? std::llround(std::ceil(bounds.min.*axis / step)) : 0;
         static_cast<double>(i) * step <= end; ++i) {
        const double value = static_cast<double>(i) * step;
        const auto number = static_cast<std::int32_t>(has_coordinates ? 0 : value);
        const Cell cell = is_top ? Cell{number, 0} : Cell{0, number};
        const Vec2 at = page.pixel(has_coordinates ? Vec3{value, value, 0} : grid.centre(cell));
        page.write(is_top ? Vec2{at.x, corner.y - 9} : Vec2{corner.x - 9, at.y + 5}, fmt::format("{:.10g}", value),
                   {.colour = palette::faint_ink, .size = 14, .anchor = is_top ? 0.5 : 1});
    }
}

/// From each cell's centre toward the cell that the search came from.
void draw_parents(Page& page, const Grid& grid, double size) {
    const Pen pen{mix(palette::faint_ink, palette::expanded_last, 0.2F), std::min(1.6, size / 23)};
    for (const SearchedCell& seen : page.picture->searched) {
        const Vec2 centre = page.pixel(grid.centre(seen.cell));
        const Vec2 toward = page.pixel(grid.centre(seen.parent)) - centre;
        page.line(std::array{centre, centre + toward * (0.17 * size / std::max(length(toward), 1.0))});
        page.circle(centre, 1.2 * pen.width);
    }
    page.fill_and_stroke(pen.colour, pen);
}

/// At most four characters below 10,000.
std::string cost_text(double cost) {
    if (cost < 10000 && (cost >= 99.95 || std::abs(cost - std::round(cost)) < 1e-9)) {
        return fmt::format("{:.0f}", cost);
    }
    return cost >= 1 && cost < 100 ? fmt::format("{:.1f}", cost) : fmt::format("{:.2g}", cost);
}

void draw_costs(Page& page, const Grid& grid, double size) {
    size *= grid.layout().shape == CellShape::square ? 1 : 0.8; // A hexagon has no room in the corners of its square.
    const auto write = [&](Vec2 place, double cost, Lettering lettering) {
        lettering.halo = page.distance_to_lines(place - Vec2{0, lettering.size / 3}) < 1.4 * lettering.size;
        page.write(place, cost_text(cost), lettering);
    };
    const Lettering small{.colour = mix(palette::ink, palette::faint_ink, 0.4F), .size = 0.165 * size, .anchor = 0.5};
    for (const SearchedCell& seen : page.picture->searched) {
        const Vec2 centre = page.pixel(grid.centre(seen.cell));
        write(centre + Vec2{-0.23, -0.27} * size, seen.g, small);
        write(centre + Vec2{0.23, -0.27} * size, seen.h, small);
        write(centre + Vec2{0, 0.41} * size, seen.f, {.size = 0.22 * size, .bold = true, .anchor = 0.5});
    }
    page.write(
        {Canvas::page_width / 2 + 80, page.page_height() - 31},
        "Top left: g, the cost so far.  Top right: h, the estimate.  Below: f = g + h.  Pins point the way back.",
        {.colour = Page::note.colour, .size = Page::note.size, .anchor = 0.5});
}

} // namespace

std::string draw_picture(const Grid& grid, const Picture& picture, PictureFormat format,
                         const PictureOptions& options) {
    check_picture(picture, options);
    const double pixels_per_point = options.width / Canvas::page_width;
    const Stage stage = set_stage(grid, picture);
    const Camera camera = camera_over(grid.layout(), stage, pixels_per_point, picture.y_runs_up);
    const double height = (stage.seen_by(camera).max.y + Page::bottom + 12) * pixels_per_point;
    Page page{{format, options.width, static_cast<int>(std::ceil(height))}, &stage, &picture, camera};
    const CellColours colours{grid, stage.area_colours, picture.searched};
    const double size = grid.layout().cell_size * camera.scale;
    std::vector<Swatch> key = colours.key();
    size >= size_for_shapes ? draw_cell_shapes(page, grid, colours, size) : paint_cells(page, grid, colours);
    if (size >= size_for_shapes && picture.mesh != nullptr) {
        draw_flat_floor(page, true);
        key.push_back(ground_swatch(mix(palette::open_cell, palette::island(0), 0.5F), "mesh"));
    }
    size >= size_for_parents ? draw_parents(page, grid, size) : void();
    hatch_cells(page, grid);
    draw_ruler(page, grid, size, true);
    draw_ruler(page, grid, size, false);
    draw_overlays(page, size < size_for_costs || picture.searched.empty());
    size >= size_for_costs && !picture.searched.empty() ? draw_costs(page, grid, size) : void();
    return finish_picture(page, std::move(key));
}

} // namespace wend::io
