#include "query/way_out.hpp"

#include "base/checks.hpp"
#include "query/near_obstacles.hpp"
#include "surface/surface_walk.hpp"

#include <tuple>

namespace wend::detail {
namespace {

class WayOutSearch {
public:
    WayOutSearch(const Mesh& mesh, HighPoint start, double reach, const AreaSet& excluded)
        : mesh_(&mesh), start_(start), reach_(reach), obstacles_(mesh, start, reach) {
        const Box box = Box::around(to_vec2d(start.at), reach);
        mesh.each_polygon(
            box, [&](Index polygon) { excluded[mesh.polygons[polygon].area] ? void() : polygons_.push_back(polygon); });
    }

    Located walk() {
        constexpr int most_effort = 600;
        constexpr int effort_of_a_walk = 10; // A look at the walls is 1.
        survey();
        add_exits_from(start_, 0);
        add_turns_from(start_, 0);
        for (int effort = 0; !legs_.empty() && effort < most_effort;) {
            const Leg leg = take_shortest();
            if (leg.corner != none && corners_[leg.corner].is_reached) {
                continue;
            }
            ++effort;
            if (is_plainly_barred(leg) || obstacles_.bar(leg.from, leg.to)) {
                continue;
            }
            effort += effort_of_a_walk;
            if (!walks_straight(*mesh_->surface, leg.from, leg.to)) {
                continue;
            }
            if (leg.corner == none) {
                return located_at(*mesh_, {leg.polygon, leg.to.at});
            }
            corners_[leg.corner].is_reached = true;
            add_exits_from(leg.to, leg.walked);
            add_turns_from(leg.to, leg.walked);
        }
        return {};
    }

    /// The nearest that `admits(place)`, wherever the level's walls are.
    template <class Admits> Located nearest(const Admits& admits) {
        legs_.clear();
        add_exits_from(start_, 0);
        while (!legs_.empty()) {
            if (const Leg leg = take_shortest(); admits(leg.to) && !obstacles_.bar(start_, leg.to)) {
                return located_at(*mesh_, {leg.polygon, leg.to.at});
            }
        }
        return {};
    }

private:
    struct Leg {
        double estimate = 0; ///< Of the whole walk.
        double walked = 0;   ///< At its end,
        HighPoint from;
        HighPoint to;
        Index corner = none;  ///< which is at this,
        Index polygon = none; ///< or else on this.
    };

    struct Corner {
        HighPoint place;
        double to_mesh = 0;
        bool is_reached = false;
    };

    // The order of polygons depends on the changes that led to them, so places break ties.
    static bool is_longer(const Leg& a, const Leg& b) {
        return std::tie(a.estimate, a.to.at.x, a.to.at.y, a.to.height) >
               std::tie(b.estimate, b.to.at.x, b.to.at.y, b.to.height);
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

    void survey() {
        const Box box = Box::around(to_vec2d(start_.at), reach_);
        walls_ = walls_in(*mesh_->surface, box);
        Vector<HighPoint> places = turning_places(*mesh_->surface, box);
        obstacles_.add_turning_places(places);
        for (const HighPoint& place : places) {
            if (is_within_reach(place)) {
                Corner& corner = corners_.emplace_back(Corner{place, infinity});
                for (const Index polygon : polygons_) {
                    corner.to_mesh = std::min(
                        corner.to_mesh, length(nearest_in(*mesh_, polygon, to_vec2d(place.at)) - to_vec2d(place.at)));
                }
            }
        }
    }

    // Most legs are, and this is much quicker than walking them.
    [[nodiscard]] bool is_plainly_barred(const Leg& leg) const {
        const double margin = mesh_->parameters().height / 4;
        const Point from = leg.from.at;
        const Point to = leg.to.at;
        return std::any_of(walls_.begin(), walls_.end(), [&](const SurfaceWall& wall) {
            return side(from, to, wall.from) < 0 && side(from, to, wall.to) > 0 && side(wall.from, wall.to, from) > 0 &&
                   side(wall.from, wall.to, to) < 0 && std::abs(wall.height - leg.from.height) < margin &&
                   std::abs(wall.height - leg.to.height) < margin;
        });
    }

    void add_exits_from(HighPoint from, double walked) {
        for (const Index polygon : polygons_) {
            const Spot spot = snap_to_lattice(*mesh_, polygon, nearest_in(*mesh_, polygon, to_vec2d(from.at)));
            const HighPoint to{spot.at, static_cast<float>(ground_at(*mesh_, spot.polygon, to_vec2d(spot.at)).height)};
            if (const double whole = walked + length(to.at - from.at); is_within_reach(to)) {
                add({whole, whole, from, to, none, spot.polygon});
            }
        }
    }

    void add_turns_from(HighPoint from, double walked) {
        for (Index number = 0; number < count(corners_); ++number) {
            if (const Corner& corner = corners_[number]; !corner.is_reached) {
                const double so_far = walked + length(corner.place.at - from.at);
                add({so_far + corner.to_mesh, so_far, from, corner.place, number});
            }
        }
    }

    const Mesh* mesh_;
    HighPoint start_;
    double reach_;
    NearObstacles obstacles_;
    Vector<Index> polygons_;
    Vector<Corner> corners_;
    Vector<SurfaceWall> walls_;
    Vector<Leg> legs_; ///< A heap.
};

} // namespace

Located find_way_out(const Mesh& mesh, HighPoint start, double reach, const AreaSet& excluded) {
    WayOutSearch search(mesh, start, reach, excluded);
    const Located walked = search.walk();
    return walked.spot.found() ? walked
                               : search.nearest([&](HighPoint exit) { return is_one_hop(*mesh.surface, start, exit); });
}

Located find_way_down(const Mesh& mesh, HighPoint start, double reach, const AreaSet& excluded) {
    const Parameters& parameters = mesh.parameters();
    return WayOutSearch(mesh, start, reach, excluded).nearest([&](HighPoint exit) {
        const auto top = exit.height < start.height - parameters.climb ? highest_on_way(*mesh.surface, exit, start.at)
                                                                       : std::nullopt;
        return top && *top <= start.height + parameters.climb && *top > exit.height + parameters.climb;
    });
}

} // namespace wend::detail
