#include "query/way_out.hpp"

#include "base/checks.hpp"
#include "surface/surface_walk.hpp"

#include <tuple>

namespace wend::detail {
namespace {

class WayOutSearch {
public:
    WayOutSearch(const Mesh& mesh, HighPoint start, double reach, const AreaSet& excluded)
        : mesh_(&mesh), start_(start), reach_(reach) {
        const Box box = Box::around(to_vec2d(start.at), reach);
        mesh.each_polygon(
            box, [&](Index polygon) { excluded[mesh.polygons[polygon].area] ? void() : polygons_.push_back(polygon); });
        corners_ = turning_places(*mesh.surface, box);
        std::erase_if(corners_, [&](const HighPoint& corner) { return !is_within_reach(corner); });
        is_reached_.resize(corners_.size());
    }

    Located walk() {
        constexpr int most_tests = 1000;
        add_legs_from(start_, 0, true);
        for (int tests = 0; !legs_.empty() && tests < most_tests;) {
            const Leg leg = take_shortest();
            if (leg.corner != none && is_reached_[leg.corner]) {
                continue;
            }
            ++tests;
            if (!walks_straight(*mesh_->surface, leg.from, leg.to)) {
                continue;
            }
            if (leg.corner == none) {
                return located_at(*mesh_, {leg.polygon, leg.to.at});
            }
            is_reached_[leg.corner] = true;
            add_legs_from(leg.to, leg.walked, true);
        }
        return {};
    }

    Located hop() {
        legs_.clear();
        add_legs_from(start_, 0, false);
        while (!legs_.empty()) {
            if (const Leg leg = take_shortest(); is_one_hop(*mesh_->surface, leg.from, leg.to)) {
                return located_at(*mesh_, {leg.polygon, leg.to.at});
            }
        }
        return {};
    }

private:
    struct Leg {
        double walked = 0; ///< At its end,
        HighPoint from;
        HighPoint to;
        Index corner = none;  ///< which is at this,
        Index polygon = none; ///< or else on this.
    };

    // The order of polygons depends on the changes that led to them, so places break ties.
    static bool is_longer(const Leg& a, const Leg& b) {
        return std::tie(a.walked, a.to.at.x, a.to.at.y, a.to.height) >
               std::tie(b.walked, b.to.at.x, b.to.at.y, b.to.height);
    }

    [[nodiscard]] bool is_within_reach(HighPoint place) const {
        return length(Vec2d{length(place.at - start_.at),
                            mesh_->parameters().to_pitches(place.height - start_.height)}) <= reach_;
    }

    void add(const Leg& leg) {
        legs_.push_back(leg);
        std::push_heap(legs_.begin(), legs_.end(), is_longer);
    }

    Leg take_shortest() {
        std::pop_heap(legs_.begin(), legs_.end(), is_longer);
        const Leg leg = legs_.back();
        legs_.pop_back();
        return leg;
    }

    void add_legs_from(HighPoint from, double walked, bool may_turn) {
        for (const Index polygon : polygons_) {
            const Spot spot = snap_to_lattice(*mesh_, polygon, nearest_in(*mesh_, polygon, to_vec2d(from.at)));
            const HighPoint to{spot.at, static_cast<float>(ground_at(*mesh_, spot.polygon, to_vec2d(spot.at)).height)};
            if (is_within_reach(to)) {
                add({walked + length(to.at - from.at), from, to, none, spot.polygon});
            }
        }
        for (Index corner = 0; may_turn && corner < count(corners_); ++corner) {
            if (!is_reached_[corner]) {
                add({walked + length(corners_[corner].at - from.at), from, corners_[corner], corner});
            }
        }
    }

    const Mesh* mesh_;
    HighPoint start_;
    double reach_;
    Vector<Index> polygons_;
    Vector<HighPoint> corners_;
    Vector<bool> is_reached_;
    Vector<Leg> legs_; ///< A heap.
};

} // namespace

Located find_way_out(const Mesh& mesh, HighPoint start, double reach, const AreaSet& excluded) {
    WayOutSearch search(mesh, start, reach, excluded);
    const Located walked = search.walk();
    return walked.spot.found() ? walked : search.hop();
}

} // namespace wend::detail
