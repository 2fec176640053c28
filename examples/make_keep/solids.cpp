#include "solids.hpp"

#include <cmath>
#include <numbers>

namespace keep {
namespace {

/// Adding zero turns -0 into 0.
double to_millimetres(double metres) { return std::round(metres * 1000) / 1000 + 0.0; }

} // namespace

void Solids::name(std::string_view name) { *out_ << "o " << name << '\n'; }

void Solids::box(Span x, Span y, Span z) { block(x, {y.from, y.from}, {y.to, y.to}, z); }

void Solids::ramp(Span x, double bottom, Span top, Span z) { block(x, {bottom, bottom}, top, z); }

void Solids::slab(Span x, Span top, double thickness, Span z) {
    block(x, {top.from - thickness, top.to - thickness}, top, z);
}

void Solids::column(double x, double z, Span y, Span radius) {
    constexpr int sides = 8;
    std::vector<Point> bottom;
    std::vector<Point> top;
    for (int side = 0; side < sides; ++side) {
        const double angle = 2 * std::numbers::pi * (side + 0.5) / sides;
        bottom.push_back({x + radius.from * std::sin(angle), y.from, z + radius.from * std::cos(angle)});
        top.push_back({x + radius.to * std::sin(angle), y.to, z + radius.to * std::cos(angle)});
    }
    loft(bottom, top);
}

void Solids::block(Span x, Span bottom, Span top, Span z) {
    const auto ring = [&](Span y) {
        return std::array<Point, 4>{
            {{x.from, y.from, z.from}, {x.from, y.from, z.to}, {x.to, y.to, z.to}, {x.to, y.to, z.from}}};
    };
    loft(ring(bottom), ring(top));
}

void Solids::loft(std::span<const Point> bottom, std::span<const Point> top) {
    for (const auto ring : {bottom, top}) {
        for (const auto& [x, y, z] : ring) {
            *out_ << "v " << to_millimetres(x) << ' ' << to_millimetres(y) << ' ' << to_millimetres(z) << '\n';
        }
    }
    const std::size_t count = bottom.size();
    std::vector<std::size_t> base;
    std::vector<std::size_t> lid;
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t next = (i + 1) % count;
        face({i, next, count + next, count + i});
        base.push_back(count - 1 - i);
        lid.push_back(count + i);
    }
    face(base);
    face(lid);
    vertices_ += 2 * count;
}

void Solids::face(const std::vector<std::size_t>& corners) {
    *out_ << 'f';
    for (const std::size_t corner : corners) {
        *out_ << ' ' << vertices_ + corner + 1;
    }
    *out_ << '\n';
}

} // namespace keep
