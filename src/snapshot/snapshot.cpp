// A World to and from a snapshot, and its hash; docs/file-format.md describes the chunks.
#include "base/chunks.hpp"
#include "snapshot/contents.hpp"
#include "world/world_state.hpp"

namespace wend {

using namespace detail;

namespace {

constexpr std::string_view memory_tag = "plan";

Result<Payloads> read_payloads(std::span<const std::byte> bytes) {
    const auto read = read_chunks(bytes, world_tag, memory_tag);
    if (!read) {
        return read.error();
    }
    const Vector<Chunk>& chunks = *read;
    const bool has_memory = chunks.back().tag == memory_tag;
    if (chunks.size() != (has_memory ? 3 : 2) || chunks[1].tag != base_tag) {
        return Error{ErrorCode::invalid_file,
                     "the snapshot is damaged, or needs a newer Wend: its parts aren't those expected"};
    }
    return Payloads{static_cast<ArchiveFormat>(version_of(bytes)), chunks[0].payload, chunks[1].payload,
                    has_memory ? chunks[2].payload : std::span<const std::byte>()};
}

LiveContents contents_of(auto& state) {
    LiveGround& ground = state.ground;
    return {.time = state.time,
            .account = state.jobs.account(),
            .tickets = state.crowd.tickets(),
            .obstacles = ground.obstacles().slots(),
            .volumes = ground.volumes().slots(),
            .links = ground.links().slots(),
            .requests = state.requests.records(ground.is_behind()),
            .agents = state.crowd.agents(),
            .data = state.data,
            .events = state.events,
            .coming_events = state.coming_events,
            .kinds = ground.kinds(),
            .placed = ground.placed(),
            .platforms = ground.platforms().slots(),
            .spans = ground.links().spans(),
            .groups = state.groups.slots()};
}

void write_memory(Archive<VarintWriter>& io, LiveContents& contents, bool are_meshes_behind) {
    io.stream().out.varint(memory_revision);
    memory_members(io, contents, [&](Agent& agent) {
        NavigatorMemory memory = agent.navigator->memory();
        if (are_meshes_behind && agent.mesh != nullptr) {
            memory.job.is_outdated = memory.job.is_searching;
        }
        agent_memory_members(io, agent, memory);
    });
}

World world_on(SavedBase base, const WorldSettings& settings) {
    Grid* grid = base.grid.get();
    return grid != nullptr ? World(std::move(*grid), settings) : World(*base.surface, settings);
}

void restore_ground(LiveGround& ground, SavedContents& saved) {
    ground.restore_placings(std::move(saved.kinds), std::move(saved.placed), std::move(saved.platforms));
    ground.obstacles().restore(std::move(saved.obstacles));
    ground.volumes().restore(std::move(saved.volumes));
    ground.links().restore(std::move(saved.links), saved.spans);
    ground.set_round_corners(std::move(saved.round_corners));
    ground.catch_up();
    ground.set_unseen_changes(saved.unseen);
    if (GridGround* cells = ground.grid_ground()) {
        cells->grid().data().walkable_maps.restore_preparations(cells->cells(), saved.preparations);
    }
}

// The old agents and requests keep their meshes alive until the new ones hold them.
void take_contents(auto& state, SavedContents saved) {
    restore_ground(state.ground, saved);
    Crowd crowd(state.parameters(), state.scheduler);
    crowd.agents() = saved.agents.map([&](SavedAgent& agent) { return agent.revive(state.ground); });
    crowd.agents().each([&](std::uint64_t, Agent& agent) {
        if (agent.is_driven) {
            crowd.drive(agent, agent.drive);
        }
    });
    state.requests.restore(std::move(saved.requests), state.ground);
    Upkeep& upkeep = state.jobs.upkeep();
    const GridGround* cells = state.ground.grid_ground();
    upkeep.restore(saved.graphs.value_or(Vector<GraphRecord>()),
                   cells != nullptr ? &state.ground.grid_ground()->grid().data() : nullptr,
                   [&](MeshKey key) { return state.ground.mesh_of(key); });
    if (!saved.graphs) {
        crowd.agents().each([&](std::uint64_t, Agent& agent) { agent.navigator->prepare_tables(upkeep, true); });
    }
    state.crowd = std::move(crowd);
    state.groups.slots() = std::move(saved.groups);
    state.jobs.account() = saved.account;
    state.crowd.tickets() = saved.tickets;
    state.data = std::move(saved.data);
    state.events = std::move(saved.events);
    state.coming_events = std::move(saved.coming_events);
    state.time = saved.time;
}

} // namespace

std::uint64_t World::hash() const {
    Archive<Hasher> io;
    Digest& digest = io.stream().digest;
    digest.add(state_->ground.base_digest());
    LiveContents contents = contents_of(*state_);
    state_members(io, contents);
    contents.agents.each([&](std::uint64_t, const Agent& agent) { digest.add(agent.has_path ? agent.remaining : -1); });
    return digest.value();
}

std::vector<std::byte> World::snapshot() const {
    LiveContents contents = contents_of(*state_);
    contents.unseen = state_->ground.unseen_changes();
    contents.graphs = state_->jobs.upkeep().records();
    contents.round_corners = state_->ground.round_corners();
    Set<std::uint64_t> digests;
    contents.each_prefab_use([&](const PrefabUse& use) {
        digests.insert(use.digest).second ? void(contents.prefabs.emplace_back(use->file().begin(), use->file().end()))
                                          : void();
    });
    if (grid() != nullptr) {
        contents.preparations = grid()->data().walkable_maps.preparations();
    }
    static_assert(latest_file_version == static_cast<std::uint32_t>(latest_archive_format));
    ChunkWriter file(latest_file_version);
    Archive<VarintWriter> io;
    ByteWriter& out = io.stream().out;
    state_members(io, contents);
    file.add(world_tag, out.bytes());
    file.add(base_tag, state_->ground.base_file());
    out.bytes().clear();
    write_memory(io, contents, state_->ground.is_behind());
    file.add(memory_tag, out.bytes());
    return to_std_vector(file.finish());
}

Result<> World::restore(std::span<const std::byte> snapshot) {
    auto payloads = read_payloads(snapshot);
    auto base = payloads ? state_->ground.read_base(payloads->base) : payloads.error();
    auto saved = base ? read_contents(*payloads, *this) : base.error();
    if (!saved) {
        return saved.error();
    }
    state_->ground.restore_base(*base);
    take_contents(*state_, std::move(*saved));
    return {};
}

Result<World> World::from_snapshot(std::span<const std::byte> snapshot, const WorldSettings& settings) {
    auto payloads = read_payloads(snapshot);
    auto base = payloads ? SavedBase::read(payloads->base) : payloads.error();
    if (!base) {
        return base.error();
    }
    World world = world_on(std::move(*base), settings);
    auto saved = read_contents(*payloads, world);
    if (!saved) {
        return saved.error();
    }
    world.state_->ground.adopt_base_file(payloads->base);
    take_contents(*world.state_, std::move(*saved));
    return world;
}

} // namespace wend
