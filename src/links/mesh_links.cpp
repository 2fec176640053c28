#include "links/mesh_links.hpp"

#include "base/assert.hpp"
#include "base/sort.hpp"
#include "links/attach.hpp"
#include "links/lane_offsets.hpp"

namespace wend::detail {
namespace {

// An end may lie off all tiles, and still within reach of one. A drop's moves out by up to twice that first.
std::array<Box, 2> reach_of(const LinkSource& link, const Mesh& mesh) {
    const auto [first, second] = bounds_of(link, mesh.parameters());
    const std::int32_t reach = attachment_reach(mesh) * (link.baked ? 3 : 1);
    return {first.grown(reach), second.grown(reach)};
}

} // namespace

void MeshLinks::note_ends(const Mesh& mesh, std::span<const Index> lanes) {
    for (const Index lane : lanes) {
        changed_ends_.push_back(mesh.lanes[lane].from.at);
        changed_ends_.push_back(mesh.lanes[lane].to.at);
    }
}

void MeshLinks::detach(Mesh& mesh, Vector<Index>& lanes) {
    note_ends(mesh, lanes);
    for (const Index lane : lanes) {
        mesh.lanes.remove(mesh.polygons, lane);
    }
    lanes.clear();
}

void MeshLinks::put(Mesh& mesh, LinkId id, const Link* link, const LinkSpan* span) {
    const Key key{true, {}, id.value};
    if (const auto known = entries_.find(key); known != entries_.end()) {
        erase(mesh, known);
    }
    if (link != nullptr) {
        const LinkKind kind = span != nullptr && span->is_passage ? LinkKind::passage : LinkKind::added;
        insert(mesh, key,
               {{{*link, {id, link->user_id, kind, link->area, link->one_at_a_time, link->arc_height}},
                 span != nullptr ? *span : LinkSpan{across_of(*link, mesh.parameters())}}});
    }
}

void MeshLinks::set_open(Mesh& mesh, LinkId id, bool is_open) {
    if (const auto entry = entries_.find({true, {}, id.value}); entry != entries_.end()) {
        entry->second.source.link.open = is_open;
        for (const Index lane : entry->second.lanes) {
            mesh.lanes.set_closed(lane, !is_open);
        }
    }
}

void MeshLinks::insert(const Mesh& mesh, const Key& key, const Entry& entry) {
    WEND_ASSERT(!entries_.contains(key));
    entries_[key] = entry;
    waiting_.push_back(key);
    for (const Box& box : reach_of(entry.source, mesh)) {
        index_.add(*mesh.surface, box, key);
    }
}

MeshLinks::Entries::iterator MeshLinks::erase(Mesh& mesh, Entries::iterator entry) {
    detach(mesh, entry->second.lanes);
    for (const Box& box : reach_of(entry->second.source, mesh)) {
        index_.remove(*mesh.surface, box, entry->first);
    }
    return entries_.erase(entry);
}

void MeshLinks::index_again(const Mesh& mesh) {
    index_.clear();
    for (const auto& [key, entry] : entries_) {
        for (const Box& box : reach_of(entry.source, mesh)) {
            index_.add(*mesh.surface, box, key);
        }
    }
}

void MeshLinks::replace_baked(Mesh& mesh, const Tile& tile) {
    auto entry = entries_.lower_bound({false, tile.at, 0});
    while (entry != entries_.end() && !entry->first.is_added && entry->first.tile == tile.at) {
        entry = erase(mesh, entry);
    }
    for (std::size_t number = 0; number < tile.links.size(); ++number) {
        const BakedLink& link = tile.links[number];
        const Link shown = link.in_world(mesh.parameters());
        insert(mesh, {false, tile.at, number},
               {{{shown, {{}, 0, link.kind, link.area, false, link.arc_height}},
                 {across_of(shown, mesh.parameters())},
                 link}});
    }
}

void MeshLinks::rebuild(Mesh& mesh, const MeshModifiers& modifiers, std::span<const Index> tiles) {
    for (const Index tile : tiles) {
        replace_baked(mesh, *mesh.surface->tiles[tile]);
        index_.find(*mesh.surface, mesh.surface->tile_grid.box(tile), waiting_);
    }
    quicksort(waiting_.begin(), waiting_.end());
    waiting_.erase(std::unique(waiting_.begin(), waiting_.end()), waiting_.end());
    std::erase_if(waiting_, [this](const Key& key) { return !entries_.contains(key); });
    for (const Key& key : waiting_) {
        detach(mesh, entries_[key].lanes);
    }
    for (const Key& key : waiting_) {
        Entry& entry = entries_[key];
        WEND_ASSERT(entry.lanes.empty());
        attach(mesh, modifiers, entry.source, entry.lanes);
        note_ends(mesh, entry.lanes);
        entry.source.is_attached = !entry.lanes.empty();
    }
    waiting_.clear();
    ++mesh.revision;
}

const Link* MeshLinks::find(LinkId id) const {
    const auto entry = entries_.find({true, {}, id.value});
    return entry != entries_.end() ? &entry->second.source.link : nullptr;
}

bool MeshLinks::is_closed(LinkId id, const Frames& frames) const {
    const auto entry = entries_.find({true, {}, id.value});
    if (entry == entries_.end()) {
        return false;
    }
    const LinkSource& source = entry->second.source;
    const auto& [from, to] = std::tie(source.link.from, source.link.to);
    return !source.link.open || (!source.span.is_passage && frames.differ(from, to) &&
                                 distance_of(from, frames.seen_from(from, to)) > source.span.longest);
}

std::vector<MeshLink> MeshLinks::list(const Frames& frames) const {
    std::vector<MeshLink> links;
    links.reserve(entries_.size());
    for (const auto& [key, entry] : entries_) {
        links.push_back({frames.in_world(entry.source.link), entry.source.tag, entry.source.is_attached});
    }
    return links;
}

} // namespace wend::detail
