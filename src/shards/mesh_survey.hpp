// What a plan knows of one mesh, and of all of them together.
#pragma once

#include "bake/survey.hpp"
#include "base/bytes.hpp"

namespace wend::detail {

/// Triangles whose memory is the game's allocator's.
struct OwnedLevel {
    Vector<Vec3> vertices;
    Vector<std::array<Index, 3>> indices;
    Vector<Area> areas;

    /// Copies some triangles of `level`, with the vertices that they use.
    void append(const LevelView& level, std::span<const Index> triangles);
};

struct MeshSurvey {
    Bounds bounds; ///< Empty if it has no triangles.
    std::uint64_t digest = 0;
    Survey survey;   ///< With Y up.
    Vec3 net_normal; ///< The sum of `doubled_area_vector`, by which the volume moves to another origin.
    OwnedLevel sample;

    [[nodiscard]] bool is_empty() const { return sample.indices.empty(); }
    static Result<MeshSurvey> from_bytes(std::span<const std::byte> bytes);
    /// As one mesh of them all would have it, but for rounding and the digest, and with this axis up.
    static MeshSurvey sum(std::span<const MeshSurvey> meshes, Up up);
};

std::uint64_t digest_of(const LevelView& mesh);

void write_survey(ByteWriter& out, const Survey& survey);
Survey read_survey(ByteReader& in);

} // namespace wend::detail
