#include "world/agent_setup.hpp"

#include "crowd/cell_navigator.hpp"
#include "crowd/mesh_navigator.hpp"
#include "navmesh/cut.hpp"
#include "world/crouching.hpp"
#include "world/world_state.hpp"

#include <wend/grid_bake.hpp>

#include <numbers>

namespace wend::detail {
namespace {

AgentSettings with_defaults(const World& world, const Parameters& kind, AgentSettings settings) {
    fill_defaults(world, kind, settings);
    return settings;
}

double to_crowd_units(double number, Unit unit, const Parameters& parameters) {
    switch (unit) {
    case Unit::horizontal_length:
    case Unit::speed:
    case Unit::acceleration:
        return parameters.to_pitches(number);
    case Unit::degrees:
    case Unit::degrees_per_second:
        return number * (std::numbers::pi / 180);
    default:
        return number;
    }
}

struct NewNavigator {
    std::unique_ptr<Navigator> navigator;
    const Mesh* mesh = nullptr;
};

Result<NewNavigator> make_navigator(World& world, const Parameters& parameters,
                                    const SettingsCopy<AgentSettings>& settings) {
    const Grid* grid = world.grid();
    if (const std::optional<Movement>& movement = settings->cell_movement) {
        if (auto checked = grid != nullptr ? check_movement(*movement, grid->layout()) : no_grid(); !checked) {
            return checked.error();
        }
        return NewNavigator{std::make_unique<CellNavigator>(*grid, settings, world.surface().info().height)};
    }
    const Result<std::int32_t> radius =
        round_radius(with_defaults(world, parameters, settings.values).radius.value_or(0), parameters);
    if (!radius) {
        return radius.error();
    }
    const NavMesh mesh = world.state().ground.mesh_of(mesh_key_of(*radius, settings.values, parameters));
    return NewNavigator{std::make_unique<MeshNavigator>(mesh, grid, walking_filter(settings, parameters)),
                        &mesh.data()->mesh};
}

bool needs_new_navigator(const Agent& agent, const SettingsCopy<AgentSettings>& settings, double radius,
                         const Parameters& parameters) {
    return !agent.settings || agent.settings->values.cell_movement != settings->cell_movement ||
           agent.settings->movement_filter != settings.movement_filter ||
           (!settings->cell_movement &&
            (agent.params.radius != radius ||
             agent.mesh->key() != mesh_key_of(agent.mesh->radius, settings.values, parameters)));
}

} // namespace

void fill_defaults(const World& world, const Parameters& kind, AgentSettings& settings) {
    if (const Grid* grid = world.grid(); grid != nullptr && !settings.radius) {
        settings.radius = default_radius(grid->layout());
    }
    settings.height = settings.height.value_or(kind.height);
    fill_fallbacks(settings, kind.unit);
}

PathOptions path_options_of(const AgentSettings& settings) {
    // A vehicle needs some slack to hold its line.
    return {.quick = !settings.exact_paths,
            .clearance = std::max(settings.clearance, settings.min_turn_radius / 16),
            .corner_radius = std::max(settings.corner_radius, 1.1 * settings.min_turn_radius)};
}

Result<AgentParameters> resolve_parameters(const World& world, const Parameters& kind,
                                           const SettingsCopy<AgentSettings>& settings) {
    AgentSettings filled = with_defaults(world, kind, settings.values);
    Result<> checked = check_settings(filled, kind.cell);
    checked = checked ? settings.check_filters() : checked;
    const Result<Index> floor = checked ? floor_for(filled.height.value_or(0), kind) : checked.error();
    if (checked = floor ? check_crouching(settings, kind) : floor.error(); !checked) {
        return checked.error();
    }
    filled.height = std::min(filled.height.value_or(0), parameters_of_floor(kind, *floor).height);
    if (filled.min_turn_radius > 0 && filled.cell_movement) {
        return Error{ErrorCode::invalid_argument,
                     "an agent that is bound to cells turns on the spot, so it can't have a min_turn_radius",
                     {"min_turn_radius", "cell_movement"}};
    }
    filled.reverse_speed = filled.reverse_speed.value_or(filled.speed.value_or(0) / 2);
    const double metres = std::max(filled.radius.value_or(0) * kind.unit, 0.05);
    filled.mass = filled.mass.value_or(320 * metres * metres);
    AgentParameters params;
    fill_twin(filled, params, [&](double number, Unit unit) { return to_crowd_units(number, unit, kind); });
    return params;
}

Result<bool> apply_settings(World& world, SettingsCopy<AgentSettings> settings, Agent& agent) {
    const Result<Parameters> kind = world.state().ground.parameters_of(settings->kind);
    const auto params = kind ? resolve_parameters(world, *kind, settings) : kind.error();
    if (!params) {
        return params.error();
    }
    const bool is_new = needs_new_navigator(agent, settings, params->radius, *kind);
    if (is_new) {
        if (agent.is_on_link) {
            return Error{ErrorCode::wrong_state,
                         "the agent is on a link, so its radius, height, kind and cell_movement must stay"};
        }
        auto made = make_navigator(world, *kind, settings);
        const auto position = made ? made->navigator->place(agent.position) : made.error();
        if (!position) {
            return position.error();
        }
        agent.navigator = std::move(made->navigator);
        agent.mesh = made->mesh;
        agent.position = *position;
    }
    agent.navigator->set_options(path_options_of(settings.values));
    agent.navigator->prepare_tables(world.state().jobs.upkeep(), is_new && world.time() == 0);
    const double old_turn_radius = std::exchange(agent.params, *params).min_turn_radius;
    if (is_new || !params->is_vehicle() || params->min_turn_radius != old_turn_radius) {
        agent.manoeuvre.reset();
    }
    agent.excluded = excluded_by(walking_filter(settings, *kind));
    if (!agent.settings) {
        agent.settings = make_owned<SettingsCopy<AgentSettings>>();
    }
    *agent.settings = std::move(settings);
    return is_new;
}

} // namespace wend::detail
