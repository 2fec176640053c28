// A Surface to and from a .wend file; docs/file-format.md describes it.
#include "surface/surface_file.hpp"

#include "base/checks.hpp"
#include "base/chunks.hpp"
#include "base/files.hpp"
#include "surface/layer_format.hpp"
#include "surface/placed_triangles.hpp"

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
    out.f64(recipe.jump_height);
    out.f64(recipe.climb_height);
    out.u8(recipe.sight ? 1 : 0);
    out.u8(recipe.unwalkable_area);
    out.varint(recipe.other_heights().size());
    for (const double height : recipe.other_heights()) {
        out.f64(height);
    }
}

Recipe read_recipe(ByteReader& in, std::uint32_t version) {
    const auto faces = static_cast<Faces>(in.index(static_cast<Index>(Faces::both) + 1));
    if (faces == Faces::automatic) {
        return {};
    }
    PointReader point(in, {});
    Recipe recipe{faces, in.f64(), in.f64(), in.f64(), in.u8()};
    recipe.extent = {point(whole_lattice), point(whole_lattice)};
    if (version > 1) {
        recipe.jump_height = in.f64();
        recipe.climb_height = in.f64();
        recipe.sight = in.index(2) == 1;
        recipe.unwalkable_area = in.u8();
        double below = 0;
        for (double& height : std::span(recipe.heights).first(in.index(most_other_heights + 1))) {
            height = in.f64();
            in.require(height > std::exchange(below, height));
        }
    }
    in.require(!recipe.extent.empty());
    return recipe;
}

bool read_settings(ByteReader in, std::uint32_t version, std::size_t tiles, Parameters& parameters) {
    parameters.up = static_cast<Up>(in.index(2));
    for (double* value : {&parameters.unit, &parameters.height, &parameters.climb, &parameters.slope, &parameters.cell,
                          &parameters.origin.x, &parameters.origin.y, &parameters.base_height}) {
        *value = in.f64();
    }
    parameters.tile_cells = in.index(max_tile_cells + 1);
    parameters.recipe = read_recipe(in, version);
    return in.varint() == tiles && in.ok() && in.rest().empty() && check(parameters) &&
           std::abs(parameters.origin.x) <= 2 * max_origin && std::abs(parameters.origin.y) <= 2 * max_origin &&
           std::abs(parameters.base_height) <= max_coordinate;
}

void write_link(ByteWriter& out, const BakedLink& link, const Box& tile) {
    PointWriter point(out, tile.min);
    for (const HighPoint& end : {link.ledge, link.landing}) {
        point(end.at);
        out.f32(end.height);
    }
    out.varint(link.width);
    out.varint(link.max_radius);
    out.u8(static_cast<std::uint8_t>(link.kind) - 1);
    out.u8(link.area);
    out.f32(link.arc_height);
    out.f32(link.headroom);
}

// Those of version 1 were measured for a body that goes level and then straight down, which is an arc of no height.
// They keep all their lanes.
BakedLink read_link(ByteReader& in, std::uint32_t version, const Box& tile) {
    constexpr std::int32_t longest = 2 * max_tile_cells * cell_pitches;
    constexpr float most_headroom = 1e12F;
    const Box near = tile.grown(longest).within(whole_lattice);
    PointReader point(in, tile.min);
    BakedLink link{.ledge = {point(near), read_height(in)},
                   .landing = {point(near), read_height(in)},
                   .width = static_cast<std::int32_t>(in.index(longest + 1)),
                   .max_radius = static_cast<std::int32_t>(in.index(longest + 1)),
                   .kind = static_cast<LinkKind>(1 + in.index(version > 1 ? 4 : 2)),
                   .area = in.u8()};
    link.arc_height = version > 1 ? read_height(in) : 0;
    link.headroom = version > 1 ? read_height(in) : most_headroom;
    in.require(std::min(link.arc_height, link.headroom) >= 0 &&
               std::max(link.arc_height, link.headroom) <= most_headroom);
    return link;
}

void write_floor(ByteWriter& out, const Tile& tile, const Box& box) {
    out.varint(tile.layers.size());
    for (const Layer& layer : tile.layers) {
        write_layer(out, layer, box);
    }
    out.varint(tile.links.size());
    for (const BakedLink& link : tile.links) {
        write_link(out, link, box);
    }
}

std::shared_ptr<Tile> read_floor(ByteReader& in, std::uint32_t version, Point place, const Parameters& parameters) {
    Vector<Layer> layers;
    for (Index left = in.item_count(1); left > 0 && in.ok(); --left) {
        layers.push_back(read_layer(in, parameters.tile_box(place)));
    }
    Vector<BakedLink> links(in.item_count(16));
    in.require(links.empty() || (!layers.empty() && parameters.recipe.makes_links()));
    for (BakedLink& link : links) {
        link = read_link(in, version, parameters.tile_box(place));
    }
    auto tile = make_shared_object<Tile>(place, in.ok() ? std::move(layers) : Vector<Layer>());
    tile->links = std::move(links);
    return tile;
}

} // namespace

Vector<std::byte> write_surface_settings(const Parameters& parameters, std::size_t tiles) {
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

// The surface of one floor shares tiles that have more, and leaves that out.
Vector<std::byte> write_tile(const std::shared_ptr<const Tile>& tile, const Parameters& parameters) {
    const Box box = parameters.tile_box(tile->at);
    ByteWriter out;
    out.signed_varint(tile->at.x);
    out.signed_varint(tile->at.y);
    write_floor(out, *tile, box);
    const auto batches = std::span(tile->triangles).first(parameters.recipe.sight ? tile->triangles.size() : 0);
    out.varint(batches.size());
    for (const TriangleBatch& batch : batches) {
        batch.write(out);
    }
    Vector<const Tile*> floors{tile.get()};
    for (Index floor = 1; floor < count_floors(parameters); ++floor) {
        const bool differs = floor_of(tile, floor) != tile;
        out.u8(differs ? 1 : 0);
        if (differs) {
            write_floor(out, *floors.emplace_back(floor_of(tile, floor).get()), box);
        }
    }
    if (std::any_of(floors.begin(), floors.end(), [](const Tile* floor) { return has_own_costs(floor->layers); })) {
        for (const Tile* floor : floors) {
            write_own_costs(out, floor->layers);
        }
    }
    return std::move(out.bytes());
}

Result<Parameters> read_surface_settings(ByteReader in, std::uint32_t version, std::size_t tiles) {
    Parameters parameters;
    if (!read_settings(in, version, tiles, parameters)) {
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

// All its counts and flags are zero.
bool is_stored_tile_empty(ByteReader in) {
    return std::all_of(in.rest().begin(), in.rest().end(), [](std::byte size) { return size == std::byte{0}; });
}

std::shared_ptr<const Tile> read_tile(ByteReader in, std::uint32_t version, const Parameters& parameters) {
    const Point place = read_tile_place(in, parameters);
    const std::shared_ptr<Tile> tile = read_floor(in, version, place, parameters);
    for (Index left = version > 1 ? in.item_count(1) : 0; left > 0 && in.require(parameters.recipe.sight); --left) {
        tile->triangles.emplace_back(in, parameters.tile_box(place));
    }
    Vector<std::shared_ptr<Tile>> floors{tile};
    for (Index floor = 1; floor < count_floors(parameters); ++floor) {
        if (in.index(2) == 1) {
            tile->other_floors.resize(floor);
            tile->other_floors.back() = floors.emplace_back(read_floor(in, version, place, parameters));
        }
    }
    if (version > 1 && !in.rest().empty()) {
        for (const std::shared_ptr<Tile>& floor : floors) {
            read_own_costs(in, floor->layers);
        }
    }
    return in.ok() && in.rest().empty() ? tile : nullptr;
}

bool have_same_floor(const Tile& a, const Tile& b, const Parameters& parameters) {
    const auto stored = [&](const Tile& tile) {
        ByteWriter out;
        write_floor(out, tile, parameters.tile_box(tile.at));
        write_own_costs(out, tile.layers);
        return std::move(out.bytes());
    };
    return a.doubled_area == b.doubled_area && stored(a) == stored(b);
}

namespace {

Result<Surface> read_surface(std::span<const Chunk> chunks, std::uint32_t version) {
    const Result<Parameters> settings =
        read_surface_settings(ByteReader(chunks.front().payload), version, chunks.size() - 1);
    if (!settings) {
        return settings.error();
    }
    const Parameters& parameters = *settings;
    Vector<std::shared_ptr<const Tile>> tiles;
    for (std::size_t i = 1; i < chunks.size(); ++i) {
        auto tile = chunks[i].tag == tile_tag ? read_tile(ByteReader(chunks[i].payload), version, parameters) : nullptr;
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
    ChunkWriter file(latest_file_version);
    file.add(surface_tag, write_surface_settings(parameters, surface.tiles.size()));
    for (const auto& tile : surface.tiles) {
        file.add(tile_tag, write_tile(tile, parameters));
    }
    return file.finish();
}

std::vector<std::byte> Surface::to_bytes() const { return to_std_vector(write_surface(*self_contained(data_))); }

Result<Surface> Surface::from_bytes(std::span<const std::byte> bytes) {
    const auto chunks = read_chunks(bytes, surface_tag);
    return chunks ? read_surface(*chunks, version_of(bytes)) : chunks.error();
}

Result<> Surface::save(const FilePath& file) const { return replace_file(file, write_surface(*self_contained(data_))); }

Result<Surface> Surface::load(const FilePath& file) { return load_stored<Surface>(file); }

} // namespace wend
