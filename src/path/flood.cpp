#include "path/flood.hpp"

namespace wend::detail {

std::span<const double> Flood::costs_to(const Mesh& mesh, FilterView filter, Spot start, std::span<const Spot> targets,
                                        double limit, Wanted wanted) {
    area_costs_.set(mesh, filter.costs, excluded_by(filter));
    reach_.begin(mesh, area_costs_.excluded(), start.polygon);
    costs_.assign(targets.size(), infinity);
    next_in_polygon_.resize(targets.size());
    first_in_polygon_.clear();
    // One that can't be reached would keep the search going over the whole island.
    std::size_t unseen = 0;
    for (Index i = 0; i < count(targets); ++i) {
        if (Spot spot = targets[i]; spot.found() && reach_.admit(spot)) {
            next_in_polygon_[i] = std::exchange(first_in_polygon_[spot.polygon], i);
            ++unseen;
        }
    }
    double enough = unseen > 0 ? limit : 0;
    double dearest = 0;
    const auto see = [&](const View& view) {
        for (Index i = first_in_polygon_[view.polygon]; i != none; i = next_in_polygon_[i]) {
            if (const double cost = view.cost_at(targets[i].at); cost < costs_[i] && cost <= limit) {
                unseen -= std::exchange(costs_[i], cost) == infinity ? 1 : 0;
                dearest = std::max(dearest, cost);
                enough = std::min(enough, wanted == Wanted::nearest ? cost : enough);
                enough = unseen == 0 ? std::min(enough, dearest) : enough;
            }
        }
        return enough;
    };
    search_.flood(mesh, area_costs_, start, see);
    return costs_;
}

void Flood::list_views(const Mesh& mesh, FilterView filter, Spot start, double limit, Vector<View>& views) {
    area_costs_.set(mesh, filter.costs, excluded_by(filter));
    const auto see = [&](const View& view) {
        if (view.cost <= limit) {
            views.push_back(view);
        }
        return limit;
    };
    search_.flood(mesh, area_costs_, start, see);
}

} // namespace wend::detail
