#include "bake/column.hpp"

namespace wend::detail {
namespace {

constexpr float sky = std::numeric_limits<float>::infinity();

} // namespace

void Column::read(const Hits& hits, Index sample, const TileTriangles& triangles, const Rules& rules) {
    faces_.clear();
    has_slanted_underside_ = false;
    hits.each(sample, [&](Hit hit) {
        const TileTriangle& triangle = triangles[hit.triangle];
        faces_.push_back({hit, triangle.faces_up() ? hit.height : hit.height + rules.noise / 2, triangle.facing,
                          triangle.area, triangle.part, 0});
    });
    if (!triangles.undersides().empty()) {
        add_undersides(sample, triangles, rules);
    }
    std::sort(faces_.begin(), faces_.end(), [](const Face& a, const Face& b) {
        return a.order != b.order ? a.order > b.order : a.hit.triangle < b.hit.triangle;
    });
    pair_faces(rules);
    find_floors(rules);
}

// One for each solid that begins above its underside more often than it ends.
void Column::add_undersides(Index sample, const TileTriangles& triangles, const Rules& rules) {
    for (std::size_t i = faces_.size(); i-- > 0;) {
        const Face top = faces_[i];
        const std::optional<Underside>& plane = triangles.undersides()[top.part];
        if (!plane || top.facing >= Facing::upright) {
            continue;
        }
        has_slanted_underside_ = has_slanted_underside_ || squared(plane->rise) > 0;
        const Vec2d at = to_vec2d(triangles.window().to_lattice(triangles.window().sample(sample)));
        const auto bottom = static_cast<float>(plane->height + dot(plane->rise, at - plane->at));
        if (top.hit.height <= bottom + rules.noise) {
            continue;
        }
        int open = 0;
        for (const Face& face : faces_) {
            if (face.part == top.part && face.hit.height >= bottom) {
                open += face.facing < Facing::upright ? 1 : -1;
            }
        }
        if (open > 0) {
            faces_.push_back({{bottom, none}, bottom + rules.noise / 2, Facing::ceiling, 0, top.part, 0});
        }
    }
}

// A solid lies between a face that looks up and the next of the same part that looks down. A lone upward face is a
// sheet of floor. A lone downward face is a room's ceiling, and hollows out any solid round it.
void Column::pair_faces(const Rules& rules) {
    for (auto face = faces_.begin(); face != faces_.end(); ++face) {
        if (face->facing < Facing::upright) {
            continue;
        }
        const auto is_open_top = [&](const Face& other) {
            return other.facing < Facing::upright && other.part == face->part && other.solids == 0;
        };
        const auto top = std::find_if(std::make_reverse_iterator(face), faces_.rend(), is_open_top);
        if (top != faces_.rend()) {
            top->solids = 1;
            face->solids = -1;
            continue;
        }
        const auto back = std::find_if(face, faces_.end(), is_open_top);
        if (back != faces_.end() && face->hit.height - back->hit.height <= rules.noise) {
            back->part = none; // The two sides of one sheet.
        } else {
            face->solids = -1;
        }
    }
}

void Column::find_floors(const Rules& rules) {
    floors_.clear();
    steep_hits_.clear();
    float ceiling = sky;
    int depth = 0;
    // Faces at one height are taken together. Of floors that coincide, the highest area wins.
    for (auto first = faces_.begin(); first != faces_.end();) {
        const bool has_room = depth == 0 && ceiling - first->hit.height >= rules.height;
        auto best = first;
        auto face = first;
        for (; face != faces_.end() && first->hit.height - face->hit.height <= rules.noise; ++face) {
            depth = std::max(0, depth + face->solids);
            if (face->facing < best->facing || (face->facing == best->facing && face->area > best->area)) {
                best = face;
            }
        }
        const bool is_under_steep_hit =
            !steep_hits_.empty() && steep_hits_.back().height - best->hit.height <= rules.climb;
        if (best->facing == Facing::floor && (has_room || is_under_steep_hit)) {
            floors_.push_back(best->hit);
            steep_hits_.resize(steep_hits_.size() - (is_under_steep_hit ? 1 : 0));
        } else if (best->facing == Facing::steep && has_room) {
            steep_hits_.push_back(best->hit);
        }
        ceiling = first->hit.height;
        first = face;
    }
}

bool Column::has_room(float height, const Rules& rules) const {
    int depth = 0;
    for (const Face& face : faces_) {
        if (face.hit.height <= height + rules.climb) {
            break;
        }
        if (face.hit.height < height + rules.height) {
            return false;
        }
        depth = std::max(0, depth + face.solids);
    }
    return depth == 0;
}

} // namespace wend::detail
