#include "game.hpp"

#include "support/draws.hpp"
#include "support/vectors.hpp"

#include <algorithm>

namespace wend::test {
namespace {

Arena random_arena(Random& random, std::size_t agents, std::span<const NamedLevel> levels) {
    const bool has_heights = !levels.empty() && levels.front().surface.heights().size() > 1;
    switch (has_heights ? 3 : draw_index(random, 6)) {
    case 0:
        return random_tile_dungeon(random, agents);
    case 1:
        return random_labyrinth(random, agents);
    case 2:
        return random_dungeon(random, agents, Crossings::links);
    case 3:
        if (!levels.empty()) {
            const NamedLevel& level = draw_from(random, levels);
            return random_part(random, level.name, level.surface);
        }
        [[fallthrough]];
    default:
        return random_dungeon(random, agents, Crossings::none);
    }
}

class Game {
public:
    Game(Random& random, const Arena& arena, std::size_t agents, const GameSetup& setup)
        : random_(&random), arena_(&arena), world_(arena.surface), platforms_(arena.furnish(world_)),
          floor_(cut_floor()), doors_(arena.doors.size()), members_(spawn(agents, setup.has_vehicles)),
          referee_(arena, members_) {
        for (std::size_t i = draw_index(random, 3) == 0 ? 1 + draw_index(random, 3) : 0; i > 0; --i) {
            meeting_places_.push_back(draw_place());
        }
        for (std::size_t i = 0; i < ids_.size(); ++i) {
            const bool stays_idle = i >= 2 && random.fraction() < 0.1;
            next_order_.push_back(stays_idle ? never : draw(random, 0, 1));
        }
        finish_at_.assign(ids_.size(), never);
        setup.has_groups ? form_groups() : void();
    }

    Verdict play(const std::function<void(World&)>& after_step) {
        const double tick = 1.0 / draw_from(*random_, std::array{20, 30, 30, 60});
        const double last_order = draw(*random_, 5, 45);
        constexpr double longest_lull = 400; // Hundreds in a maze take an hour, so it goes on while trips still end.

        const double changes_of_mind = draw_from(*random_, std::array{0.0, 0.03, 0.15}); // For each agent and second.
        std::vector<AgentTransform> transforms;
        while (world_.time() < std::max(last_order, referee_.last_ending()) + longest_lull &&
               (world_.time() < last_order + 1 || referee_.seconds_at_rest() < 12)) {
            arena_->move_platforms(world_, platforms_, world_.time() + tick);
            if (world_.time() < last_order) {
                give_orders(changes_of_mind * tick);
            }
            work_doors(world_.time() < last_order, tick);
            finish_links();
            (void)world_.step(tick);
            world_.read_transforms(transforms);
            note_places();
            referee_.watch(world_.time(), transforms, world_.events());
            note_events();
            if (after_step) {
                after_step(world_);
            }
        }
        return referee_.finish();
    }

    [[nodiscard]] std::size_t agents() const { return ids_.size(); }

private:
    struct Company {
        GroupId id;
        std::size_t first;
        std::size_t end;
    };

    static constexpr double never = std::numeric_limits<double>::infinity();

    NavMesh cut_floor() {
        World plain(arena_->surface);
        arena_->furnish(plain);
        return *plain_.emplace(std::move(plain)).mesh(arena_->widest, arena_->surface.heights().back());
    }

    // Floor is drawn by area, and a corridor has little, so half the places are drawn along a path instead.
    Vec3 draw_place() {
        const auto anywhere = [&] {
            return floor_.random_point(arena_->centre, 0, arena_->reach, *random_)
                ->value_or(MeshPoint{arena_->centre})
                .position;
        };
        const Vec3 place = anywhere();
        if (random_->fraction() < 0.6) {
            return place;
        }
        const Path path = *floor_.find_path(place, anywhere(), {.follow_ground = true});
        const std::size_t leg = draw_index(*random_, path.points.size() - 1);
        const auto on_path = *floor_.nearest(between(path.points[leg], path.points[leg + 1], random_->fraction()));
        const bool is_ashore = on_path && plain_->pin(on_path->position)->platform == PlatformId{};
        return is_ashore && *floor_.connected(place, on_path->position) ? on_path->position : place;
    }

    std::vector<AgentSettings> spawn(std::size_t agents, bool has_vehicles) {
        Random& random = *random_;
        const bool has_sizes = random.fraction() < 0.5;
        const bool has_speeds = random.fraction() < 0.5;
        const bool has_priorities = random.fraction() < 0.3;
        const std::vector<double> heights = arena_->surface.heights();
        const bool shows_links = random.fraction() < 0.2;
        std::vector<AgentSettings> members;
        for (std::size_t tries = 0; members.size() < agents && tries < 20 * agents; ++tries) {
            AgentSettings settings{.position = draw_place(), .radius = arena_->widest, .crosses_links = !shows_links};
            settings.radius = arena_->widest * (has_sizes ? draw_from(random, std::array{0.4, 0.7, 1.0}) : 1);
            settings.speed = has_speeds ? draw(random, 1.5, 6) : 3.5;
            settings.priority = has_priorities ? static_cast<int>(draw_index(random, 3)) : 0;
            settings.stopping_distance = random.fraction() < 0.1 ? 1 : 0;
            if (has_vehicles && random.fraction() < 0.2) {
                settings.min_turn_radius = draw(random, 1, 4) * arena_->widest;
                settings.yaw = draw(random, 0, 360);
            }
            if (heights.size() > 1) {
                settings.height = draw_from(random, heights);
                settings.crouch_height = random.fraction() < 0.2 ? std::optional{heights.front()} : std::nullopt;
            }
            if (std::ranges::all_of(members, [&](const AgentSettings& other) {
                    return plan_distance(other.position, settings.position) >
                               other.radius.value_or(0) + settings.radius.value_or(0) ||
                           std::abs(other.position.y - settings.position.y) > 2;
                })) {
                ids_.push_back(*world_.add_agent(members.emplace_back(settings)));
            }
        }
        return members;
    }

    void form_groups() {
        for (std::size_t first = 0; first + 2 <= ids_.size() && first < ids_.size() * 4 / 5;) {
            const std::size_t size = 2 + draw_index(*random_, ids_.size() - first - 1);
            const GroupSettings settings{.formation = static_cast<Formation>(1 + draw_index(*random_, 4)),
                                         .keeps_pace = random_->fraction() < 0.5};
            companies_.push_back(
                {*world_.add_group(std::span{ids_}.subspan(first, size), settings), first, first + size});
            first += size;
        }
    }

    void order_groups(double chance_of_a_change) {
        for (const auto [id, first, end] : companies_) {
            if (random_->fraction() < (world_.group(id)->marching > 0 ? chance_of_a_change : 0.05)) {
                (void)world_.send_group(id, draw_place());
                for (std::size_t i = first; i < end; ++i) {
                    referee_.note_order(i, world_.group(id)->destination.value_or(Vec3{}));
                }
            }
        }
    }

    // A member's place is the group's to choose, so the referee is told of it.
    void note_places() {
        for (const auto [id, first, end] : companies_) {
            for (std::size_t i = first; i < end; ++i) {
                if (const std::optional<Vec3> place = world_.agent(ids_[i])->destination) {
                    referee_.note_place(i, *place);
                }
            }
        }
    }

    void give_orders(double chance_of_a_change) {
        order_groups(chance_of_a_change);
        for (std::size_t i = companies_.empty() ? 0 : companies_.back().end; i < ids_.size(); ++i) {
            const bool is_due =
                referee_.is_on_trip(i) ? random_->fraction() < chance_of_a_change : world_.time() >= next_order_[i];
            if (is_due) {
                const bool meets = !meeting_places_.empty() && random_->fraction() < 0.7;
                const Vec3 destination = meets ? draw_from(*random_, meeting_places_) : draw_place();
                (void)world_.set_destination(ids_[i], destination);
                referee_.note_order(i, destination);
                next_order_[i] = world_.time() + 5;
            }
        }
    }

    void work_doors(bool may_shut, double tick) {
        for (std::size_t door = 0; door < doors_.size(); ++door) {
            const bool is_shut = doors_[door] != ObstacleId{};
            if (may_shut ? random_->fraction() < tick / (is_shut ? 6 : 12) : is_shut) {
                if (is_shut) {
                    (void)world_.remove_obstacle(std::exchange(doors_[door], {}));
                } else {
                    doors_[door] = *world_.add_obstacle(arena_->doors[door]);
                }
                referee_.note_door(door, !is_shut);
            }
        }
    }

    void finish_links() {
        for (std::size_t i = 0; i < ids_.size(); ++i) {
            if (world_.time() >= finish_at_[i]) {
                (void)world_.finish_link(ids_[i]);
                finish_at_[i] = never;
            }
        }
    }

    void note_events() {
        for (const Event& event : world_.events()) {
            const auto i = static_cast<std::size_t>(std::ranges::find(ids_, event.agent) - ids_.begin());
            if (event.kind == EventKind::entered_link && !members_[i].crosses_links) {
                finish_at_[i] = world_.time() + draw(*random_, 0.1, 1.5);
            } else if (event.kind == EventKind::arrived || event.kind == EventKind::stopped_short ||
                       event.kind == EventKind::blocked) {
                next_order_[i] = world_.time() + (random_->fraction() < 0.5 ? 0 : draw(*random_, 0, 6));
            }
        }
    }

    Random* random_;
    const Arena* arena_;
    World world_;
    std::vector<PlatformId> platforms_;
    std::optional<World> plain_; ///< With no door ever shut.
    NavMesh floor_;
    std::vector<ObstacleId> doors_;
    std::vector<AgentId> ids_;
    std::vector<AgentSettings> members_;
    Referee referee_;
    std::vector<Company> companies_;
    std::vector<Vec3> meeting_places_;
    std::vector<double> next_order_;
    std::vector<double> finish_at_;
};

} // namespace

GameResult play_game(const GameSetup& setup) {
    Random random{setup.seed};
    // Most games are small, since those show faults as well and cost far less.
    const double size = random.fraction() * random.fraction();
    const auto wanted = static_cast<std::size_t>(
        2.5 * std::pow(static_cast<double>(setup.most_agents) / 2.5, std::min(1.0, 1.15 * std::pow(size, 0.8))));
    const Arena arena = setup.has_platforms ? random_dungeon(random, wanted, Crossings::platforms)
                                            : random_arena(random, wanted, setup.levels);
    Game game(random, arena, std::min(wanted, std::max<std::size_t>(arena.room, 2)), setup);
    return {arena.kind, game.agents(), game.play(setup.after_step)};
}

} // namespace wend::test
