// The off-mesh links that one mesh knows, kept attached to it through its changes.
//
// Links are indexed by the tiles that their ends can reach, so a change attaches again only those near it. They are
// attached in the order of their keys, whatever the order of the edits.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/ordered.hpp"
#include "base/sort.hpp"
#include "links/attach.hpp"
#include "navmesh/mesh.hpp"
#include "navmesh/modifiers.hpp"

#include <tuple>

namespace wend::detail {

class MeshLinks {
public:
    /// Adds a link of the world, or replaces the one with its id; with null, removes it. `rebuild` attaches it.
    /// `span` is null unless its ends are in two frames.
    void put(Mesh& mesh, LinkId id, const Link* link, const LinkSpan* span);
    /// It is no change to the mesh.
    void set_open(Mesh& mesh, LinkId id, bool is_open);
    /// Call it when the surface has gained tiles.
    void index_again(const Mesh& mesh);
    /// Takes the baked links of the tiles that were cut, and attaches all that are new or near those.
    void rebuild(Mesh& mesh, const MeshModifiers& modifiers, std::span<const Index> tiles);

    /// Of the lanes that have come or gone since the last call.
    Vector<Point> take_changed_ends() { return std::exchange(changed_ends_, {}); }

    /// Calls `visit(lane)` once for each that has an end in the box, and for some others.
    template <class Visit> void each_lane_near(const Mesh& mesh, const Box& box, const Visit& visit) const {
        Vector<Key> keys;
        index_.find(*mesh.surface, box, keys);
        quicksort(keys.begin(), keys.end());
        std::for_each(keys.begin(), std::unique(keys.begin(), keys.end()), [&](const Key& key) {
            const Vector<Index>& lanes = entries_.find(key)->second.lanes;
            std::for_each(lanes.begin(), lanes.end(), visit);
        });
    }

    /// One that the world added, or null.
    [[nodiscard]] const Link* find(LinkId id) const;
    /// Whether agents must wait before one that the world added.
    [[nodiscard]] bool is_closed(LinkId id, const Frames& frames) const;
    /// In the world's coordinates.
    [[nodiscard]] std::vector<MeshLink> list(const Frames& frames) const;

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(entries_, index_, waiting_, changed_ends_); }

private:
    /// A baked link's tile and its number there; or an added link's id.
    struct Key {
        bool is_added = false;
        Point tile;
        std::uint64_t number = 0;

        friend bool operator==(const Key&, const Key&) = default;
        friend bool operator<(const Key& a, const Key& b) {
            return std::tie(a.is_added, a.tile.x, a.tile.y, a.number) <
                   std::tie(b.is_added, b.tile.x, b.tile.y, b.number);
        }
    };
    struct Entry {
        LinkSource source;
        Vector<Index> lanes{};

        [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(lanes); }
    };
    using Entries = Map<Key, Entry>;

    void note_ends(const Mesh& mesh, std::span<const Index> lanes);
    void detach(Mesh& mesh, Vector<Index>& lanes);
    void insert(const Mesh& mesh, const Key& key, const Entry& entry);
    Entries::iterator erase(Mesh& mesh, Entries::iterator entry);
    void replace_baked(Mesh& mesh, const Tile& tile);

    Entries entries_;
    TileIndex<Key> index_;
    Vector<Key> waiting_; ///< To be attached. Some may be gone.
    Vector<Point> changed_ends_;
};

} // namespace wend::detail
