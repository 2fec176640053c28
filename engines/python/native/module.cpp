// The native module, with the calls that don't follow from a header alone.
#include "bindings.hpp"
#include "call.hpp"
#include "model/sides.hpp"

namespace wend::python {
namespace {

// The pool must outlive the world.
struct ThreadedWorld {
    Argument<Scheduler> threads;
    std::optional<World> world;
};

Handle make_world(nb::handle ground, nb::handle threads, nb::handle path_budget) {
    CallState state;
    const auto made = std::make_shared<ThreadedWorld>();
    made->threads.take(threads, "threads", state);
    const WorldSettings settings{made->threads.get(), read_as<std::uint64_t>(path_budget, "path_budget")};
    const auto from = [&]<class T>(Argument<const T&> source) {
        source.take(ground, "ground", state);
        run(Pace::releasing, state, [&] { made->world.emplace(source.get(), settings); });
    };
    if (nb::isinstance<nb::bytes>(ground)) {
        const auto snapshot = read_as<std::vector<std::byte>>(ground, "snapshot");
        std::optional<Result<World>> world;
        run(Pace::releasing, state, [&] { world.emplace(World::from_snapshot(snapshot, settings)); });
        if (!world->ok()) {
            raise(world->error());
        }
        made->world.emplace(std::move(**world));
    } else if (nb::isinstance(ground, class_of<Grid>())) {
        from(Argument<const Grid&>{});
    } else if (nb::isinstance(ground, class_of<Surface>())) {
        from(Argument<const Surface&>{});
    } else {
        refuse(ground, "ground", "a Surface or a Grid");
    }
    return {{made, &*made->world}};
}

nb::object grid_of_world(nb::handle self) {
    const Handle world = handle_of<World>(self, "self");
    CallState state;
    state.locks.add(world, false);
    const Grid* grid = nullptr;
    run(Pace::quick, state, [&] { grid = world.get<World>().grid(); });
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): the handle refuses changes.
    return grid != nullptr ? wrap<Grid>({{world.object, const_cast<Grid*>(grid)}, world.lock, true}) : nb::none();
}

// The arrays have a row for each row of cells.
Handle make_grid(nb::handle layout_object, nb::handle cost_array, nb::handle area_array, nb::handle height_array) {
    const auto layout = read_as<GridLayout>(layout_object, "layout");
    const auto costs = items_of<float>(cost_array);
    const auto areas = items_of<Area>(area_array);
    const auto heights = items_of<float>(height_array);
    std::optional<Result<Grid>> grid;
    CallState state;
    run(Pace::releasing, state, [&] {
        grid.emplace(Grid::from_costs(layout, costs));
        for (std::size_t i = 0; grid->ok() && i < std::max(areas.size(), heights.size()); ++i) {
            const auto columns = static_cast<std::size_t>(layout.columns);
            const Cell cell{static_cast<std::int32_t>(i % columns), static_cast<std::int32_t>(i / columns)};
            CellData data = (*grid)->at(cell);
            data.area = areas.empty() ? Area{0} : areas[i];
            data.height = heights.empty() ? 0 : heights[i];
            if (const Result<> set = (*grid)->set(cell, data); !set) {
                grid.emplace(set.error());
            }
        }
    });
    if (!grid->ok()) {
        raise(grid->error());
    }
    return {std::make_shared<Grid>(std::move(**grid))};
}

std::vector<double> costs_of(const Grid& grid) {
    std::vector<double> costs;
    for (std::int32_t y = 0; y < grid.layout().rows; ++y) {
        for (std::int32_t x = 0; x < grid.layout().columns; ++x) {
            const CellData cell = grid.at({x, y});
            costs.push_back(cell.open ? cell.cost : std::numeric_limits<double>::infinity());
        }
    }
    return costs;
}

Result<std::optional<std::vector<std::byte>>> data_of(const World& world, AgentId agent, std::uint32_t key) {
    const auto data = world.agent_data(agent, key);
    if (!data) {
        return data.error();
    }
    return *data ? std::optional(owned((*data)->bytes)) : std::nullopt;
}

Result<Explanation> explain(World& world, double radius, Vec3 start, std::optional<Vec3> end, ExplainOptions options,
                            const std::optional<Triangles>& level) {
    options.level = level ? &*level : nullptr;
    return end ? explain_path(world, radius, start, *end, options) : explain_point(world, radius, start, options);
}

void bind_other_calls(nb::module_& module) {
    module.def("make_world", make_world, nb::arg().none(), nb::arg().none(), nb::arg().none());
    module.def("make_grid", make_grid);
    module.def("World_grid", grid_of_world);
    bind<Pace::releasing>(module, "Grid_costs", {"self"}, costs_of);
    bind<Pace::long_running>(module, "World_explain", {"self", "radius", "start", "end", "options", "level"}, explain);
    bind<Pace::releasing>(module, "World_configure_agent", {"self", "agent", "settings"},
                          [](World& world, AgentId agent, const AgentSettings& settings) {
                              return world.configure_agent(agent, settings);
                          });
    bind<Pace::quick>(module, "World_agent_data", {"self", "agent", "key"}, data_of);
    bind<Pace::quick>(module, "World_set_agent_data", {"self", "agent", "key", "data"},
                      [](World& world, AgentId agent, std::uint32_t key, std::span<const std::byte> bytes) {
                          return world.set_agent_data(agent, key, {.bytes = bytes});
                      });
    bind<Pace::releasing>(module, "needs_both_faces", {"level", "is_double_sided"},
                          [](const Triangles& level, const std::vector<std::byte>& flags) {
                              std::vector<bool> is_double_sided(level.indices.size());
                              for (std::size_t i = 0; i < std::min(flags.size(), is_double_sided.size()); ++i) {
                                  is_double_sided[i] = flags[i] != std::byte{0};
                              }
                              return io::needs_both_faces(level, is_double_sided, Up::y);
                          });
}

} // namespace
} // namespace wend::python

NB_MODULE(_native, module) {
    using namespace wend::python;
    nb::set_leak_warnings(false); // The package's classes are kept to the end on purpose.
    const nb::class_<Handle> handle(module, "Handle");
    module.attr("version") = WEND_VERSION;
    bind_generated_calls(module);
    bind_other_calls(module);
    bind_batches(module);
}
