// Floor over the gaps that are under a cell wide, as between planks or the bars of a grating.
//
// Whether a point is over one is measured on the triangles round it, so it doesn't matter which of them the samples
// hit. Only samples that have the rims of floors on two opposite sides are measured.
#pragma once

#include "bake/rims.hpp"

namespace wend::detail {

/// Gives floor to the samples over gaps, with the height and the triangle of the nearer side. It takes the place of any
/// floor that lies a little lower, as water does.
void fill_gaps(TileGround& ground, std::span<const BetweenRims> suspects);

/// Whether other floor may begin before the next sample.
bool faces_gap(const TileGround& ground, Index floor, Direction direction);

/// How far the floor and its gaps go from a sample toward its neighbour, in cells: from `reached` up to `limit`.
double end_over_gaps(const TileGround& ground, Index floor, Direction direction, double reached, double limit);

} // namespace wend::detail
