#include "surface/boundary.hpp"

#include <tuple>
#include <utility>

namespace wend::detail {
namespace {

// A portal as an interval of a line of the lattice.
struct PortalSpan {
    bool vertical = false;
    std::int32_t line = 0;
    std::int32_t low = 0;
    std::int32_t high = 0;
    bool rising = false;
    Index layer = 0;
    Index vertex = 0; ///< Counted through all layers.

    [[nodiscard]] Point at(std::int32_t along) const { return vertical ? Point{line, along} : Point{along, line}; }
};

// A stretch on which two openings face each other.
struct Meeting {
    double misfit = 0;
    Index first = 0;
    Index second = 0;
    std::int32_t low = 0;
    std::int32_t high = 0;
};

// One side of an accepted meeting.
struct Stretch {
    Point from;
    Point to;
    Index meeting = 0;
};

Vector<PortalSpan> list_openings(std::span<const Layer* const> layers) {
    Vector<PortalSpan> openings;
    Index first_vertex = 0;
    for (Index layer = 0; layer < count(layers); ++layer) {
        const auto& vertices = layers[layer]->outline.vertices;
        layers[layer]->outline.each_edge([&](const Loops::Loop&, Index from, Index to) {
            if (vertices[from].tag == portal_tag) {
                const Box box = Box::of(vertices[from].at, vertices[to].at);
                const bool rising = vertices[from].at < vertices[to].at;
                openings.push_back(
                    box.min.x == box.max.x
                        ? PortalSpan{true, box.min.x, box.min.y, box.max.y, rising, layer, first_vertex + from}
                        : PortalSpan{false, box.min.y, box.min.x, box.max.x, rising, layer, first_vertex + from});
            }
        });
        first_vertex += count(vertices);
    }
    std::sort(openings.begin(), openings.end(), [](const PortalSpan& a, const PortalSpan& b) {
        return std::tie(a.vertical, a.line, a.low, a.vertex) < std::tie(b.vertical, b.line, b.low, b.vertex);
    });
    return openings;
}

// Best fits first, so that each storey finds its own. Short meetings come last: where the two sides of a slit have
// crossed, a sliver of each faces the wrong portal, and would take it from the right one.
Vector<Meeting> list_meetings(std::span<const PortalSpan> openings, std::span<const Layer* const> layers,
                              double tolerance) {
    Vector<Meeting> meetings;
    for (Index i = 0; i < count(openings); ++i) {
        const PortalSpan& a = openings[i];
        for (Index j = i + 1; j < count(openings); ++j) {
            const PortalSpan& b = openings[j];
            if (b.vertical != a.vertical || b.line != a.line || b.low >= a.high) {
                break;
            }
            const std::int32_t high = std::min(a.high, b.high);
            const Point from = a.at(a.rising ? b.low : high);
            const Point to = a.at(a.rising ? high : b.low);
            if (a.rising != b.rising) {
                const double misfit = std::abs(height_beside(*layers[a.layer], from, to, 0.5) -
                                               height_beside(*layers[b.layer], to, from, 0.5));
                if (misfit <= tolerance) {
                    meetings.push_back({misfit, i, j, b.low, high});
                }
            }
        }
    }
    std::sort(meetings.begin(), meetings.end(), [](const Meeting& a, const Meeting& b) {
        const auto rank = [](const Meeting& m) {
            return std::tuple(m.high - m.low < cell_pitches, m.misfit, m.first, m.second);
        };
        return rank(a) < rank(b);
    });
    return meetings;
}

// The stretches of each opening, in no order. No part of an opening is given out twice.
Vector<Vector<Stretch>> accept(std::span<const Meeting> meetings, std::span<const PortalSpan> openings) {
    Vector<Vector<Stretch>> stretches(openings.size());
    for (Index m = 0; m < count(meetings); ++m) {
        const Meeting& meeting = meetings[m];
        const Point low = openings[meeting.first].at(meeting.low);
        const Point high = openings[meeting.first].at(meeting.high);
        const auto is_taken = [&](Index opening) {
            return std::any_of(stretches[opening].begin(), stretches[opening].end(), [&](const Stretch& stretch) {
                return std::min(stretch.from, stretch.to) < high && low < std::max(stretch.from, stretch.to);
            });
        };
        if (!is_taken(meeting.first) && !is_taken(meeting.second)) {
            for (const Index opening : {meeting.first, meeting.second}) {
                stretches[opening].push_back(openings[opening].rising ? Stretch{low, high, m} : Stretch{high, low, m});
            }
        }
    }
    return stretches;
}

class Joiner {
public:
    Joiner(std::span<const Layer* const> layers, const Parameters& parameters) {
        const Vector<PortalSpan> openings = list_openings(layers);
        const double tolerance = std::max(parameters.height / 2, parameters.climb + parameters.cell);
        const Vector<Meeting> meetings = list_meetings(openings, layers, tolerance);
        stretches_ = accept(meetings, openings);
        first_side_.assign(meetings.size(), none);
        for (Index i = 0; i < count(openings); ++i) {
            opening_of_vertex_.resize(std::max(count(opening_of_vertex_), openings[i].vertex + 1), none);
            opening_of_vertex_[openings[i].vertex] = i;
        }
        for (Index layer = 0; layer < count(layers); ++layer) {
            add_layer(layer, layers[layer]->outline);
        }
        boundary_.layer_starts.push_back(count(boundary_.edges));
        chain_walls();
    }

    Boundary take() { return std::move(boundary_); }

private:
    void add_layer(Index layer, const Loops& outline) {
        boundary_.layer_starts.push_back(count(boundary_.edges));
        Index loop_start = count(boundary_.edges);
        outline.each_edge([&](const Loops::Loop& loop, Index from, Index to) {
            Point reached = outline.vertices[from].at;
            if (outline.vertices[from].tag == portal_tag) {
                reached = add_stretches(layer, reached, stretches_[opening_of_vertex_[first_vertex_ + from]]);
            }
            add_edge(layer, reached, outline.vertices[to].at);
            if (to == loop.first) {
                following_.back() = loop_start;
                loop_start = count(boundary_.edges);
            }
        });
        first_vertex_ += count(outline.vertices);
    }

    Point add_stretches(Index layer, Point reached, Vector<Stretch>& stretches) {
        std::sort(stretches.begin(), stretches.end(),
                  [](const Stretch& a, const Stretch& b) { return dot(a.to - a.from, b.from - a.from) > 0; });
        for (const Stretch& stretch : stretches) {
            add_edge(layer, reached, stretch.from);
            add_edge(layer, stretch.from, stretch.to);
            const Index added = count(boundary_.edges) - 1;
            if (const Index other = std::exchange(first_side_[stretch.meeting], added); other != none) {
                boundary_.edges[added].twin = other;
                boundary_.edges[other].twin = added;
            }
            reached = stretch.to;
        }
        return reached;
    }

    void add_edge(Index layer, Point from, Point to) {
        if (from != to) {
            boundary_.edges.push_back({from, to, layer});
            following_.push_back(count(boundary_.edges));
        }
    }

    // Turning round a wall's end through portals is a permutation, so it comes to another wall.
    void chain_walls() {
        auto& edges = boundary_.edges;
        for (Index wall = 0; wall < count(edges); ++wall) {
            if (edges[wall].is_wall()) {
                Index next = following_[wall];
                while (!edges[next].is_wall()) {
                    next = following_[edges[next].twin];
                }
                edges[wall].next = next;
                edges[next].previous = wall;
            }
        }
        boundary_.portals.fill(count(boundary_.layer_starts) - 1, [&](const auto& put) {
            for (Index edge = 0; edge < count(edges); ++edge) {
                if (!edges[edge].is_wall()) {
                    put(edges[edge].layer, edge);
                }
            }
        });
    }

    Vector<Vector<Stretch>> stretches_;
    Vector<Index> opening_of_vertex_;
    Vector<Index> first_side_;
    Vector<Index> following_; ///< The next edge of the same loop.
    Index first_vertex_ = 0;
    Boundary boundary_;
};

} // namespace

Boundary join(std::span<const Layer* const> layers, const Parameters& parameters) {
    return Joiner(layers, parameters).take();
}

} // namespace wend::detail
