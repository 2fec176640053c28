#include "picture/grid_picture.hpp"

#include "picture/flat_map.hpp"
#include "picture/grid_cells.hpp"
#include "picture/grid_notes.hpp"
#include "picture/key.hpp"
#include "picture/legend.hpp"
#include "picture/overlays.hpp"

namespace wend::io {
namespace {

/// The least size of a cell, in points, for each kind of detail.
constexpr double size_for_shapes = 9;
constexpr double size_for_parents = 22;
constexpr double size_for_costs = 44;
constexpr double largest_size = 160;

constexpr double frame_left = legend_side + notes_left;
constexpr double frame_top = legend_top + notes_top;
constexpr double frame_side = Canvas::page_width - legend_side - frame_left;

/// The first plan axis runs to the right and the second down, as in a map's file, unless `y_runs_up`.
Camera overhead_camera(Up up, bool y_runs_up) {
    return {.right = {1, 0, 0}, .down = {0, (up == Up::y) == y_runs_up ? 1.0 : -1.0, 0}, .toward = {0, 0, 1}};
}

/// Squares begin on a pixel and, where little room is lost by it, span whole pixels, so that their edges are sharp.
Board lay_out_board(const Grid& grid, const Stage& stage, double pixels_per_point, bool y_runs_up) {
    Board board{&grid, &stage, overhead_camera(grid.layout().up, y_runs_up), y_runs_up};
    board.camera.target = stage.from_game(stage.surface.min);
    const Box subject = subject_box(stage, board.camera);
    const double fitting = board.cell_size() * frame_side / std::max(subject.size().x, subject.size().y);
    const double pixels = std::min(fitting, largest_size) * pixels_per_point;
    const double chosen = std::floor(pixels) >= 0.66 * pixels ? std::floor(pixels) : pixels;
    const double scale = chosen / pixels_per_point / grid.layout().cell_size;
    const Vec2 corner =
        (Vec2{frame_left + (frame_side - subject.size().x * scale) / 2, frame_top} - subject.min * scale) *
        pixels_per_point;
    board.camera.scale = scale;
    board.camera.centre = Vec2{std::round(corner.x), std::round(corner.y)} * (1 / pixels_per_point);
    return board;
}

void draw_detail(Canvas& canvas, const Board& board, const Picture& picture) {
    if (picture.mesh != nullptr) {
        draw_mesh_over(canvas, *board.stage, board.camera, *picture.mesh);
    }
    if (board.cell_size() >= size_for_parents) {
        draw_parents(canvas, board, picture.searched);
    }
}

} // namespace

Result<std::string> draw_grid_picture(const Grid& grid, const Picture& picture, PictureFormat format, int width) {
    const double pixels_per_point = width / Canvas::page_width;
    Stage stage = set_stage(grid, picture);
    const Board board = lay_out_board(grid, stage, pixels_per_point, picture.y_runs_up);
    const double page_height = subject_box(stage, board.camera).max.y + legend_bottom + 12;
    const auto height = static_cast<int>(std::ceil(page_height * pixels_per_point));
    const bool costs = !picture.searched.empty() && board.cell_size() >= size_for_costs;
    stage.label_ends = !costs;

    Canvas canvas{format, width, height};
    const CellColours colours{grid, stage.area_colours, picture.searched};
    std::vector<Swatch> key = colours.key();
    if (board.cell_size() >= size_for_shapes) {
        draw_cell_shapes(canvas, board, colours);
        draw_detail(canvas, board, picture);
        if (picture.mesh != nullptr) {
            key.push_back({mix(palette::open_cell, palette::island(0), 0.5F), "mesh"});
        }
    } else {
        Samples<std::uint32_t> pixels = render_cells(board, colours, width, height);
        canvas.image(pixels);
    }
    hatch_cells(canvas, board);
    draw_rulers(canvas, board);
    draw_overlays(canvas, {&stage, board.camera}, picture);
    if (costs) {
        draw_costs(canvas, board, picture, page_height);
    }
    if (costs && picture.paths.size() == 1) {
        key.insert(key.end(), {{palette::walker(0), "start", Swatch::Sign::start},
                               {palette::walker(0), "end", Swatch::Sign::end}});
    }
    draw_key(canvas, with_overlays(std::move(key), picture));
    draw_legend(canvas, stage, board.camera, picture, page_height);
    return canvas.finish();
}

} // namespace wend::io
