// An image as a grid, with a cell for each pixel.
#include "image/image_ground.hpp"

#include "level/named_cells.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace wend::io {
namespace {

constexpr double usual_threshold = 0.5;

RosMap overridden(RosMap ros, const ImageOptions& options) {
    ros.negate = options.invert.value_or(ros.negate);
    ros.resolution = options.pixel_size.value_or(ros.resolution);
    if (options.threshold) {
        ros.occupied_above = ros.negate ? *options.threshold : 1 - *options.threshold;
        ros.free_below = std::min(ros.free_below, ros.occupied_above);
    }
    return ros;
}

class PixelReader {
public:
    PixelReader(const Bitmap& bitmap, const BakeOptions& options, const std::optional<RosMap>& ros)
        : bitmap_(&bitmap), options_(&options), named_(options.map),
          ros_(ros ? std::optional{overridden(*ros, options.image)} : std::nullopt) {}

    TileMap read() {
        parse_names();
        std::vector<Warning> notes = settle_unknown_cells();
        Grid grid = or_throw(Grid::from_test(layout(), [&](Cell cell, Vec3) { return cell_at(cell); }));
        if (const NamedCells::Name* name = named_.unused()) {
            throw Error{.message = fmt::format("no pixel is {}; the commonest colours are {}", in_quotes(name->text),
                                               commonest_colours(*bitmap_)),
                        .mend = {std::string{name->setting}}};
        }
        return TileMap{.grid = std::move(grid), .blocking = blocking(), .notes = std::move(notes)};
    }

private:
    void parse_names() {
        for (const NamedCells::Name& name : named_.names()) {
            const auto colour = ColourName::parse(name.text);
            if (!colour) {
                throw Error{.message =
                                fmt::format("{} is not a colour: give {}. The commonest here are {}",
                                            in_quotes(name.text), ColourName::forms(), commonest_colours(*bitmap_)),
                            .mend = {std::string{name.setting}}};
            }
            colours_.push_back(*colour);
        }
    }

    [[nodiscard]] GridLayout layout() const {
        return {.columns = bitmap_->width,
                .rows = bitmap_->height,
                .cell_size = ros_ ? ros_->resolution : options_->image.pixel_size.value_or(1),
                .origin = ros_ ? Vec3{ros_->origin.x, ros_->origin.y, 0} : Vec3{},
                .up = Up::z,
                .unit = options_->unit.value_or(1)};
    }

    /// Naming what blocks replaces the rule that dark does, unless that rule was asked for too.
    [[nodiscard]] bool goes_by_shade() const {
        const ImageOptions& image = options_->image;
        return options_->map.walkable.empty() &&
               (options_->map.blocked.empty() || image.threshold || image.invert || ros_);
    }

    [[nodiscard]] double threshold() const { return options_->image.threshold.value_or(usual_threshold); }
    [[nodiscard]] bool is_inverted() const { return options_->image.invert.value_or(false); }

    /// Whatever its colour's name. Empty if it is unknown.
    [[nodiscard]] std::optional<CellData> plain_cell(const Pixel& pixel) const {
        const std::optional<CellData> shaded =
            ros_ ? ros_->cell_of(pixel) : CellData{.open = (pixel.brightness() < threshold()) == is_inverted()};
        if (!shaded || pixel.is_transparent()) {
            return std::nullopt;
        }
        return goes_by_shade() ? shaded : CellData{.open = options_->map.walkable.empty()};
    }

    std::optional<CellData> known_cell(const Pixel& pixel) {
        if (pixel != last_pixel_) {
            const auto named = named_.cell([&](std::size_t name) { return colours_[name].names(pixel); });
            last_pixel_ = pixel;
            last_cell_ = named ? named : plain_cell(pixel);
        }
        return last_cell_;
    }

    CellData cell_at(Cell cell) {
        const auto known = known_cell(bitmap_->at(cell.x, ros_ ? bitmap_->height - 1 - cell.y : cell.y));
        return known.value_or(CellData{.open = unknown_is_open_});
    }

    /// What is drawn on a transparent sheet is either the walls or the floor, and the sheet is the other.
    std::vector<Warning> settle_unknown_cells() {
        std::int64_t open_lead = 0;
        for (std::int32_t y = 0; y < bitmap_->height; ++y) {
            for (std::int32_t x = 0; x < bitmap_->width; ++x) {
                const auto known = known_cell(bitmap_->at(x, y));
                const int vote = known && known->open ? 1 : -1;
                open_lead += known ? vote : 0;
                unknown_ += known ? 0 : 1;
            }
        }
        const std::optional<UnknownCells> rule = options_->image.unknown_cells;
        const bool seems_open = !ros_ && options_->map.walkable.empty() && (open_lead <= 0 || !goes_by_shade());
        unknown_is_open_ = rule ? rule == UnknownCells::open : seems_open;
        if (rule || unknown_ == 0) {
            return {};
        }
        return {{fmt::format("{} pixels were taken as {}", unknown_word(), seems_open ? "open" : "blocked"),
                 {"unknown_cells", seems_open ? "blocked" : "open"}}};
    }

    [[nodiscard]] std::string_view unknown_word() const { return ros_ ? "unexplored" : "transparent"; }

    [[nodiscard]] std::string main_blocking() const {
        if (!options_->map.walkable.empty()) {
            return "colours other than " + quoted_values(options_->map.walkable);
        }
        if (ros_) {
            return fmt::format("pixels of occupancy above {:g}", ros_->occupied_above);
        }
        return goes_by_shade() ? fmt::format("pixels {} than {:g}", is_inverted() ? "no darker" : "darker", threshold())
                               : "";
    }

    [[nodiscard]] std::string blocking() const {
        std::string text = main_blocking();
        if (!options_->map.blocked.empty()) {
            text += fmt::format("{}colour {}", text.empty() ? "" : "; ", quoted_values(options_->map.blocked));
        }
        return unknown_ == 0 || unknown_is_open_ ? text : fmt::format("{}; {} {}", text, unknown_, unknown_word());
    }

    const Bitmap* bitmap_;
    const BakeOptions* options_;
    NamedCells named_;
    std::optional<RosMap> ros_;
    std::vector<ColourName> colours_;
    std::size_t unknown_ = 0;
    bool unknown_is_open_ = false;
    Pixel last_pixel_;
    std::optional<CellData> last_cell_;
};

} // namespace

TileMap image_as_map(const Bitmap& bitmap, const BakeOptions& options, const std::optional<RosMap>& ros) {
    return PixelReader{bitmap, options, ros}.read();
}

} // namespace wend::io
