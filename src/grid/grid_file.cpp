// A Grid to and from a .wend file; docs/file-format.md describes it.
#include "base/chunks.hpp"
#include "base/files.hpp"
#include "grid/grid_data.hpp"

namespace wend {

using namespace detail;

namespace {

// What a run of cells has besides its defaults. The rest of its first number is its length, less one.
constexpr unsigned open_flag = 1;
constexpr unsigned has_area = 2;
constexpr unsigned has_cost = 4;
constexpr unsigned has_height = 8;
constexpr unsigned flag_bits = 4;

Vector<std::byte> write_layout(const GridLayout& layout) {
    ByteWriter out;
    out.varint(static_cast<std::uint64_t>(layout.columns));
    out.varint(static_cast<std::uint64_t>(layout.rows));
    out.u8(static_cast<std::uint8_t>(layout.shape));
    out.u8(static_cast<std::uint8_t>(layout.up));
    for (const double value : {layout.unit, layout.cell_size, layout.origin.x, layout.origin.y, layout.origin.z}) {
        out.f64(value + 0.0);
    }
    return std::move(out.bytes());
}

Result<GridLayout> read_layout(ByteReader in) {
    GridLayout layout;
    layout.columns = static_cast<std::int32_t>(in.index(none / 2));
    layout.rows = static_cast<std::int32_t>(in.index(none / 2));
    layout.shape = static_cast<CellShape>(in.u8());
    layout.up = static_cast<Up>(in.u8());
    for (double* value : {&layout.unit, &layout.cell_size, &layout.origin.x, &layout.origin.y, &layout.origin.z}) {
        *value = in.f64();
    }
    if (!in.ok() || !in.rest().empty()) {
        return Error{ErrorCode::invalid_file, "the file is damaged: its grid's layout is invalid"};
    }
    const auto checked = check_layout(layout);
    return checked ? Result<GridLayout>(layout) : Error{ErrorCode::invalid_file, checked.error().message};
}

void write_run(ByteWriter& out, const CellData& data, std::int32_t length) {
    const unsigned flags = (data.open ? open_flag : 0) | (data.area != 0 ? has_area : 0) |
                           (data.cost != 1 ? has_cost : 0) | (data.height != 0 ? has_height : 0);
    out.varint(static_cast<std::uint64_t>(length - 1) << flag_bits | flags);
    if ((flags & has_area) != 0) {
        out.u8(data.area);
    }
    if ((flags & has_cost) != 0) {
        out.f32(data.cost);
    }
    if ((flags & has_height) != 0) {
        out.f32(data.height);
    }
}

Vector<std::byte> write_cells(const CellStore& cells) {
    ByteWriter out;
    for (std::int32_t y = 0; y < cells.layout().rows; ++y) {
        for (std::int32_t x = 0; x < cells.layout().columns;) {
            const std::int32_t first = x++;
            const CellData data = cells.at({first, y});
            while (x < cells.layout().columns && cells.at({x, y}) == data) {
                ++x;
            }
            write_run(out, data, x - first);
        }
    }
    return std::move(out.bytes());
}

// Calls `visit(box, data)` for each run, until one is invalid.
template <class Visit> bool read_cells(ByteReader in, const GridLayout& layout, const Visit& visit) {
    for (std::int32_t y = 0; y < layout.rows && in.ok(); ++y) {
        for (std::int32_t x = 0; x < layout.columns && in.ok();) {
            const Index head = in.index(static_cast<Index>(layout.columns - x) << flag_bits);
            const CellData data{(head & open_flag) != 0, (head & has_area) != 0 ? in.u8() : Area{0},
                                (head & has_cost) != 0 ? in.f32() : 1, (head & has_height) != 0 ? in.f32() : 0};
            const std::int32_t last = x + static_cast<std::int32_t>(head >> flag_bits);
            if (in.require(is_valid(data))) {
                visit(Box{{x, y}, {last, y}}, data);
            }
            x = last + 1;
        }
    }
    return in.ok() && in.rest().empty();
}

} // namespace

Vector<std::byte> detail::write_grid(const CellStore& cells) {
    ChunkWriter file;
    file.add(grid_tag, write_layout(cells.layout()));
    file.add(cells_tag, write_cells(cells));
    return file.finish();
}

std::vector<std::byte> Grid::to_bytes() const { return to_std_vector(write_grid(data_->cells)); }

Result<Grid> Grid::from_bytes(std::span<const std::byte> bytes) {
    const auto chunks = read_chunks(bytes, grid_tag);
    const auto layout = chunks ? read_layout(ByteReader(chunks->front().payload)) : chunks.error();
    if (!layout) {
        return layout.error();
    }
    const ByteReader runs(chunks->back().payload);
    if (chunks->size() != 2 || chunks->back().tag != cells_tag || !read_cells(runs, *layout, [](auto&&...) {})) {
        return Error{ErrorCode::invalid_file, "the file is damaged: its grid's cells are invalid"};
    }
    CellStore cells(*layout);
    read_cells(runs, *layout, [&](const Box& box, const CellData& data) { cells.fill(box, data); });
    return Grid(make_owned<GridData>(std::move(cells)));
}

bool Grid::is_stored_in(std::span<const std::byte> bytes) { return first_tag(bytes) == grid_tag; }

Result<> Grid::save(const FilePath& file) const { return replace_file(file, write_grid(data_->cells)); }

Result<Grid> Grid::load(const FilePath& file) { return load_stored<Grid>(file); }

} // namespace wend
