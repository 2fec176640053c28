// An escape from end to end: a straight dash if there is one, or else a search whose route is then pulled taut.
#pragma once

#include "base/heap_bytes.hpp"
#include "flee/escape_search.hpp"
#include "path/path_writer.hpp"

namespace wend::detail {

class EscapeFinder {
public:
    /// The arguments have been checked, and the start is on ground that the filter allows.
    Escape find(const Mesh& mesh, const Located& start, std::span<const Vec3> threats, double safe_distance,
                const Filter& filter);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(threats_, search_, route_, writer_, path_); }

private:
    Spot dash(const HighSpot& start);
    [[nodiscard]] double run_to_safety(const HighSpot& start, Vec2d heading, bool counts_height) const;
    [[nodiscard]] bool is_far_enough(Spot spot) const;
    void cut_corners();
    void stop_when_safe();
    void write(const Filter& filter, const PathEnds& ends, PathData& path);

    const Mesh* mesh_ = nullptr;
    AreaSet excluded_;
    Threats threats_;
    EscapeSearch search_;
    Route route_;
    AreaCostTable prices_;
    PathWriter writer_;
    PathData path_;
};

} // namespace wend::detail
