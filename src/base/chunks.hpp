// The container of a .wend file: a signature, a version, and checksummed chunks.
#pragma once

#include "base/bytes.hpp"
#include "base/files.hpp"
#include "base/function_ref.hpp"
#include "base/text.hpp"

#include <wend/result.hpp>

#include <string_view>

namespace wend::detail {

/// The tag of the first chunk says what a file holds.
inline constexpr std::string_view surface_tag = "SURF";
inline constexpr std::string_view grid_tag = "GRID";
inline constexpr std::string_view world_tag = "WRLD";
inline constexpr std::string_view mesh_survey_tag = "MESH";
inline constexpr std::string_view bake_plan_tag = "PLAN";
inline constexpr std::string_view region_tag = "REGN";
// And those that follow the first.
inline constexpr std::string_view tile_tag = "TILE";
inline constexpr std::string_view cells_tag = "CELL";
inline constexpr std::string_view base_tag = "BASE";

/// Surfaces and snapshots are at this version. Grids have needed no second.
inline constexpr std::uint32_t latest_file_version = 2;

struct Chunk {
    std::string_view tag; ///< Four letters.
    std::span<const std::byte> payload;
};

class ChunkWriter {
public:
    explicit ChunkWriter(std::uint32_t version = 1);
    void add(std::string_view tag, std::span<const std::byte> payload);
    /// What was added since the last call, for a file that is written in pieces.
    Vector<std::byte> take() { return std::exchange(out_.bytes(), {}); }
    Vector<std::byte> finish();

private:
    ByteWriter out_;
};

/// The chunks of a whole, undamaged file, less optional ones (whose tag starts in lower case) and the end mark.
/// The first is tagged `kind`. Optional ones that are tagged `wanted` stay.
Result<Vector<Chunk>> read_chunks(std::span<const std::byte> bytes, std::string_view kind,
                                  std::string_view wanted = {});
/// Of a file that `read_chunks` has accepted.
std::uint32_t version_of(std::span<const std::byte> bytes);
/// Empty unless the bytes begin as a .wend file does.
std::string_view first_tag(std::span<const std::byte> bytes);

/// Where a chunk lies in a file, from its tag to its checksum.
struct ChunkPlace {
    std::uint64_t offset = 0;
    std::uint32_t size = 0;
};
/// Checks a file as `read_chunks` does, but for the checksums, and calls `visit` with the first bytes of each payload.
/// It gives the version.
Result<std::uint32_t> scan_chunks(OpenFile& file, std::string_view kind,
                                  FunctionRef<void(const Chunk& head, ChunkPlace)> visit);
/// It lies in `room`.
Result<Chunk> read_chunk(OpenFile& file, ChunkPlace place, Vector<std::byte>& room);

/// `Stored::from_bytes` of a whole file, with the file's name in any error.
template <class Stored> Result<Stored> load_stored(const FilePath& file) {
    const auto bytes = read_file(file, std::uintmax_t{1} << 32U);
    if (!bytes) {
        return bytes.error();
    }
    auto stored = Stored::from_bytes(*bytes);
    return stored ? std::move(stored) : Error{stored.error().code, text(name_of(file), ": ", stored.error().message)};
}

} // namespace wend::detail
