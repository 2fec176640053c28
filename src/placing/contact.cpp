#include "placing/contact.hpp"

#include "geometry/convex.hpp"
#include "geometry/simplify.hpp"
#include "placing/patchwork.hpp"
#include "surface/boundary.hpp"
#include "surface/surface_walk.hpp"

namespace wend::detail {
namespace {

// It follows each chain of walls, and tries to step off it every cell.
class ContactFinder {
public:
    explicit ContactFinder(const ContactSearch& search)
        : search_(search), climb_(greatest_step(search.surface->parameters)),
          layers_(layers_in(*search.surface, search.edges)) {}

    Vector<Threshold> find() {
        std::erase_if(layers_, [this](const Layer* layer) { return !may_meet_floor(*layer); });
        boundary_ = join(layers_, search_.surface->parameters);
        Vector<bool> is_done(boundary_.edges.size());
        for (Index first = 0; first < count(boundary_.edges); ++first) {
            steps_.clear();
            for (Index wall = first; boundary_.edges[wall].is_wall() && !is_done[wall];
                 wall = boundary_.edges[wall].next) {
                is_done[wall] = true;
                follow(boundary_.edges[wall]);
            }
            divide();
        }
        return std::move(thresholds_);
    }

private:
    struct Step {
        HighPoint near{};
        HighPoint far{};
        bool is_open = false;
    };

    [[nodiscard]] bool may_meet_floor(const Layer& layer) const {
        const auto [low, high] = layer.heights.range();
        bool may = false;
        const Box near = search_.motion.move(bounds_of(layer.outline)).grown(floor_to_int(std::abs(search_.gap)) + 8);
        search_.surface->tile_grid.each(near, [&, low = low, high = high](Index number) {
            const Tile& tile = *search_.surface->tiles[number];
            may = may || (tile.bounds.meets(near) && tile.low <= high + search_.motion.rise + climb_ &&
                          tile.high >= low + search_.motion.rise - climb_);
        });
        return may;
    }

    [[nodiscard]] Step step_at(const BoundaryEdge& wall, double fraction) const {
        const Layer& layer = *layers_[wall.layer];
        const double floor = height_beside(layer, wall.from, wall.to, fraction);
        if (layer.outline.vertices[wall.vertex].tag == portal_tag ||
            !is_open_edge(note_at(layer, wall.vertex, fraction), floor, climb_)) {
            return {};
        }
        const Vec2d at = mix(to_vec2d(wall.from), to_vec2d(wall.to), fraction);
        const Vec2d out = normalized(left_of(to_vec2d(wall.from - wall.to)));
        const auto beyond = [&](double distance) {
            return rounded_within_lattice(search_.motion.move(at + out * distance));
        };
        const double level = floor + search_.motion.rise;
        if (search_.gap < 0 && !floor_at(*search_.surface, beyond(search_.gap), level - climb_, level + climb_)) {
            return {};
        }
        const std::optional<HighPoint> far = first_floor_on_way(
            *search_.surface, {beyond(-2), static_cast<float>(level)}, beyond(std::max(search_.gap, 0.0) + 8), climb_);
        return far ? Step{{rounded(at - out * 4), static_cast<float>(floor)}, *far, true} : Step{};
    }

    void follow(const BoundaryEdge& wall) {
        const Passage part = passage_through(search_.edges.corners(), wall.from, wall.to);
        const double size = length(wall.to - wall.from);
        if (part.enter > 0 || part.empty()) {
            steps_.emplace_back();
        }
        if (part.empty() || size < 16) { // The direction of so short a wall is mostly rounding.
            return;
        }
        const double first = std::max(part.enter, 4 / size);
        const double last = std::max(first, std::min(part.leave, 1 - 4 / size));
        const int parts = 1 + floor_to_int((last - first) * size / cell_pitches);
        for (int number = 0; number <= parts; ++number) {
            const double fraction = first + (last - first) * number / parts;
            const Step step = step_at(wall, fraction);
            if (number > 0 && step.is_open != steps_.back().is_open) {
                const double before = fraction - (last - first) / parts;
                steps_.push_back(step.is_open ? last_open(wall, fraction, before) : last_open(wall, before, fraction));
            }
            steps_.push_back(step);
        }
        if (part.leave < 1) {
            steps_.emplace_back();
        }
    }

    [[nodiscard]] Step last_open(const BoundaryEdge& wall, double open, double closed) const {
        for (int round = 0; round < 7; ++round) {
            const double middle = (open + closed) / 2;
            (step_at(wall, middle).is_open ? open : closed) = middle;
        }
        return step_at(wall, open);
    }

    void divide() {
        const auto is_open = [](const Step& step) { return step.is_open; };
        const auto closed = std::find_if_not(steps_.begin(), steps_.end(), is_open);
        const bool is_ring = closed == steps_.end();
        std::rotate(steps_.begin(), closed, steps_.end());
        for (auto first = std::find_if(steps_.begin(), steps_.end(), is_open); first != steps_.end();) {
            const auto end = std::find_if_not(first, steps_.end(), is_open);
            add_opening({first, end}, is_ring);
            first = std::find_if(end, steps_.end(), is_open);
        }
    }

    void add_opening(std::span<const Step> steps, bool is_ring) {
        const Parameters& parameters = search_.surface->parameters;
        const auto error = [&](Index from, Index to, Index skipped) {
            double worst = 0;
            for (const auto side : {&Step::near, &Step::far}) {
                const auto& [a, b, point] = std::tie(steps[from].*side, steps[to].*side, steps[skipped].*side);
                const double share = nearest_fraction(to_vec2d(a.at), to_vec2d(b.at), to_vec2d(point.at));
                const double aside = length(mix(to_vec2d(a.at), to_vec2d(b.at), share) - to_vec2d(point.at));
                const double above = std::abs(a.height + (b.height - a.height) * share - point.height);
                worst = std::max({worst, aside / (cell_pitches / 2.0), above / (parameters.height / 8)});
            }
            return worst;
        };
        Vector<Index> kept;
        simplify(0, count(steps) - 1, error, kept);
        kept.push_back(count(steps) - 1);
        for (std::size_t i = 1; i < kept.size(); ++i) {
            const Step& first = steps[kept[i - 1]];
            const Step& last = steps[kept[i]];
            const Vec2d middle = mix(to_vec2d(first.near.at), to_vec2d(last.near.at), 0.5);
            const double room = std::min(length(middle - to_vec2d(steps.front().near.at)),
                                         length(middle - to_vec2d(steps.back().near.at)));
            if (std::min(length(last.near.at - first.near.at), length(last.far.at - first.far.at)) >=
                cell_pitches / 2.0) {
                thresholds_.push_back({{first.near, last.near}, {first.far, last.far}, is_ring ? infinity : room});
            }
        }
    }

    ContactSearch search_;
    double climb_;
    Vector<const Layer*> layers_;
    Boundary boundary_;
    Vector<Step> steps_;
    Vector<Threshold> thresholds_;
};

} // namespace

Vector<Threshold> find_thresholds(const ContactSearch& search) { return ContactFinder(search).find(); }

} // namespace wend::detail
