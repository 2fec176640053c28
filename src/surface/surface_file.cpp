// A Surface to and from a .wend file; docs/file-format.md describes it.
#include "surface/surface_file.hpp"

#include "base/checks.hpp"
#include "base/chunks.hpp"
#include "base/files.hpp"
#include "surface/layer_format.hpp"

namespace wend {
namespace detail {
namespace {

void write_recipe(ByteWriter& out, const Recipe& recipe) {
    out.u8(static_cast<std::uint8_t>(recipe.faces));
    if (!recipe.is_baked()) {
        return;
    }
    for (const double value : {recipe.min_island_area, recipe.drop_height, recipe.jump_distance}) {
        out.f64(value);
    }
    out.u8(recipe.link_area);
    PointWriter point(out, {});
    point(recipe.extent.min);
    point(recipe.extent.max);
}

Recipe read_recipe(ByteReader& in) {
    const auto faces = static_cast<Faces>(in.index(static_cast<Index>(Faces::both) + 1));
    if (faces == Faces::automatic) {
        return {};
    }
    PointReader point(in, {});
    const Recipe recipe{faces, in.f64(), in.f64(), in.f64(), in.u8(), {point(whole_lattice), point(whole_lattice)}};
    in.require(!recipe.extent.empty());
    return recipe;
}

Vector<std::byte> write_settings(const Parameters& parameters, std::size_t tiles) {
    ByteWriter out;
    out.u8(static_cast<std::uint8_t>(parameters.up));
    for (const double value : {parameters.unit, parameters.height, parameters.climb, parameters.slope, parameters.cell,
                               parameters.origin.x, parameters.origin.y, parameters.base_height}) {
        out.f64(value);
    }
    out.varint(parameters.tile_cells);
    write_recipe(out, parameters.recipe);
    out.varint(tiles);
    return std::move(out.bytes());
}

bool read_settings(ByteReader in, std::size_t tiles, Parameters& parameters) {
    parameters.up = static_cast<Up>(in.index(2));
    for (double* value : {&parameters.unit, &parameters.height, &parameters.climb, &parameters.slope, &parameters.cell,
                          &parameters.origin.x, &parameters.origin.y, &parameters.base_height}) {
        *value = in.f64();
    }
    parameters.tile_cells = in.index(max_tile_cells + 1);
    parameters.recipe = read_recipe(in);
    return in.varint() == tiles && in.ok() && in.rest().empty() && check(parameters) &&
           std::abs(parameters.origin.x) <= 2 * max_origin && std::abs(parameters.origin.y) <= 2 * max_origin &&
           std::abs(parameters.base_height) <= max_coordinate;
}

void write_link(ByteWriter& out, const BakedLink& link, const Box& tile) {
    PointWriter point(out, tile.min);
    for (const HighPoint& end : {link.from, link.to}) {
        point(end.at);
        out.f32(end.height);
    }
    out.varint(link.width);
    out.varint(link.max_radius);
    out.u8(link.kind == LinkKind::jump ? 1 : 0);
    out.u8(link.area);
}

BakedLink read_link(ByteReader& in, const Box& tile) {
    constexpr std::int32_t longest = 2 * max_tile_cells * cell_pitches;
    PointReader point(in, tile.min);
    return {.from = {point(tile), read_height(in)},
            .to = {point(tile.grown(longest).within(whole_lattice)), read_height(in)},
            .width = static_cast<std::int32_t>(in.index(longest + 1)),
            .max_radius = static_cast<std::int32_t>(in.index(longest + 1)),
            .kind = in.index(2) == 1 ? LinkKind::jump : LinkKind::drop,
            .area = in.u8()};
}

Vector<std::byte> write_tile(const Tile& tile, const Box& box) {
    ByteWriter out;
    out.signed_varint(tile.at.x);
    out.signed_varint(tile.at.y);
    out.varint(tile.layers.size());
    for (const Layer& layer : tile.layers) {
        write_layer(out, layer, box);
    }
    out.varint(tile.links.size());
    for (const BakedLink& link : tile.links) {
        write_link(out, link, box);
    }
    return std::move(out.bytes());
}

// Null if it is invalid.
} // namespace

Result<Parameters> read_surface_settings(ByteReader in, std::size_t tiles) {
    Parameters parameters;
    if (!read_settings(in, tiles, parameters)) {
        return Error{ErrorCode::invalid_file, "the file is damaged: its settings or its count of tiles are invalid"};
    }
    return parameters;
}

Error invalid_tile(std::size_t number) {
    return {ErrorCode::invalid_file, text("the file is damaged: tile ", number, " is invalid")};
}

Point read_tile_place(ByteReader& in, const Parameters& parameters) {
    const std::int32_t limit = lattice_limit / parameters.tile_pitches() - 1;
    return {static_cast<std::int32_t>(in.signed_varint(-limit, limit)),
            static_cast<std::int32_t>(in.signed_varint(-limit, limit))};
}

std::shared_ptr<const Tile> read_tile(ByteReader in, const Parameters& parameters) {
    const Point place = read_tile_place(in, parameters);
    Vector<Layer> layers;
    for (Index left = in.item_count(1); left > 0 && in.ok(); --left) {
        layers.push_back(read_layer(in, parameters.tile_box(place)));
    }
    Vector<BakedLink> links(in.item_count(16));
    in.require(links.empty() || (!layers.empty() && parameters.recipe.makes_links()));
    for (BakedLink& link : links) {
        link = read_link(in, parameters.tile_box(place));
    }
    if (!in.ok() || !in.rest().empty()) {
        return nullptr;
    }
    auto tile = make_shared_object<Tile>(place, std::move(layers));
    tile->links = std::move(links);
    return tile;
}

namespace {

Result<Surface> read_surface(std::span<const Chunk> chunks) {
    const Result<Parameters> settings = read_surface_settings(ByteReader(chunks.front().payload), chunks.size() - 1);
    if (!settings) {
        return settings.error();
    }
    const Parameters& parameters = *settings;
    Vector<std::shared_ptr<const Tile>> tiles;
    for (std::size_t i = 1; i < chunks.size(); ++i) {
        auto tile = chunks[i].tag == tile_tag ? read_tile(ByteReader(chunks[i].payload), parameters) : nullptr;
        if (tile == nullptr || (!tiles.empty() && !(tiles.back()->at < tile->at))) {
            return invalid_tile(i);
        }
        tiles.push_back(std::move(tile));
    }
    return Surface(make_surface_data(parameters, std::move(tiles)));
}

} // namespace
} // namespace detail

using namespace detail;

Vector<std::byte> detail::write_surface(const SurfaceData& surface) {
    const Parameters& parameters = surface.parameters;
    ChunkWriter file;
    file.add(surface_tag, write_settings(parameters, surface.tiles.size()));
    for (const auto& tile : surface.tiles) {
        file.add(tile_tag, write_tile(*tile, parameters.tile_box(tile->at)));
    }
    return file.finish();
}

std::vector<std::byte> Surface::to_bytes() const { return to_std_vector(write_surface(*data_)); }

Result<Surface> Surface::from_bytes(std::span<const std::byte> bytes) {
    const auto chunks = read_chunks(bytes, surface_tag);
    return chunks ? read_surface(*chunks) : chunks.error();
}

Result<> Surface::save(const FilePath& file) const { return replace_file(file, write_surface(*data_)); }

Result<Surface> Surface::load(const FilePath& file) { return load_stored<Surface>(file); }

} // namespace wend
