// The cells that one search has opened. Starting the next search costs nothing, whatever the grid's size.
//
// It is a sparse set: a cell's slot counts only if the node that it names points back at that cell. Slots come in pages
// of 16 by 16 cells, made on first use, so memory follows the area that has been searched.
#pragma once

#include "base/assert.hpp"
#include "base/heap_bytes.hpp"
#include "base/index.hpp"
#include "grid/steps.hpp"

#include <limits>
#include <span>

namespace wend::detail {

class SearchTree {
public:
    SearchTree() = default;
    SearchTree(const SearchTree&) = delete;
    SearchTree(SearchTree&&) = default;
    SearchTree& operator=(const SearchTree&) = delete;
    SearchTree& operator=(SearchTree&&) = default;
    ~SearchTree() = default;

    struct Node {
        double cost = std::numeric_limits<double>::infinity(); ///< As a Length.
        Point cell;
        Index parent = none;
        std::uint8_t heading = 0; ///< Of the last step to it.
        bool is_expanded = false;
    };

    void begin(Point grid_size) {
        constexpr std::size_t most_kept_blocks = 256;
        if (blocks_.size() > most_kept_blocks) {
            blocks_.clear();
            pages_.clear();
            spare_ = {};
        }
        page_columns_ = page_of(grid_size.x) + 1;
        pages_.resize(std::size_t{page_columns_} * (page_of(grid_size.y) + 1));
        nodes_.clear();
        expanded_.clear();
        touches_ = 0;
    }

    /// The cell's node, which is added if it has none.
    Index node_at(Point cell) {
        ++touches_;
        Index& slot = slot_of(cell);
        if (slot >= count(nodes_) || nodes_[slot].cell != cell) {
            slot = count(nodes_);
            nodes_.emplace_back().cell = cell;
        }
        return slot;
    }

    /// False if it was expanded before.
    bool expand(Index node) {
        ++touches_;
        if (nodes_[node].is_expanded) {
            return false;
        }
        nodes_[node].is_expanded = true;
        expanded_.push_back(node);
        return true;
    }

    Node& operator[](Index node) { return nodes_[node]; }
    const Node& operator[](Index node) const { return nodes_[node]; }
    [[nodiscard]] Index size() const { return count(nodes_); }
    /// The calls of `node_at` and `expand`, whatever came of them.
    [[nodiscard]] std::uint64_t touches() const { return touches_; }
    /// In the order of expansion.
    [[nodiscard]] const Vector<Index>& expanded() const { return expanded_; }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(nodes_, expanded_, pages_, blocks_); }

private:
    static constexpr unsigned page_shift = 4;
    static constexpr Index page_side = 1U << page_shift;

    static Index page_of(std::int32_t coordinate) { return static_cast<Index>(coordinate) >> page_shift; }

    /// A slot left by an earlier search names a node of another cell, or none, so slots are never cleared.
    Index& slot_of(Point cell) {
        WEND_ASSERT(cell.x >= 0 && cell.y >= 0 && page_of(cell.x) < page_columns_);
        Index*& page = pages_[page_of(cell.y) * page_columns_ + page_of(cell.x)];
        if (page == nullptr) {
            page = new_page();
        }
        return page[static_cast<Index>(cell.y) % page_side * page_side + static_cast<Index>(cell.x) % page_side];
    }

    // One array of them all would take a frame's time to grow.
    Index* new_page() {
        constexpr std::size_t slots = std::size_t{page_side} * page_side;
        if (spare_.empty()) {
            spare_ = blocks_.emplace_back(16 * slots);
        }
        return std::exchange(spare_, spare_.subspan(slots)).data();
    }

    Vector<Node> nodes_;
    Vector<Index> expanded_;
    std::uint64_t touches_ = 0;
    Index page_columns_ = 0;
    Vector<Index*> pages_;         ///< Where each square of cells has its slots, once a search has come to it.
    Vector<Vector<Index>> blocks_; ///< Of pages.
    std::span<Index> spare_;       ///< Of the last block.
};

} // namespace wend::detail
