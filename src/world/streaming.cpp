#include <wend/streaming.hpp>

#include "base/chunks.hpp"
#include "base/sort.hpp"
#include "surface/surface_file.hpp"
#include "world/world_state.hpp"

namespace wend {
namespace detail {

struct SurfaceFileData {
    struct StoredTile {
        Point at;
        ChunkPlace chunk;
        bool is_empty = false;
    };

    std::shared_ptr<OpenFile> file;
    std::uint32_t version = 0;
    Parameters parameters;
    Vector<StoredTile> tiles; ///< Sorted by place.
    BoxGrid tile_grid;

    Result<> index() {
        Vector<std::byte> heads; // Of the tiles, which can't be read before the settings have been.
        constexpr std::size_t head_size = 24;
        std::optional<ChunkPlace> settings;
        const auto note = [&](const Chunk& head, ChunkPlace place) {
            if (!settings) {
                settings = place;
                return;
            }
            tiles.push_back({{}, head.tag == tile_tag ? place : ChunkPlace{}});
            heads.resize(tiles.size() * head_size);
            std::copy_n(head.payload.begin(), std::min(head.payload.size(), head_size), heads.end() - head_size);
        };
        const Result<std::uint32_t> scanned = scan_chunks(*file, surface_tag, note);
        version = scanned ? *scanned : 0;
        Vector<std::byte> room;
        const Result<Chunk> chunk =
            scanned ? read_chunk(*file, settings.value_or(ChunkPlace{}), room) : scanned.error();
        const Result<Parameters> read =
            chunk ? read_surface_settings(ByteReader(chunk->payload), version, tiles.size()) : chunk.error();
        if (!read) {
            return read.error();
        }
        parameters = *read;
        Vector<Box> boxes;
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            ByteReader in{std::span(heads).subspan(i * head_size, head_size)};
            tiles[i].at = read_tile_place(in, parameters);
            tiles[i].is_empty = is_stored_tile_empty(in);
            if (!in.ok() || tiles[i].chunk.size == 0 || (i > 0 && !(tiles[i - 1].at < tiles[i].at))) {
                return invalid_tile(i + 1);
            }
            boxes.push_back(parameters.tile_box(tiles[i].at));
        }
        tile_grid = BoxGrid(std::move(boxes));
        return {};
    }

    Result<Surface> read(Vector<Index> numbers) const {
        quicksort(numbers.begin(), numbers.end());
        Vector<std::shared_ptr<const Tile>> found;
        Vector<std::byte> room;
        for (const Index number : numbers) {
            const Result<Chunk> chunk = read_chunk(*file, tiles[number].chunk, room);
            auto tile = chunk ? read_tile(ByteReader(chunk->payload), version, parameters) : nullptr;
            if (tile == nullptr || tile->at != tiles[number].at) {
                return named(chunk ? invalid_tile(number + 1) : chunk.error());
            }
            found.push_back(std::move(tile));
        }
        return Surface(make_surface_data(parameters, std::move(found)));
    }

    [[nodiscard]] Error named(const Error& error) const {
        return error.code == ErrorCode::file_access ? error
                                                    : Error{error.code, text(file->name(), ": ", error.message)};
    }
};

} // namespace detail

using namespace detail;

namespace {

double distance_to_nearest(const Box& box, std::span<const Vec3> points, const Parameters& parameters) {
    double least = infinity;
    for (const Vec3& point : points) {
        least = std::min(least, box.distance_to(parameters.to_lattice(point)));
    }
    return least;
}

bool is_installed(const LiveGround& ground, Point place) {
    const std::shared_ptr<const Tile> tile = ground.own_tile(place);
    return tile && !tile->is_empty();
}

} // namespace

Result<SurfaceFile> SurfaceFile::open(const FilePath& file) {
    auto opened = OpenFile::open(file);
    if (!opened) {
        return opened.error();
    }
    auto data = make_shared_object<SurfaceFileData>();
    data->file = std::move(*opened);
    const Result<> indexed = data->index();
    return indexed ? Result<SurfaceFile>(SurfaceFile(data)) : data->named(indexed.error());
}

Result<Surface> SurfaceFile::part(const Region& region) const {
    const Result<Box> box = box_of(region, data_->parameters);
    if (!box) {
        return box.error();
    }
    Vector<Index> numbers;
    data_->tile_grid.each(*box, [&](Index number) { numbers.push_back(number); });
    return data_->read(std::move(numbers));
}

Result<std::size_t> stream_tiles(World& world, const SurfaceFile& file, std::span<const Vec3> points, double distance,
                                 std::size_t most_tiles) {
    const SurfaceFileData& stored = *file.data();
    const Parameters& parameters = stored.parameters;
    if (const auto bad = std::find_if_not(points.begin(), points.end(), is_usable); bad != points.end()) {
        return unusable_point(text("point ", bad - points.begin()), *bad);
    }
    if (auto checked = check_ranges({{"distance", distance, 0, infinity}}); !checked) {
        return checked.error();
    }
    const double reach = std::min(parameters.to_pitches(distance), 2.0 * lattice_limit);
    Vector<std::pair<double, Index>> missing;
    for (const Vec3& point : points) {
        stored.tile_grid.each(Box::around(parameters.to_lattice(point), reach), [&](Index number) {
            const SurfaceFileData::StoredTile& tile = stored.tiles[number];
            if (!tile.is_empty && !is_installed(world.state().ground, tile.at)) {
                missing.emplace_back(distance_to_nearest(stored.tile_grid.box(number), points, parameters), number);
            }
        });
    }
    std::erase_if(missing, [&](const auto& tile) { return tile.first > reach; });
    quicksort(missing.begin(), missing.end());
    missing.erase(std::unique(missing.begin(), missing.end()), missing.end());
    Vector<Index> numbers(most_tiles == 0 ? missing.size() : std::min(most_tiles, missing.size()));
    std::transform(missing.begin(), missing.begin() + std::ssize(numbers), numbers.begin(),
                   [](const auto& tile) { return tile.second; });

    const Result<Surface> tiles = stored.read(numbers);
    if (const Result<> installed = tiles ? world.install(*tiles) : tiles.error(); !installed) {
        return installed.error();
    }
    world.state().ground.remove_tiles_if(
        [&](const Box& box) { return distance_to_nearest(box, points, parameters) > 1.25 * reach; });
    return missing.size() - numbers.size();
}

} // namespace wend
