// Merges what the points of a ledge lead to into a few wide links.
#pragma once

#include "bake/body_room.hpp"
#include "bake/landings.hpp"
#include "surface/surface_data.hpp"

namespace wend::detail {

class LedgeLinker {
public:
    LedgeLinker(const LinkSurface& ground, const LinkRules& rules, LinkClearance clearance, Area area)
        : ground_(&ground), rules_(&rules), finder_(ground, rules), clearance_(std::move(clearance)), area_(area) {}

    /// `edge` is a ledge of the ground's boundary.
    void add_links(Index edge, Vector<BakedLink>& links);

private:
    /// Neighbouring points of the ledge, from `first` up to `end`.
    struct Run {
        Index first;
        Index end;
    };

    [[nodiscard]] Run even_run_from(Index first) const;
    void measure(Run run);
    /// For a body of the usual proportions, with some to spare.
    [[nodiscard]] double enough_room() const { return 0.1875 * rules_->widest; }
    [[nodiscard]] double most_room_in(Run run) const;
    void add_roomy_parts(Run run, Vector<BakedLink>& links) const;
    void divide(Run run, double roomy, Vector<BakedLink>& links) const;
    void add_link(Run run, Vector<BakedLink>& links) const;
    [[nodiscard]] double max_radius_of(Run run, const Trajectory& middle) const;
    [[nodiscard]] BakedLink link_over(Run run) const;
    [[nodiscard]] double inset() const { return leap_ == Leap::level ? LinkRules::slack : LinkRules::drop_inset; }

    const LinkSurface* ground_;
    const LinkRules* rules_;
    LandingFinder finder_;
    LinkClearance clearance_;
    Area area_;

    Index edge_ = none;
    Ledge ledge_{{}, {}};
    Leap leap_ = Leap::down;
    std::span<const LedgeSample> samples_;
    double share_ = 0;                ///< Of the ledge, for each of its points.
    Vector<Trajectory> trajectories_; ///< For each point, as is the next.
    Vector<double> radii_;
};

} // namespace wend::detail
