#include "geometry/overlay.hpp"

#include "base/assert.hpp"

namespace wend::detail {

void Overlay::clear() {
    segments_.clear();
    inputs_.clear();
    windings_.of.clear();
}

void Overlay::add(Point from, Point to, Index shape, Index tag) {
    segments_.push_back({from, to});
    inputs_.push_back({shape, tag});
    if (shape >= count(windings_.of)) {
        windings_.of.resize(shape + 1);
    }
}

void Overlay::add_loop(std::span<const Point> corners, Index shape, Index tag) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        add(corners[i], corners[i + 1 == corners.size() ? 0 : i + 1], shape, tag);
    }
}

void Overlay::arrange() {
    rounding_.round(segments_);
    triangulation_.build(rounding_.points());
    pieces_by_low_end_.fill(count(rounding_.points()), [this](const auto& put) {
        for (const SnapRounding::Piece& piece : rounding_.pieces()) {
            put(std::min(piece.from, piece.to), piece);
        }
    });
    // An edge's mark names one of the pieces that lie on it; the others have the same ends.
    for (Index i = 0; i < count(rounding_.pieces()); ++i) {
        const SnapRounding::Piece& piece = rounding_.pieces()[i];
        triangulation_.constrain(std::min(piece.from, piece.to), std::max(piece.from, piece.to), i);
    }
}

// Calls `each(added edge, whether it runs the half-edge's way)` for all that lie on the half-edge.
template <class Each> void Overlay::each_input_on(Index edge, const Each& each) const {
    const bool rising = triangulation_.mark(edge) != none;
    const Index mark = triangulation_.mark(rising ? edge : triangulation_.twin(edge));
    if (mark == none) {
        return;
    }
    const auto [low, high] = std::minmax(rounding_.pieces()[mark].from, rounding_.pieces()[mark].to);
    for (const SnapRounding::Piece& piece : pieces_by_low_end_[low]) {
        if (std::max(piece.from, piece.to) == high) {
            each(piece.segment, (piece.to == high) == rising);
        }
    }
}

Index Overlay::source_of(Index edge) const {
    Index source = none;
    each_input_on(edge, [&](Index input, bool along) { source = along ? input : source; });
    return source;
}

void Overlay::each_source_of(Index edge, FunctionRef<void(Index, bool)> visit) const { each_input_on(edge, visit); }

// Updates the windings for a move across `edge` to its own side (sign 1) or back (sign -1).
void Overlay::cross_into(Index edge, int sign) {
    each_input_on(edge, [&](Index input, bool along) {
        const Index shape = inputs_[input].shape;
        int& winding = windings_.of[shape];
        if (winding == 0) {
            windings_.nonzero.push_back(shape);
        }
        winding += along ? sign : -sign;
        if (winding == 0) {
            std::erase(windings_.nonzero, shape);
        }
    });
}

// Labels one face, and lists the half-edges just beyond it in `exits_`.
void Overlay::flood_face(Index triangle, Index label) {
    seen_[triangle] = 1;
    stack_.assign(1, triangle);
    while (!stack_.empty()) {
        const Index current = stack_.back();
        stack_.pop_back();
        labels_[current] = label;
        for (Index edge = 3 * current; edge < 3 * current + 3; ++edge) {
            const Index beyond = triangulation_.twin(edge);
            if (beyond == none || seen_[beyond / 3] != 0) {
                continue;
            }
            if (triangulation_.is_fixed(edge)) {
                exits_.push_back(beyond);
            } else {
                seen_[beyond / 3] = 1;
                stack_.push_back(beyond / 3);
            }
        }
    }
}

// Depth first over the faces, so that one set of windings serves, undone on the way back.
void Overlay::label_faces(const void* self, LabelCall call) {
    labels_.resize(triangulation_.triangles());
    seen_.assign(triangulation_.triangles(), 0);
    exits_.clear();
    flood_face(triangulation_.outer_triangle(), none);
    visits_.assign(1, {none, 0, 0});
    while (!visits_.empty()) {
        Visit& visit = visits_.back();
        if (visit.next_exit == count(exits_)) {
            if (visit.entered_by != none) {
                cross_into(visit.entered_by, -1);
            }
            exits_.resize(visit.first_exit);
            visits_.pop_back();
        } else if (const Index edge = exits_[visit.next_exit++]; seen_[edge / 3] == 0) {
            cross_into(edge, 1);
            visits_.push_back({edge, count(exits_), count(exits_)});
            flood_face(edge / 3, call(self, windings_));
        }
    }
    WEND_ASSERT(windings_.nonzero.empty());
}

bool Overlay::is_boundary(Index edge) const {
    return triangulation_.is_fixed(edge) &&
           (labels_[edge / 3] != labels_[triangulation_.twin(edge) / 3] || tag_of(edge) == barrier);
}

Index Overlay::tag_of(Index edge) const {
    Index tag = labels_[triangulation_.twin(edge) / 3] == none ? barrier : inner;
    bool blocked = false;
    each_input_on(edge, [&](Index input, bool along) {
        blocked = blocked || inputs_[input].tag == barrier;
        if (along && tag == barrier && inputs_[input].tag != none) {
            tag = inputs_[input].tag;
        }
    });
    return blocked ? barrier : tag;
}

void Overlay::trace(Loops& loops) {
    WEND_ASSERT(count(labels_) == triangulation_.triangles());
    loops.clear();
    seen_.assign(triangulation_.edges(), 0);
    for (Index first = 0; first < triangulation_.edges(); ++first) {
        if (labels_[first / 3] == none || seen_[first] != 0 || !is_boundary(first)) {
            continue;
        }
        for (Index edge = first; seen_[edge] == 0;) {
            seen_[edge] = 1;
            loops.vertices.push_back({triangulation_.from(edge), tag_of(edge)});
            edge = Triangulation::next(edge);
            while (!is_boundary(edge)) {
                edge = triangulation_.turn_right(edge);
            }
        }
        loops.close(labels_[first / 3]);
    }
}

} // namespace wend::detail
