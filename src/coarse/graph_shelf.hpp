// The coarse graphs of one ground, each made when it is first asked for.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/shelf.hpp"

#include <mutex>

namespace wend::detail {

template <class Graph> class GraphShelf {
public:
    /// The one that `matches`, or else what `make()` gives. It may be outdated. Any number of threads may ask at once.
    template <class Matches, class Make> std::shared_ptr<Graph> find(const Matches& matches, const Make& make) const {
        const std::scoped_lock lock(mutex_);
        return take_from_shelf(graphs_, matches, [](const Graph&) { return false; }, make);
    }

    /// Calls `mark(graph)` for each.
    template <class Mark> void mark_each(const Mark& mark) {
        for (const std::shared_ptr<Graph>& graph : graphs_) {
            mark(*graph);
        }
        // The marks of one that nobody mends would grow for ever in a streamed world.
        std::erase_if(graphs_, [](const auto& graph) { return graph.use_count() == 1 && graph->is_mostly_outdated(); });
    }

    [[nodiscard]] std::size_t heap_bytes() const {
        const std::scoped_lock lock(mutex_);
        return heap_bytes_of(graphs_);
    }

private:
    mutable std::mutex mutex_;
    mutable Vector<std::shared_ptr<Graph>> graphs_; ///< The last used comes last.
};

} // namespace wend::detail
