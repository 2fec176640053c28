// Keeping only the part of a large level that is near the players in memory.
#pragma once

#include <wend/world.hpp>

namespace wend {

namespace detail {
struct SurfaceFileData;
} // namespace detail

/// A surface's `.wend` file that stays open, and whose tiles are read as they are needed. It holds some 50 bytes for
/// each tile. Copies share the file, and any number of threads may use it at once.
class SurfaceFile {
public:
    /// Damage within a tile is an error only once that tile is read.
    static Result<SurfaceFile> open(const FilePath& file);

    /// The tiles that meet the region, for a World to start from or to install.
    Result<Surface> part(const Region& region) const;

    /// For Wend's own use.
    explicit SurfaceFile(std::shared_ptr<const detail::SurfaceFileData> data) : data_(std::move(data)) {}
    [[nodiscard]] const std::shared_ptr<const detail::SurfaceFileData>& data() const { return data_; }

private:
    std::shared_ptr<const detail::SurfaceFileData> data_;
};

/// Installs up to `most_tiles` of the file's tiles that come within `distance` of a point, in plan, the nearest first,
/// and removes those that are a quarter further from all. Returns how many it has yet to install. `most_tiles` is 0 for
/// no limit. It leaves alone the tiles that are installed and near, so one that was rebaked stays so until it is
/// removed.
Result<std::size_t> stream_tiles(World& world, const SurfaceFile& file, std::span<const Vec3> points, double distance,
                                 std::size_t most_tiles = 4);

} // namespace wend
