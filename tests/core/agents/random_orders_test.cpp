// Random orders to agents of both kinds, in a world that keeps changing.
#include "stage.hpp"

namespace wend::test {
namespace {

constexpr int side = 24;

bool is_finite(Vec3 vector) { return std::isfinite(length(vector)); }

/// What an agent's events say of it.
struct Ledger {
    AgentId id;
    bool is_on_link = false;
    bool was_on_trip = false; ///< Before the step.
    int open_trips = 0;       ///< Those that it has been seen to start, less those that an event has ended.
    bool may_set_off = false; ///< It has been sent somewhere, so it may start a trip by itself.
};

class RandomOrders {
public:
    explicit RandomOrders(Random& random) : random_(random) {
        for (int i = 0; i < 14; ++i) {
            add_agent();
        }
    }

    void play_a_step() {
        while (one_in(random_, 2)) {
            give_order(ledgers_[draw_index(random_, ledgers_.size())]);
        }
        if (one_in(random_, 6)) {
            change_world();
        }
        step(draw_from(random_, std::array{tick, tick, tick, 1.0 / 144, 0.0, 0.05, 0.4}));
    }

    /// Left in peace, every trip ends.
    void play_out() {
        for (Ledger& ledger : ledgers_) {
            const bool was_on_trip = is_on_trip(ledger);
            must(stage_.pause_agent(ledger.id, false));
            stage_.reconfigure(ledger.id, [](AgentSettings& settings) { settings.crosses_links = true; });
            if (const std::optional<Vec3> destination = stage_.status(ledger.id).destination) {
                must(stage_.set_destination(ledger.id, *destination)); // Those who follow each other may never rest.
            }
            ledger.open_trips += !was_on_trip && is_on_trip(ledger) ? 1 : 0;
        }
        const auto is_open = [](const Ledger& ledger) { return ledger.open_trips > 0; };
        for (int i = 0; i < 2000 && !testing::Test::HasFailure() && (i == 0 || std::ranges::any_of(ledgers_, is_open));
             ++i) {
            step(0.1);
        }
        for (const Ledger& ledger : ledgers_) {
            EXPECT_FALSE(is_open(ledger)) << story_of(ledger);
        }
    }

private:
    Vec3 draw_place() { return lift(draw_point(random_, -1, side + 1)); }

    AgentSettings draw_settings() {
        return {.position = draw_place(),
                .radius = draw_from(random_, std::array{0.0, 0.25, 0.4, 0.4, 0.75}),
                .speed = draw(random_, 2, 8),
                .acceleration = draw(random_, 4, 30),
                .stopping_distance = one_in(random_, 4) ? draw(random_, 0, 2) : 0,
                .cell_movement = one_in(random_, 4) ? std::optional{Movement{}} : std::nullopt,
                .filter = one_in(random_, 4) ? Filter{.excluded = {1}} : Filter{},
                .brakes = !one_in(random_, 4),
                .priority = draw_between(random_, 0, 2) / 2,
                .avoids = !one_in(random_, 8),
                .crosses_links = !one_in(random_, 4)};
    }

    void add_agent() {
        for (Result<AgentId> id = stage_.add_agent(draw_settings());; id = stage_.add_agent(draw_settings())) {
            if (id) {
                ledgers_.push_back({*id});
                return;
            }
        }
    }

    /// It may be refused, as for an agent on a link.
    Result<> send(const Ledger& ledger) {
        const AgentStatus status = stage_.status(ledger.id);
        switch (draw_index(random_, 6)) {
        case 0:
            return stage_.follow(ledger.id, draw_from(random_, ledgers_).id);
        case 1:
            return stage_.set_path(ledger.id, must(mesh_of(ledger).find_path(status.position, draw_place())));
        case 2:
            return stage_.set_destination(ledger.id, status.destination.value_or(status.position) +
                                                         lift(draw_point(random_, -0.3, 0.3)));
        default:
            return stage_.set_destination(ledger.id, draw_place());
        }
    }

    Result<> meddle(const Ledger& ledger) {
        switch (draw_index(random_, 6)) {
        case 0:
            return stage_.pause_agent(ledger.id, one_in(random_, 3));
        case 1:
            return stage_.nudge_agent(ledger.id, lift(draw_point(random_, -3, 3)));
        case 2:
            return stage_.drive(ledger.id, lift(draw_point(random_, -9, 9)));
        case 3:
            return stage_.face(ledger.id, lift(draw_point(random_, -1, 1)));
        case 4:
            return stage_.configure_agent(ledger.id, draw_settings());
        default:
            return stage_.finish_link(ledger.id);
        }
    }

    void give_order(Ledger& ledger) {
        const bool was_on_trip = is_on_trip(ledger);
        if (one_in(random_, 2)) {
            const bool is_sent = static_cast<bool>(send(ledger));
            ledger.may_set_off = ledger.may_set_off || is_sent;
        } else if (!one_in(random_, 4)) {
            std::ignore = meddle(ledger);
        } else if (one_in(random_, 4)) {
            must(stage_.remove_agent(ledger.id));
            removed_.push_back(std::exchange(ledger, ledgers_.back()));
            ledgers_.pop_back();
            add_agent();
            return;
        } else if (one_in(random_, 2) ? stage_.clear_path(ledger.id) : stage_.warp(ledger.id, draw_place())) {
            ledger.may_set_off = false;
        }
        ledger.open_trips += !was_on_trip && is_on_trip(ledger) ? 1 : 0;
    }

    void change_world() {
        if (undo_.size() > draw_index(random_, 24)) {
            std::swap(undo_[draw_index(random_, undo_.size())], undo_.back());
            must(undo_.back()());
            undo_.pop_back();
        } else if (one_in(random_, 4)) {
            const Cell first = draw_cell(random_, stage_.grid()->layout());
            const Cell last =
                stage_.grid()->clamped({first.x + draw_between(random_, 0, 1), first.y + draw_between(random_, 0, 9)});
            must(stage_.fill_cells(first, last, {.open = one_in(random_, 3), .area = 1}));
            undo_.emplace_back([=, this] { return stage_.fill_cells(first, last, {}); });
        } else if (one_in(random_, 2)) {
            ObstacleSettings settings = random_obstacle(random_, side);
            settings.carve = one_in(random_, 2);
            const ObstacleId id = must(stage_.add_obstacle(settings));
            undo_.emplace_back([id, this] { return stage_.remove_obstacle(id); });
        } else {
            const LinkId id = must(stage_.add_link({.from = draw_place(),
                                                    .to = draw_place(),
                                                    .two_way = one_in(random_, 2),
                                                    .cost = draw_from(random_, std::array{0.0, 2.0, 6.0}),
                                                    .one_at_a_time = one_in(random_, 2)}));
            undo_.emplace_back([id, this] { return stage_.remove_link(id); });
        }
    }

    void step(double seconds) {
        for (Ledger& ledger : ledgers_) {
            ledger.was_on_trip = is_on_trip(ledger);
        }
        must(stage_.step(seconds));
        for (Ledger& ledger : removed_) {
            enter_events(ledger);
            EXPECT_TRUE(ledger.open_trips == 0 && !ledger.is_on_link);
        }
        removed_.clear();
        for (Ledger& ledger : ledgers_) {
            enter_events(ledger);
            balance(ledger);
            check_status(ledger);
        }
    }

    void enter_events(Ledger& ledger) const {
        for (const Event& event : stage_.events()) {
            if (event.agent == ledger.id &&
                (event.kind == EventKind::entered_link || event.kind == EventKind::left_link)) {
                EXPECT_NE(std::exchange(ledger.is_on_link, event.kind == EventKind::entered_link),
                          event.kind == EventKind::entered_link);
            } else if (event.agent == ledger.id && event.kind != EventKind::displaced) {
                --ledger.open_trips;
            }
        }
    }

    /// One that was at rest may have set off by itself in the step.
    void balance(Ledger& ledger) const {
        const int lasting = is_on_trip(ledger) ? 1 : 0;
        const int unseen = lasting - std::exchange(ledger.open_trips, lasting);
        EXPECT_TRUE(unseen == 0 || (unseen == 1 && ledger.may_set_off && !ledger.was_on_trip))
            << unseen << story_of(ledger);
    }

    void check_status(const Ledger& ledger) {
        const AgentStatus status = stage_.status(ledger.id);
        EXPECT_EQ(ledger.is_on_link, status.state == AgentState::on_link) << story_of(ledger);
        EXPECT_TRUE(is_finite(status.position) && is_finite(status.velocity) && is_finite(status.desired_velocity) &&
                    std::abs(length(status.facing) - 1) < 1e-9 && status.walked >= 0 &&
                    status.remaining_distance.value_or(0) >= 0)
            << story_of(ledger);
        if (must(stage_.agent_settings(ledger.id)).cell_movement) {
            EXPECT_TRUE(stage_.grid()->at(must(stage_.grid()->cell_at(status.position))).open) << story_of(ledger);
        } else if (!ledger.is_on_link) {
            EXPECT_TRUE(stage_.is_on(mesh_of(ledger), ledger.id)) << story_of(ledger);
        }
    }

    NavMesh mesh_of(const Ledger& ledger) {
        return must(stage_.mesh(present(must(stage_.agent_settings(ledger.id)).radius)));
    }

    [[nodiscard]] bool is_on_trip(const Ledger& ledger) const {
        const AgentStatus status = stage_.status(ledger.id);
        return status.destination && (status.state == AgentState::planning || status.state == AgentState::moving ||
                                      status.state == AgentState::on_link);
    }

    [[nodiscard]] std::string story_of(const Ledger& ledger) const {
        const AgentStatus status = stage_.status(ledger.id);
        return describe("agent", ledger.id.value, "is", status.state, "at", status.position, "for",
                        status.destination.value_or(Vec3{}), "at", stage_.time(), "s");
    }

    Random& random_;
    Stage stage_{
        World{must(Grid::filled({.columns = side, .rows = side})), {.path_budget = one_in(random_, 3) ? 30U : 0U}}};
    std::vector<Ledger> ledgers_;
    std::vector<Ledger> removed_; ///< Since the last step.
    std::vector<std::function<Result<>()>> undo_;
};

TEST(RandomAgentOrders, KeepEveryPromise) {
    for_each_seed(8, [](Random& random) {
        RandomOrders orders{random};
        for (int step = 0; step < 500 && !HasFailure(); ++step) {
            orders.play_a_step();
        }
        orders.play_out();
    });
}

} // namespace
} // namespace wend::test
