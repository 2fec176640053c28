// Which side of a level's triangles is the outside, where Faces::automatic leaves that to the bake.
//
// Open ground that is inside out mostly faces down. Closed shapes that are inside out look like rooms, but leave next
// to no floor, so such a level may have to be baked both ways.
#pragma once

#include "bake/raw_tiles.hpp"
#include "bake/survey.hpp"

namespace wend::detail {

/// What a bake of one side found. Areas are in the game's units.
struct SideYield {
    double floor_area = 0;
    double turned_area = 0; ///< Of floor on pieces that were inside out.

    /// Of the tiles in some columns and rows, which are baked.
    static SideYield of(const RawTiles& raw, const Box& places = all_places);
};

Faces first_side(const Survey& survey);
/// Whether a bake of the front may prove that wrong,
bool may_be_inside_out(const Survey& survey);
/// whether it gives reason to bake the back too,
bool doubts_front(const Survey& survey, const SideYield& front);
/// and then whether the back is better.
bool prefers_back(const Survey& survey, const SideYield& front, const SideYield& back);

Warning inside_out_warning();
/// Of those in some columns and rows of tiles.
void warn_of_turned_pieces(const RawTiles& raw, const Box& places, Vector<Warning>& warnings);

} // namespace wend::detail
