// Prints the example level: build/bin/make_keep > examples/keep.obj
//
// From east to west: a wood, a dry moat with a bridge and a plank, a wall with three doors and a vent, and a courtyard
// with a terrace and a keep of three storeys. Lengths are in metres.
#include "solids.hpp"

#include <iostream>

namespace keep {
namespace {

constexpr double bedrock = -2.6;
constexpr double storey = 3.2;
constexpr double deck = 0.3;
constexpr int steps = 16;
constexpr double riser = storey / steps;
constexpr double tread = 0.32;

void add_ground(Solids& solids) {
    solids.name("ground");
    solids.box({-26, 4}, {bedrock, 0}, {-16, 16});
    solids.box({4, 9}, {bedrock, -1.9}, {-16, 16});
    solids.box({9, 26}, {bedrock, 0}, {-16, 16});
}

/// A hump over the moat, between `z`, that lies `lift` above the deck's own top.
void add_hump(Solids& solids, Span z, double lift, double thickness) {
    solids.slab({1.5, 5}, {lift, lift + 0.8}, thickness, z);
    solids.slab({5, 8}, {lift + 0.8, lift + 0.8}, thickness, z);
    solids.slab({8, 11.5}, {lift + 0.8, lift}, thickness, z);
}

void add_bridges(Solids& solids) {
    solids.name("bridge");
    add_hump(solids, {2, 6.4}, 0, deck);
    add_hump(solids, {1.75, 2}, 0.6, 0.6 + deck);
    add_hump(solids, {6.4, 6.65}, 0.6, 0.6 + deck);
    solids.name("plank");
    solids.box({3.4, 9.6}, {-0.05, 0.1}, {-7, -6});
}

/// A vent that is 0.7 high, and doors of 0.9, 1.7 and 3.2.
void add_wall(Solids& solids) {
    constexpr Span x{-4.2, -3.8};
    constexpr double top = 3;
    solids.name("wall");
    constexpr Span vent{-11, -10};
    solids.box(x, {0, top}, {-16, vent.from});
    solids.box(x, {0.7, top}, vent);
    double built = vent.to;
    for (const Span door : {Span{-4.6, -3.7}, Span{2.4, 4.1}, Span{8.4, 11.6}}) {
        solids.box(x, {0, top}, {built, door.from});
        solids.box(x, {2.5, top}, door);
        built = door.to;
    }
    solids.box(x, {0, top}, {built, 16});
    for (int merlon = 0; merlon < 20; ++merlon) {
        solids.box(x, {top, top + 0.45}, {-15.65 + 1.6 * merlon, -14.75 + 1.6 * merlon});
    }
}

void add_terrace(Solids& solids) {
    solids.name("terrace");
    solids.box({-26, -18}, {0, 1.6}, {8, 16});
    solids.ramp({-18, -11}, -0.2, {1.6, 0}, {11.5, 16});
}

/// A floor on posts at `y`, over one that is a storey lower, with walls on the north and west.
void add_storey(Solids& solids, Span x, double y, Span z) {
    solids.box(x, {y - deck, y}, z);
    solids.box({x.from - 0.4, x.from}, {y - storey, y + 0.9}, {z.from - 0.4, z.to});
    solids.box(x, {y - storey, y + 0.9}, {z.from - 0.4, z.from});
    for (const double across : {(x.from + x.to) / 2, x.to - 0.4}) {
        for (const double along : {(z.from + z.to) / 2, z.to - 0.4}) {
            solids.column(across, along, {y - storey, y - deck}, {0.3, 0.26});
        }
    }
}

void add_keep(Solids& solids) {
    solids.name("keep");
    add_storey(solids, {-25.2, -10}, storey, {-15.2, -3});
    add_storey(solids, {-24.8, -17.5}, 2 * storey, {-14.8, -8});
    solids.name("stairs");
    for (int step = 0; step < steps; ++step) {
        const double top = storey - step * riser;
        solids.box({-17, -14}, {0, top}, {-3 + step * tread, -3 + (step + 1) * tread});
        solids.box({-17.5 + step * tread, -17.5 + (step + 1) * tread}, {storey, storey + top}, {-14.8, -12.4});
    }
}

void add_tree(Solids& solids, double x, double z, double size) {
    solids.column(x, z, {0, 2.3}, {0.24 * size, 0.18 * size});
    solids.column(x, z, {2.2, 2.2 + 2 * size}, {1.3 * size, 0.2 * size});
    solids.column(x, z, {2.2 + 1.1 * size, 2.2 + 3 * size}, {0.95 * size, 0.02});
}

void add_furnishings(Solids& solids) {
    solids.name("trees");
    for (const auto& [x, z, size] : {std::array{14.0, -13.0, 1.1},
                                     {18.5, -14.0, 0.9},
                                     {23.5, -12.5, 1.2},
                                     {16.5, -3.0, 0.9},
                                     {24.5, -1.5, 0.7},
                                     {13.0, 13.5, 0.9},
                                     {17.5, 7.0, 0.75},
                                     {-23.5, 3.5, 1.0}}) {
        add_tree(solids, x, z, size);
    }
    solids.name("obelisk");
    solids.column(-10.5, 7, {0, 0.7}, {1.1, 1.1});
    solids.column(-10.5, 7, {0.7, 2.2}, {0.8, 0.02});
}

} // namespace
} // namespace keep

int main() {
    std::cout << "# Wend's example level, printed by make_keep. Metres, Y up.\n";
    keep::Solids solids{std::cout};
    for (const auto add : {keep::add_ground, keep::add_bridges, keep::add_wall, keep::add_terrace, keep::add_keep,
                           keep::add_furnishings}) {
        add(solids);
    }
}
