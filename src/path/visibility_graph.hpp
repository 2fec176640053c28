// The straight legs that a shortest path can take between a mesh's corners: those that graze both (Nilsson, 1969). They
// are sorted so that those which keep a path taut come first (Oh and Leong, 2017). Each lane's two ends are nodes too.
// For a filter, so are its BorderNodes, and each leg keeps to ground of one cost.
//
// A node notes which tiles it looked into, so after a change only those that saw it look again.
#pragma once

#include "path/border_nodes.hpp"
#include "path/look.hpp"

namespace wend::detail {

class VisibilityGraph {
public:
    struct Leg {
        Point heading;
        Bend to : 24 = 0;
        Index area : 8 = 0; ///< It costs what this does.
    };

    /// What a point sees. Working memory.
    struct Sight {
        Look look;
        Vector<Leg> legs; ///< To the nodes at which a path from it can turn. One may be listed twice.

        [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(look, legs); }
    };

    /// Both outlive it.
    VisibilityGraph(const Mesh& mesh, const AreaCostTable& area_costs) : mesh_(&mesh), area_costs_(&area_costs) {}

    [[nodiscard]] const AreaCostTable& area_costs() const { return *area_costs_; }

    /// These tiles were replaced, and any lanes may have changed.
    void mark(std::span<const Index> tiles);
    /// Before `mend`, in one go: finds the nodes that must look again. Returns its work.
    std::uint64_t find_outdated();
    /// Works toward being up to date, and takes that off `allowed`. It stops once `work()` has reached `most_work`, and
    /// appends the nodes that have looked again.
    void mend(std::uint64_t& allowed, std::uint64_t most_work, const Scheduler& scheduler, Vector<Index>& renewed);
    /// Those that are other nodes than at the last call. The numbers may all have changed if it is `nodes()` long.
    Vector<Index> take_replaced() { return std::exchange(replaced_, {}); }

    [[nodiscard]] bool is_up_to_date() const { return !has_changed_ && waiting_.empty(); }
    /// Its corners see so many others that it would be large, and no quicker than a search with cones.
    [[nodiscard]] bool is_too_dense() const;

    /// After `find_outdated`: what the looks that still hold took. Once it is up to date, that depends only on the
    /// mesh.
    [[nodiscard]] std::uint64_t work() const { return total_work_; }

    // The rest is for a graph that is up to date.

    [[nodiscard]] Index nodes_in_use() const { return nodes_in_use_; }
    [[nodiscard]] Index nodes() const { return count(legs_); }
    [[nodiscard]] bool is_corner(Index node) const { return node < first_border_node_; }
    [[nodiscard]] bool is_on_lane(Index node) const { return node >= first_lane_end_; }
    [[nodiscard]] bool is_lane_start(Index node) const { return is_on_lane(node) && node % 2 == 0; }
    /// Null for any other node.
    [[nodiscard]] const BorderNode* border_node(Index node) const {
        return node - first_border_node_ < count(border_nodes_) ? &border_nodes_[node - first_border_node_] : nullptr;
    }
    /// Of a node that is on one. Its start is the node before its end.
    [[nodiscard]] Index lane_of(Index node) const { return (node - first_lane_end_) / 2; }
    [[nodiscard]] Spot spot_of(Index node) const;
    [[nodiscard]] Point place_of(Index node) const { return legs_[node].at; }

    [[nodiscard]] double height_of(Index node) const { return legs_[node].height; }

    [[nodiscard]] double cost_of(const Leg& leg) const {
        return (*area_costs_)[static_cast<Area>(leg.area)] * length(leg.heading);
    }
    [[nodiscard]] double cost_of_lane(Index node) const {
        const Lane& lane = mesh_->lanes[lane_of(node)];
        return lane.weight * area_costs_->of(lane);
    }

    /// Those that turn most sharply round the corner come first. At a point along a border, the left ones lead over the
    /// cheaper ground and the right ones over the dearer, and a path never turns back into the ground that it came
    /// over.
    [[nodiscard]] std::span<const Leg> legs_from(Bend bend) const {
        const NodeLegs& own = legs_[node_of(bend)];
        return bend % 2 == 0 ? std::span(own.all).first(own.on_left) : std::span(own.all).subspan(own.on_left);
    }
    /// Whether a path that came along `heading` stays taut by going on along the leg.
    [[nodiscard]] bool is_taut(Bend bend, Point heading, const Leg& leg) const {
        const std::int64_t turn = cross(heading, leg.heading);
        return (bend % 2 == 0 ? turn >= 0 : turn <= 0) || legs_[node_of(bend)].turns_freely;
    }
    /// Calls `visit(node, cost)` for its legs on both sides, and its lane whichever way that leads.
    template <class Visit> void each_neighbour(Index node, const Visit& visit) const {
        for (const Leg& leg : legs_[node].all) {
            visit(node_of(leg.to), cost_of(leg));
        }
        if (is_on_lane(node) && views_[node].identity != 0) {
            visit(node ^ 1U, cost_of_lane(node));
        }
    }

    /// Returns how many polygons it entered.
    std::uint64_t look_from(Spot spot, Sight& sight) const;
    /// About how far a node sees.
    [[nodiscard]] double mean_leg() const { return total_length_ / static_cast<double>(total_legs_ + 1); }

    /// The same whatever edits led to it, unlike the next.
    [[nodiscard]] std::size_t bytes() const {
        return total_legs_ * sizeof(Leg) + legs_.size() * (sizeof(NodeLegs) + sizeof(View));
    }
    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(legs_, views_, border_nodes_, first_sighting_in_, sightings_, changed_tiles_, waiting_,
                             replaced_);
    }

private:
    struct NodeLegs {
        Vector<Leg> all;
        Point at;
        double height = 0; ///< Looking it up would take a tenth of a search.
        Index on_left = 0;
        bool turns_freely = false;

        [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(all); }
    };

    /// Tiles, as their bounds and a bit for each place in a pattern that repeats every eight.
    struct TileSet {
        Box bounds;
        std::uint64_t bits = 0;

        static std::uint64_t bit_of(Point tile) {
            return std::uint64_t{1} << (static_cast<Index>(tile.x) % 8 * 8 + static_cast<Index>(tile.y) % 8);
        }
        void add(Point tile) {
            bounds.add(tile);
            bits |= bit_of(tile);
        }
    };

    struct View {
        Index identity = 0;  ///< A digest of the corner or the lane; 0 if the number is unused.
        Index work : 31 = 0; ///< Of its look.
        Index is_waiting : 1 = 0;
        TileSet tiles{};
    };

    /// A polygon from which a node that is no corner can be seen.
    struct Sighting {
        Index node = 0;
        Index through = none; ///< The polygon's edge, if the node lies just beyond that.
        Index next = none;
    };

    class Eye;

    bool number_nodes();
    [[nodiscard]] bool is_in_use(Index node) const;
    void list_sightings();
    [[nodiscard]] Vector<Index> identities() const;
    void note_tiles_round(Point at);
    [[nodiscard]] bool has_seen_change(const View& view, std::uint64_t changed_bits) const;
    void count_legs(Index node, int sign);
    void list_waiting();
    std::uint64_t look_round(Spot spot, const BorderNode* border, Sight& sight, TileSet* tiles) const;
    [[nodiscard]] Bend own_bend(Index node, const Leg& leg) const;
    void look_again(Index node, Sight& sight);

    const Mesh* mesh_;
    const AreaCostTable* area_costs_;
    Index first_border_node_ = 0; ///< These two leave room for more nodes before them,
    Index first_lane_end_ = 0;    ///< and this is even.
    Vector<BorderNode> border_nodes_;
    Vector<NodeLegs> legs_;
    Vector<View> views_;
    Vector<Index> first_sighting_in_; ///< Of each polygon.
    Vector<Sighting> sightings_;
    Index nodes_in_use_ = 0;
    bool has_changed_ = true;
    Set<Point> changed_tiles_;
    Vector<Index> waiting_;
    Vector<Index> replaced_;
    std::uint64_t total_legs_ = 0; ///< Of the nodes that are not waiting, as are the next two.
    std::uint64_t total_work_ = 0;
    double total_length_ = 0;
};

} // namespace wend::detail
