#include "explain/level_barriers.hpp"

#include "explain/breach_chain.hpp"
#include "explain/breach_finder.hpp"
#include "explain/easiest_way.hpp"
#include "explain/lost_floor.hpp"
#include "explain/opening.hpp"
#include "explain/wording.hpp"

namespace wend::detail {
namespace {

double length_of_links(const LevelFindings& findings) {
    double length = 0;
    for (const Barrier& barrier : findings.barriers) {
        length += barrier.mends.empty() ? distance_of(barrier.from, barrier.to) : 0;
    }
    return length;
}

class LevelExplainer {
public:
    LevelExplainer(World& bare, double radius, const PathEnds& ends, const TrialBake& trial)
        : bare_(&bare), parameters_(&bare.surface().data()->parameters), trial_(&trial), ends_(ends),
          ladder_(bare, radius), floor_edges_(find_floor_edges(ladder_)) {}

    // Advice that fails its trial is dropped, and the search goes again. Links stand in for what failed, and the
    // findings with the shortest are given.
    LevelFindings run(bool is_grid) {
        constexpr int most_searches = 8;
        Vector<Index> way = widen_until_found(is_grid);
        std::optional<LevelFindings> likeliest;
        for (int search = 0; search < most_searches && !way.empty(); ++search) {
            Vector<Index> failed;
            LevelFindings findings = assess(way, failed);
            const bool is_whole = leads_through(findings);

            if (is_whole && (!likeliest || length_of_links(findings) <= length_of_links(*likeliest))) {
                likeliest = std::move(findings);
            }
            if (is_whole && failed.empty()) {
                break;
            }
            if (!is_whole) {
                std::copy_if(way.begin(), way.end(), std::back_inserter(failed),
                             [&](Index step) { return steps_[step].remedy > Remedy::radius; });
            }
            for (const Index step : failed) { // A link would still do.
                steps_[step].remedy = Remedy::link;
                steps_[step].severity += 8;
            }
            way = find_way();
        }
        LevelFindings findings = likeliest ? *std::move(likeliest) : last_resort();
        // Another setting for one barrier might spoil the advice for another.
        if (findings.barriers.size() == 1 && findings.radius == ladder_.radius(0)) {
            Barrier& barrier = findings.barriers.front();
            barrier = find_lost_floor(barrier, *bare_->surface().data(), findings.radius, *trial_).value_or(barrier);
        }
        return findings;
    }

private:
    [[nodiscard]] Vector<Index> find_way() const {
        const Index start = ladder_.find(0, ends_.from, infinity).node;
        const Index goal = ladder_.find(0, ends_.to, infinity).node;
        return find_easiest_way(steps_, ladder_.nodes(), start, goal);
    }

    // A long tunnel or ramp has its ends far apart, so it looks further before it settles for a link.
    Vector<Index> widen_until_found(bool is_grid) {
        constexpr double most_pairs = 1e7;
        const SurfaceInfo& info = bare_->surface().info();
        const double across = distance_of(info.min, info.max);
        Vector<Index> way;
        for (double widest = 2 * parameters_->height;; widest *= 4) {
            steps_ = ladder_steps(ladder_);
            const Vector<Breach> breaches =
                find_breaches({&ladder_, floor_edges_, ends_.from, ends_.to, is_grid}, widest);
            steps_.insert(steps_.end(), breaches.begin(), breaches.end());
            way = find_way();
            const bool is_mild =
                std::all_of(way.begin(), way.end(), [&](Index step) { return steps_[step].severity < 0.5; });
            const double next_pairs =
                std::min(1.0, 64 * widest * widest / (across * across)) * count(floor_edges_) * count(floor_edges_);
            if (widest > across || (!way.empty() && (is_mild || !parameters_->recipe.is_baked())) ||
                next_pairs > (way.empty() ? 30 : 1) * most_pairs) {
                return way;
            }
        }
    }

    LevelFindings assess(std::span<const Index> way, Vector<Index>& failed) {
        Vector<BreachChain> chains = chains_of(ladder_, steps_, way);
        const bool is_narrow =
            std::any_of(way.begin(), way.end(), [&](Index step) { return steps_[step].remedy == Remedy::radius; });
        LevelFindings findings{.radius = ladder_.radius(0)};
        Vector<std::optional<Opening>> openings(chains.size() + 1);
        for (std::size_t i = 0; is_narrow && i < openings.size(); ++i) {
            openings[i] =
                find_opening(*bare_, floor_edges_, ladder_.radius(0), i == 0 ? ends_.from : chains[i - 1].ends.to,
                             i == chains.size() ? ends_.to : chains[i].ends.from);
            findings.radius = std::min(findings.radius, openings[i].value_or(Opening{.radius = infinity}).radius);
        }
        failed = find_settings(chains, *parameters_, findings.radius, *trial_);
        for (std::size_t i = 0; i < openings.size(); ++i) {
            if (std::optional<Opening>& opening = openings[i]) {
                opening->barrier.mends = {radius_mend(opening->radius, *parameters_)};
                findings.barriers.push_back(opening->barrier);
            }
            if (i < chains.size()) {
                findings.barriers.push_back(chains[i].barrier(*parameters_, trial_->is_possible()));
                findings.radius = std::min(findings.radius, chains[i].radius.value_or(infinity));
                findings.bridges.push_back({.from = chains[i].ends.from, .to = chains[i].ends.to});
            }
        }
        return findings;
    }

    // A place to stand may lack the room that a link needs.
    [[nodiscard]] bool leads_through(const LevelFindings& findings) const {
        Vector<LinkId> added;
        added.reserve(findings.bridges.size());
        for (const Link& bridge : findings.bridges) {
            added.push_back(*bare_->add_link(bridge));
        }
        const bool is_connected = *bare_->mesh(findings.radius)->connected(ends_.from, ends_.to);
        for (const LinkId link : added) {
            static_cast<void>(bare_->remove_link(link));
        }
        static_cast<void>(bare_->mesh(findings.radius)); // The ladder's meshes catch up.
        return is_connected;
    }

    [[nodiscard]] LevelFindings last_resort() const {
        const Vec3 near = ladder_.mesh(0).find_path(ends_.from, ends_.to)->points.back();
        const Vec3 far = ladder_.mesh(0).find_path(ends_.to, near)->points.back();
        const Vec3 to = *ladder_.mesh(0).connected(far, ends_.to) && far != near ? far : ends_.to;
        return {{{.reason = Reason::gap,
                  .position = between(near, to),
                  .from = near,
                  .to = to,
                  .measure = distance_of(near, to),
                  .is_checked = true}},
                ladder_.radius(0),
                {{.from = near, .to = to}}};
    }

    World* bare_;
    const Parameters* parameters_;
    const TrialBake* trial_;
    PathEnds ends_;
    RadiusLadder ladder_;
    Vector<FloorEdge> floor_edges_;
    Vector<Breach> steps_;
};

} // namespace

LevelFindings explain_level(World& bare, double radius, const PathEnds& ends, const TrialBake& trial, bool is_grid) {
    return LevelExplainer(bare, radius, ends, trial).run(is_grid);
}

} // namespace wend::detail
