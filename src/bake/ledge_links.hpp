// Merges the landings of a ledge's samples into a few wide links. A run of samples whose landings are alike becomes one
// link, and is split where the clearance changes much, since a link has only one largest radius.
#pragma once

#include "bake/landings.hpp"
#include "bake/link_clearance.hpp"
#include "surface/surface_data.hpp"

namespace wend::detail {

struct OwnedLink {
    Index layer; ///< Of the ground. Its tile keeps the link.
    BakedLink link;
};

class LedgeLinker {
public:
    LedgeLinker(const LinkSurface& ground, const Box& square, const LinkRules& rules, LinkClearance clearance,
                Area area)
        : ground_(&ground), square_(square), rules_(&rules), finder_(ground, rules), clearance_(std::move(clearance)),
          area_(area) {}

    /// `ledge` is one of the square's.
    void add_links(const JoinedLedge& ledge);
    Vector<OwnedLink> take_links() { return std::move(links_); }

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
    void add_roomy_parts(Run run);
    void divide(Run run, double roomy);
    void add_link(Run run);
    [[nodiscard]] Trajectory middle_of(Run run) const;
    [[nodiscard]] double max_radius_of(Run run, const Trajectory& middle) const;
    [[nodiscard]] double to_nearer_end(Run run, Index point) const {
        return (std::min(point - run.first, run.end - 1 - point) + 0.5) * share_;
    }
    [[nodiscard]] double best_rise() const;
    /// Lanes that start behind a kerb or up a slope take some.
    [[nodiscard]] double headroom() const { return rules_->body.height / 4; }
    [[nodiscard]] double lift_beside(Run run, const Trajectory& own) const;
    [[nodiscard]] double largest_to_rise(Run run, const Trajectory& middle, double radius, double rise) const;
    void choose_arc(Run run, const Trajectory& middle, BakedLink& link) const;
    [[nodiscard]] LinkKind kind_of(const Trajectory& middle) const;
    [[nodiscard]] BakedLink link_over(Run run, const Trajectory& middle) const;
    [[nodiscard]] Index owner_of(double along) const;
    [[nodiscard]] double inset() const { return leap_ == Leap::level ? LinkRules::slack : LinkRules::drop_inset; }

    const LinkSurface* ground_;
    Box square_;
    const LinkRules* rules_;
    LandingFinder finder_;
    LinkClearance clearance_;
    Area area_;
    Vector<OwnedLink> links_;

    const JoinedLedge* ledge_ = nullptr;
    Leap leap_ = Leap::down;
    std::span<const LedgeSample> samples_;
    double gap_ = 0;                  ///< Under the run that was last measured.
    double share_ = 0;                ///< Of the ledge, for each of its points.
    Vector<Trajectory> trajectories_; ///< For each point, as is the next.
    Vector<double> radii_;
};

} // namespace wend::detail
