// All that a snapshot holds besides the surface or the grid, and the order in which it is stored.
#pragma once

#include "snapshot/groups.hpp"

namespace wend::detail {

/// `Held<T>` is a T that was read, or a reference to the world's own.
template <template <class> class Held, class AgentKind> struct Contents {
    double time = 0;
    JobQueue::Account account{};
    std::uint64_t tickets = 0;
    Held<Slots<Obstacle>> obstacles;
    Held<Slots<PlacedVolume>> volumes;
    Held<Slots<Link>> links;
    Slots<RequestRecord> requests{};
    Held<Slots<AgentKind>> agents;
    Held<DataStore> data;
    Held<Vector<Event>> events;
    Held<Vector<Event>> coming_events;
    Vector<PreparationRecord> preparations{};
    UnseenChanges unseen{};
    std::optional<Vector<GraphRecord>> graphs{};
    Vector<Point> round_corners{};
    Held<KindSources> kinds;
    Held<Slots<PlacedSurface>> placed;
    Held<Slots<Platform>> platforms;
    Vector<SpanRecord> spans{};
    Vector<Vector<std::byte>> prefabs{}; ///< Their files. A hash needs only the digests.
    Held<Slots<Group>> groups;

    template <class Visit> void each_prefab_use(const Visit& visit) {
        for (std::optional<PrefabUse>& kind : kinds) {
            kind ? visit(*kind) : void();
        }
        placed.each([&](std::uint64_t, PlacedSurface& surface) { visit(surface.placing.use); });
        platforms.each([&](std::uint64_t, Platform& platform) { visit(platform.placing.use); });
    }
};

using LiveContents = Contents<std::add_lvalue_reference_t, Agent>;
using SavedContents = Contents<std::type_identity_t, SavedAgent>;

/// What every version reads.
void state_members(auto& io, auto& v) {
    io.record_of(v, InFormat1{11}, not_negative(v.time), v.account.turns, v.obstacles, v.volumes, v.links, v.requests,
                 v.agents, v.data, v.events, v.coming_events, v.preparations, elsewhere(v.unseen), elsewhere(v.tickets),
                 elsewhere(v.graphs), elsewhere(v.round_corners), v.kinds, v.placed, v.platforms, v.spans, v.prefabs,
                 v.groups);
}

void members(auto& io, ChangedBoxes::Entry& v) {
    constexpr std::int32_t furthest = lattice_limit / 2 * 3 + 1;
    io(v.tile, v.box.min, v.box.max);
    io.require(!v.box.empty() && v.box.within(Box{{}, {}}.grown(furthest)) == v.box);
}
void members(auto& io, UnseenEdits& v) { io.all_of(v, v.boxes, v.flipped, v.has_had_heights); }
void members(auto& io, UnseenChanges& v) {
    io.all_of(v, v.tiles, v.carvings, v.gone_carvings, v.volume_shapes, v.has_links, v.cells, v.link_ends);
}
void members(auto& io, OwedCluster& v) {
    io.all_of(v, ranged(v.level, 0, 2), v.at);
    io.require(Box{{}, {}}.grown(1 << 20).holds(v.at));
}
void members(auto& io, LightRecord& v) { io.all_of(v, not_negative(v.calm), ranged(v.paid, 0, 1U << 30U), v.is_paid); }
void members(auto& io, GraphRecord& v) {
    mesh_radius(io, v.radius);
    io.all_of(v, elsewhere(v.radius), v.movement, v.is_for_cells, up_to(v.age, GraphRecord::Age::kept),
              not_negative(v.unused), v.owed, v.floor, v.upright_floor, v.light);
    io.require(v.movement.check_filters() && (v.age != GraphRecord::Age::unbuilt || v.owed.empty()));
}

/// What only this revision reads. `agent_memory(agent)` calls `agent_memory_members`.
void memory_members(auto& io, auto& v, const auto& agent_memory) {
    io(v.account.spent, v.tickets, v.unseen, v.graphs, v.round_corners);
    io.require(v.round_corners.empty() || Box::of(v.round_corners).within(whole_lattice) == Box::of(v.round_corners));
    v.requests.each([&](std::uint64_t, RequestRecord& request) { io(request.progress); });
    v.agents.each([&](std::uint64_t, auto& agent) { agent_memory(agent); });
    v.groups.each([&](std::uint64_t, Group& group) { group_memory_members(io, group); });
}

/// The chunks of a snapshot.
struct Payloads {
    ArchiveFormat format = latest_archive_format;
    std::span<const std::byte> state;
    std::span<const std::byte> base;
    std::span<const std::byte> memory; ///< Empty if there is none.
};

/// Reads and checks the state and the memory, for a world with the snapshot's parameters or layout.
/// With an empty `memory`, or that of another revision, it gives what makes agents and requests plan again.
Result<SavedContents> read_contents(const Payloads& payloads, World& world);

inline Error damaged_snapshot(std::string_view part) {
    return {ErrorCode::invalid_file, text("the snapshot is damaged: its ", part, " are invalid")};
}

} // namespace wend::detail
