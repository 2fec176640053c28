// Closed solids with their faces outward, written as OBJ. Y is up.
#pragma once

#include <array>
#include <ostream>
#include <span>
#include <string_view>
#include <vector>

namespace keep {

/// From one coordinate to another.
struct Span {
    double from = 0;
    double to = 0;
};

class Solids {
public:
    explicit Solids(std::ostream& out) : out_(&out) {}

    void name(std::string_view name);
    /// Each span rises.
    void box(Span x, Span y, Span z);
    /// A box whose top goes from `top.from` to `top.to` along x.
    void ramp(Span x, double bottom, Span top, Span z);
    /// The same for a slab, whose underside slopes too.
    void slab(Span x, Span top, double thickness, Span z);
    /// Eight-sided and upright. The radius goes from the bottom's to the top's.
    void column(double x, double z, Span y, Span radius);

private:
    using Point = std::array<double, 3>;

    void block(Span x, Span bottom, Span top, Span z);
    /// Joins two rings of as many points, each anticlockwise from above.
    void loft(std::span<const Point> bottom, std::span<const Point> top);
    void face(const std::vector<std::size_t>& corners);

    std::ostream* out_;
    std::size_t vertices_ = 0;
};

} // namespace keep
