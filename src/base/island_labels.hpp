// Keeps the nodes of a changing graph labelled by connected part.
//
// After a change, floods spread from all sides of it at one pace, and stop as soon as those that are still going can
// each keep an old label. So the work is that of going round the change, or of the smaller part where it splits or
// joins.
#pragma once

#include "base/disjoint_sets.hpp"
#include "base/heap_bytes.hpp"

#include <cstdint>

namespace wend::detail {

class IslandLabels {
public:
    using Node = std::uint64_t;

    /// A node that was added, with the label `none`.
    void note_added(Node node) { added_.push_back(node); }
    /// The label of a node that was removed.
    void note_removed(Index label) { doubtful_.push_back(label); }
    /// Every node that lost a neighbour must be noted, unless it has an added one.
    void note_beside(Node node) { beside_.push_back(node); }

    /// Labels the graph anew after the noted changes. The graph has `Index& label(node)` and `each_neighbour(node,
    /// visit)`. It calls `begun(label)` for each label that it takes into use, then `relabelled(node, label)` for each
    /// node that it visited.
    template <class Graph, class Begun, class Relabelled>
    void repair(Graph& graph, const Begun& begun, const Relabelled& relabelled) {
        for (const Node node : added_) {
            if (graph.label(node) == none) {
                advance(graph, open_flood(node, graph.label(node)), none);
            }
        }
        for (const Node node : beside_) {
            if (!is_mark(graph.label(node))) {
                open_flood(node, graph.label(node));
            }
        }
        for (Index steps = 1; find_rivals(); steps *= 2) {
            for (const Index flood : rivals_) {
                advance(graph, flood, steps);
            }
        }
        free_labels();
        for (Index flood = 0; flood < count(floods_); ++flood) {
            if (groups_.find(flood) == flood && label_of_group_[flood] == none) { // It ran dry, and is a whole island.
                label_of_group_[flood] = take_label();
                begun(label_of_group_[flood]);
            }
        }
        for (const Visit& visit : visits_) {
            Index& label = graph.label(visit.node);
            label = label_of_group_[groups_.find(label - first_mark)];
            relabelled(visit.node, label);
        }
        forget();
    }

    [[nodiscard]] Index islands() const { return count(group_of_label_) - count(unused_); }
    /// Every label is below this.
    [[nodiscard]] Index label_limit() const { return count(group_of_label_); }

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(unused_, added_, beside_, doubtful_, visits_, floods_, groups_, rivals_, label_of_group_,
                             group_of_label_);
    }

private:
    /// While it works, a visited node's label is this plus its flood.
    static constexpr Index first_mark = Index{1} << 31U;
    static constexpr Index several = none - 1;

    struct Visit {
        Node node;
        Index next; ///< In its flood's queue.
    };
    /// It spreads only over nodes that had one label, or only over added ones.
    struct Flood {
        Index label;
        Index head;
        Index tail;
    };

    static bool is_mark(Index label) { return label >= first_mark && label != none; }

    template <class Graph> void advance(Graph& graph, Index flood, Index steps) {
        Index last_opened = flood;
        for (; steps > 0 && floods_[flood].head != none; --steps) {
            graph.each_neighbour(visits_[floods_[flood].head].node, [&](Node node) {
                Index& label = graph.label(node);
                if (is_mark(label)) {
                    groups_.join(flood, label - first_mark);
                } else if (label == floods_[flood].label) {
                    enqueue(flood, node, label);
                } else if (label == floods_[last_opened].label) {
                    enqueue(last_opened, node, label);
                } else {
                    last_opened = open_flood(node, label);
                    groups_.join(flood, last_opened);
                }
            });
            floods_[flood].head = visits_[floods_[flood].head].next;
        }
    }

    Index open_flood(Node node, Index& label);
    void enqueue(Index flood, Node node, Index& label);
    bool find_rivals();
    void free_labels();
    Index take_label();
    void forget();

    Vector<Index> unused_;
    Vector<Node> added_;
    Vector<Node> beside_;
    Vector<Index> doubtful_; ///< Labels that may fall out of use.
    Vector<Visit> visits_;
    Vector<Flood> floods_;
    DisjointSets groups_; ///< Floods that have met.
    Vector<Index> rivals_;
    /// Of the floods that are still going; none, one or `several`.
    Vector<Index> label_of_group_;
    Vector<Index> group_of_label_;
};

} // namespace wend::detail
