// Bakes a level that is too large for one process: region by region, on any machines, to the very bytes of one bake.
//
// The level is a list of meshes in the world's coordinates, such as one for each file. The steps are `survey_mesh` for
// each mesh, BakePlan::make, BakePlan::bake_region for each region, and BakePlan::join.
#pragma once

#include <wend/bake.hpp>

#include <functional>
#include <string>

namespace wend {

namespace detail {
struct BakePlanData;
} // namespace detail

/// What a plan needs to know of one mesh, in some 10 kB. The mesh may be empty.
Result<std::vector<std::byte>> survey_mesh(const Triangles& mesh);

struct ShardSettings {
    std::optional<double> region_size{}; ///< The side of a region, rounded to whole tiles. Above 0; 24 tiles.
    std::string user_data{};             ///< Kept in the plan, for such things as the names of the files.
};

/// A square of tiles. It keeps its column and row when the level changes, but not its place in the plan's list.
struct BakeRegion {
    std::int32_t column = 0;
    std::int32_t row = 0;
    Region bounds{};
};

enum class RegionOutcome : std::uint8_t {
    baked,
    kept, ///< Its file had the right tiles already.
};

/// Gives the mesh with this place in the list. It may be asked for one several times.
using MeshReader = std::function<Result<Triangles>(std::size_t mesh)>;

/// How a level is divided. It holds some 20 bytes for each mesh and no triangles. Copies share their data, and any
/// number of threads may use it at once.
class BakePlan {
public:
    /// It checks the level as `bake` does, from the surveys of all its meshes in their order.
    static Result<BakePlan> make(std::span<const std::vector<std::byte>> surveys, const BakeSettings& settings = {},
                                 const ShardSettings& sharding = {});

    [[nodiscard]] std::span<const BakeRegion> regions() const;
    [[nodiscard]] const std::string& user_data() const;
    /// What the check of the level found suspicious. Not saved.
    [[nodiscard]] std::span<const Warning> warnings() const;

    /// Bakes the region with this place in `regions` into a file. It reads the meshes near the region one at a time,
    /// and keeps only the connected pieces that it needs. If the file is there from an earlier plan and nothing that
    /// bears on the region has changed, its tiles are kept. A mesh that isn't the one that was surveyed is
    /// ErrorCode::wrong_state.
    Result<RegionOutcome> bake_region(std::size_t region, const MeshReader& read, const FilePath& file,
                                      const Scheduler& scheduler = {}, BakeProgress* progress = nullptr) const;

    /// Whether the file is whole, and was baked for this very plan. It reads no mesh, so it trusts that none has
    /// changed since the plan was made.
    [[nodiscard]] bool is_baked(std::size_t region, const FilePath& file) const;

    /// Writes the file that Surface::save would for one bake of all the meshes, a tile at a time. `regions` are the
    /// files of all the regions, in any order. One that is missing or from another plan is an error. It gives what the
    /// regions found suspicious.
    Result<std::vector<Warning>> join(std::span<const FilePath> regions, const FilePath& file) const;

    [[nodiscard]] std::vector<std::byte> to_bytes() const;
    static Result<BakePlan> from_bytes(std::span<const std::byte> bytes);
    /// Writes through a temporary file, so a failure leaves an existing file as it was.
    Result<> save(const FilePath& file) const;
    static Result<BakePlan> load(const FilePath& file);

    /// For Wend's own use.
    explicit BakePlan(std::shared_ptr<const detail::BakePlanData> data) : data_(std::move(data)) {}

private:
    std::shared_ptr<const detail::BakePlanData> data_;
};

} // namespace wend
