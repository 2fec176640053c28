#include "snapshot/contents.hpp"

#include "world/world_state.hpp"

namespace wend::detail {
namespace {

template <class Item, class Test> bool all_pass(Slots<Item>& slots, const Test& test) {
    bool passes = true;
    slots.each([&](std::uint64_t, Item& item) { passes = passes && test(item); });
    return passes;
}

bool is_sound(const RequestRecord& request, const Grid* grid) {
    if (const auto* search = std::get_if<CellQuestion>(&request.search)) {
        return grid != nullptr && check_options(search->options, grid->layout());
    }
    const SettingsCopy<PathOptions>& options = std::get_if<MeshQuestion>(&request.search)->options;
    return check_settings(options.values) && options.check_filters();
}

// In the grid, row by row, and each once.
bool are_listed_cells(std::span<const Point> cells, const Grid& grid) {
    const auto are_unordered = [](Point a, Point b) { return std::pair(a.y, a.x) >= std::pair(b.y, b.x); };
    return std::all_of(cells.begin(), cells.end(), [&](Point cell) { return grid.contains(cell_of(cell)); }) &&
           std::adjacent_find(cells.begin(), cells.end(), are_unordered) == cells.end();
}

bool are_sound(std::span<const PreparationRecord> records, const Grid* grid) {
    return std::all_of(records.begin(), records.end(), [&](const PreparationRecord& record) {
        return grid != nullptr && grid->layout().shape == CellShape::square &&
               check_movement(record.movement, grid->layout()) && are_listed_cells(record.changed, *grid);
    });
}

bool are_sound(const Vector<GraphRecord>& records, const Grid* grid, FunctionRef<bool(Index)> has_floor) {
    return std::all_of(records.begin(), records.end(), [&](const GraphRecord& record) {
        return record.is_for_cells
                   ? grid != nullptr && check_movement(record.movement, grid->layout())
                   : has_floor(record.floor) && (record.upright_floor == none || has_floor(record.upright_floor));
    });
}

bool are_sound(const UnseenEdits& edits, const Grid* grid) {
    if (grid == nullptr) {
        return edits.boxes.empty() && edits.flipped.empty();
    }
    const auto is_in_grid = [&](const ChangedBoxes::Entry& entry) {
        return entry.box.within(grid->data().cells.box()) == entry.box;
    };
    return std::all_of(edits.boxes.begin(), edits.boxes.end(), is_in_grid) && are_listed_cells(edits.flipped, *grid);
}

// Only agents have data, and each key once.
bool are_sound(const DataStore& data, Slots<SavedAgent>& agents) {
    const auto are_unordered = [](const Datum& a, const Datum& b) { return a.key >= b.key; };
    bool is_sound = data.slots.size() <= agents.limit();
    for (Index slot = 0; is_sound && slot < data.slots.size(); ++slot) {
        const Vector<Datum>& own = data.slots[slot];
        is_sound = (own.empty() || agents.at(slot) != nullptr) &&
                   std::adjacent_find(own.begin(), own.end(), are_unordered) == own.end();
    }
    return is_sound;
}

bool complete_placings(SavedContents& saved, LiveGround& ground) {
    const Parameters& parameters = ground.surface().data()->parameters;
    Map<std::uint64_t, std::shared_ptr<Prefab>> by_digest;
    for (const Vector<std::byte>& file : saved.prefabs) {
        if (const auto prefab = ground.grid_ground() == nullptr ? ground.prefabs().read(file, parameters) : Error{}) {
            by_digest[(*prefab)->digest()] = *prefab;
        }
    }
    bool is_sound = saved.kinds.size() < most_kinds;
    saved.each_prefab_use([&](PrefabUse& use) {
        use.prefab = by_digest[use.digest];
        is_sound = is_sound && use.prefab;
    });
    saved.platforms.each([&](std::uint64_t id, Platform& platform) {
        is_sound = is_sound && platform.complete(slot_of(id), parameters);
    });
    return is_sound && all_pass(saved.placed, [&](PlacedSurface& placed) {
               return parameters_of_kind(saved.kinds, placed.kind, parameters) && placed.complete(parameters);
           });
}

Result<> complete(SavedContents& saved, const World& world, bool has_memory) {
    if (!complete_placings(saved, world.state().ground)) {
        return damaged_snapshot("placed surfaces or platforms");
    }
    const Parameters& parameters = world.surface().data()->parameters;
    const Grid* grid = world.grid();
    const auto has_floor = [&](Index floor) { return has_floor_number(saved.kinds, floor, parameters); };
    const auto completes = [&](auto& fixture) { return fixture.complete(parameters); };
    const std::initializer_list<std::pair<const char*, bool>> parts{
        {"obstacles", all_pass(saved.obstacles, completes)},
        {"area volumes", all_pass(saved.volumes, completes)},
        {"links", all_pass(saved.links, [&](const Link& link) { return check_link(link, parameters); })},
        {"requests",
         all_pass(saved.requests,
                  [&](const RequestRecord& request) { return is_sound(request, grid) && has_floor(request.floor); })},
        {"agents", all_pass(saved.agents, [&](SavedAgent& agent) { return agent.complete(world, saved.kinds); })},
        {"groups", complete_groups(saved.groups, saved.agents, has_memory, parameters)},
        {"agents' data", are_sound(saved.data, saved.agents)},
        {"preparations", are_sound(saved.preparations, grid)},
        {"graphs", !saved.graphs || are_sound(*saved.graphs, grid, has_floor)},
        {"edits", are_sound(saved.unseen.cells, grid)}};
    for (const auto& [name, is_valid] : parts) {
        if (!is_valid) {
            return damaged_snapshot(name);
        }
    }
    return {};
}

// So that every agent looks to its footing, and to a goal that it had fallen short of.
UnseenChanges everything(const Grid* grid) {
    if (grid == nullptr) {
        return {{{{}, whole_lattice}}, {}, {}, {}, true, {}};
    }
    return {{}, {}, {}, {}, true, {{{{}, grid->data().cells.box()}}, {}, true}};
}

bool read_memory(Archive<VarintReader>& io, SavedContents& saved) {
    memory_members(io, saved, [&](SavedAgent& one) { agent_memory_members(io, one.agent, one.memory.emplace()); });
    return io.stream().is_all_read();
}

} // namespace

Result<SavedContents> read_contents(const Payloads& payloads, World& world) {
    SavedContents saved{};
    Archive io(VarintReader{ByteReader(payloads.state)}, payloads.format);
    state_members(io, saved);
    if (io.is_too_new()) {
        return Error{
            ErrorCode::invalid_file,
            "the snapshot needs a newer Wend, or is damaged: it has settings or state that this one doesn't know"};
    }
    if (!io.stream().is_all_read()) {
        return damaged_snapshot("contents");
    }
    Archive memory(VarintReader{ByteReader(payloads.memory)}, payloads.format);
    const bool has_memory = memory.stream().in.varint() == memory_revision;
    if (!has_memory) {
        saved.unseen = everything(world.grid());
    } else if (!read_memory(memory, saved)) {
        return damaged_snapshot("agents' plans");
    }
    const Result<> completed = complete(saved, world, has_memory);
    return completed ? Result<SavedContents>(std::move(saved)) : completed.error();
}

} // namespace wend::detail
