// A mesh's corners are mitred, so they jut further than the real walls need. One who rests beside such a corner may
// close the mesh although it leaves a real gap. It owes those of lower priority the small step that makes up for that.
#pragma once

#include "crowd/agent.hpp"

#include <optional>

namespace wend::detail {

/// Of the real wall that the mesh's corner was grown from.
inline Vec2d real_corner(const Mesh& mesh, const Corner& corner) {
    const Vec2d first = normalized(left_of(to_vec2d(corner.to_before))) * -1;
    const Vec2d second = normalized(left_of(to_vec2d(corner.to_after)));
    return to_vec2d(corner.at) - (dot(first, second) > -0.9 ? mitre(first, second) * mesh.radius : Vec2d{});
}

struct ElbowRoom {
    Vec2d corner;
    Stride place; ///< To which the other steps.
};

/// The shortest such step that `other` owes `passer`, if any. `other` may be null.
std::optional<ElbowRoom> find_elbow_room(const Agent& passer, const Agent* other);

} // namespace wend::detail
