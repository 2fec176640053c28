// The floor that agents will sweep as they walk their paths.
#pragma once

#include "crowd/agent.hpp"

namespace wend::detail {

class SweptWay {
public:
    struct Stretch {
        Spot start; ///< On the mesh of the agent whose way it is.
        Vec2d to;
        double low = 0; ///< The floor's heights.
        double high = 0;
        double along = 0; ///< From the agent to the start. A link counts as nothing.
        double radius = 0;
    };
    struct Nearest {
        double gap = infinity; ///< Between the swept floor and a point; negative within it.
        double along = 0;
        Vec2d at{};
        const Stretch* stretch = nullptr;
    };

    void clear() { stretches_.clear(); }
    /// Up to `longest` of what remains of its path, if it has one.
    void add(const Agent& agent, double longest);

    [[nodiscard]] std::span<const Stretch> stretches() const { return stretches_; }
    /// On the point's storey. It may stop at any whose gap is under `enough`.
    [[nodiscard]] Nearest nearest(Vec2d point, double height, double enough = -infinity) const;

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(stretches_); }

private:
    void add_manoeuvre(const Agent& agent, double longest);
    void add_stretch(const Agent& agent, Index polygon, Vec2d from, Vec2d to, double along);

    Vector<Stretch> stretches_;
    double storey_ = 0;
    mutable std::size_t last_met_ = 0; ///< The next point is likely to be on it too.
};

} // namespace wend::detail
