// A path from end to end: settling on a goal, searching, and writing out the points.
#pragma once

#include "query/cone_search.hpp"
#include "query/locate.hpp"

namespace wend::detail {

class PathFinder {
public:
    /// `goal` is where `to` was located, if it was. Any goal that can't be reached gives a partial path.
    void find(const Mesh& mesh, const Located& start, const Vec3& to, Located goal, const PathOptions& options,
              Path& path);

private:
    struct Sample {
        double fraction;
        double height;
    };

    void drop_needless_corners();
    void add_ground_points(const Mesh& mesh, Spot from, Point to, std::vector<Vec3>& points);

    ConeSearch search_;
    std::vector<Spot> route_;
    std::vector<Sample> profile_;
    std::vector<Index> kept_;
};

} // namespace wend::detail
