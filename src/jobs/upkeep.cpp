#include "jobs/upkeep.hpp"

#include "bake/from_grid.hpp"
#include "grid/grid_data.hpp"
#include "grid/grid_graph.hpp"
#include "mesh_api/shared_mesh.hpp"
#include "planner/mesh_graph.hpp"

#include <utility>

namespace wend::detail {
namespace {

// In seconds.
constexpr double between_looks_for_agents = 1;
constexpr double longest_kept_up = 10; // A filter's graph is then mended only when a trip needs it,
constexpr double longest_unused = 120; // and then dropped if there are many.

constexpr std::size_t most_unused = 16;

constexpr std::uint64_t work_of_a_survey = 30;
constexpr std::uint64_t work_of_a_recut = 400;

} // namespace

const Mesh* Upkeep::Account::ground() const { return mesh ? &mesh->data()->mesh : nullptr; }

void Upkeep::Account::take_graph() {
    if (mesh) {
        graph = mesh->data()->graphs->of(record.movement.filter);
    } else {
        graph = grid->graph_for(record.movement);
    }
}

void Upkeep::Account::owe(const Box& box) {
    const auto add = [this](Point cluster) { owed.insert({0, cluster}); };
    if (const Mesh* own = ground()) {
        own->surface->tile_grid.each(box.grown(own->radius + cell_pitches), [&](Index tile) {
            add(cluster_at(own->parameters().tile_box(own->surface->tiles[tile]->at).min, graph->side()));
        });
    } else if (const Box cells = cells_under(grid->cells, box); !cells.empty()) {
        each_cluster(cells.grown(record.movement->size).within(grid->cells.box()), graph->side(), add);
    }
}

Index Upkeep::account_of(const NavMesh& mesh, FilterView filter) {
    const Mesh& own = mesh.data()->mesh;
    FilterCopy plain_form = in_plain_form(filter);
    for (Index number = 0; number < count(accounts_); ++number) {
        if (Account& account = accounts_[number];
            account.ground() == &own && account.record.movement.filter == plain_form) {
            account.record.unused = 0;
            return number;
        }
    }
    Account& account = accounts_.emplace_back(Account{{own.radius}, {}, mesh});
    account.record.floor = own.floor;
    account.record.upright_floor = own.key().upright_floor;
    account.record.movement.filter = std::move(plain_form);
    account.islands = own.islands.without(own, excluded_by(filter));
    spend(filter.excluded.empty() ? 0 : own.info.polygons / 3);
    return count(accounts_) - 1;
}

Index Upkeep::account_of(const GridData& grid, MovementView movement) {
    SettingsCopy<Movement> plain_form = in_plain_form(movement);
    for (Index number = 0; number < count(accounts_); ++number) {
        if (Account& account = accounts_[number];
            account.grid != nullptr && are_same(account.record.movement, plain_form)) {
            account.record.unused = 0;
            return number;
        }
    }
    accounts_.push_back({{0, std::move(plain_form), true}, {}, {}, &grid});
    return count(accounts_) - 1;
}

void Upkeep::open(Account& account) {
    work_ = 0;
    if (account.record.age == GraphRecord::Age::unbuilt) {
        account.record.age = GraphRecord::Age::fresh;
        account.take_graph();
        account.graph->mend_all(scheduler_);
        account.mesh ? account.light.open(*account.mesh->data(), account.record.movement.filter, scheduler_) : void();
    }
}

// True once nothing is owed.
bool Upkeep::pay(Account& account) {
    while (!account.owed.empty() && allowed_ > 0) {
        const auto [level, at] = account.owed.extract(account.owed.begin()).value();
        const SharedTable table = account.graph->mend(level, at);
        const bool is_own = table && (level > 0 || table->is_filtered || account.is_plain());
        spend((level == 0 || table ? work_of_a_survey : 1) + (is_own ? table->work : 0));
        if (level + 1 < CoarseGraph::most_levels) {
            account.owed.insert({level + 1, above(at, 1)});
        }
    }
    if (account.owed.empty()) { // A change may reach a little further than it was reported to.
        account.graph->mend_all();
    }
    return account.owed.empty();
}

bool Upkeep::is_ready(Account& account, bool is_needed) {
    if (account.record.age == GraphRecord::Age::unbuilt && is_needed) {
        account.record.age = GraphRecord::Age::kept;
        account.take_graph();
        account.owe(whole_lattice);
        spend(account.owed.size());
    }
    return account.graph && (is_needed || account.owed.empty()) && pay(account);
}

// NOLINTBEGIN(cppcoreguidelines-pro-type-static-cast-downcast): the core has no RTTI, and each account has one kind.
const MeshGraph* Upkeep::graph_for(const NavMesh& mesh, FilterView filter, bool is_needed) {
    const Index plain = account_of(mesh, {}); // A filter's graph takes tables from that one.
    const Index own = account_of(mesh, filter);
    return is_ready(accounts_[plain], is_needed) && (own == plain || is_ready(accounts_[own], is_needed))
               ? static_cast<const MeshGraph*>(accounts_[own].graph.get())
               : nullptr;
}

const GridGraph* Upkeep::graph_for(const GridData& grid, MovementView movement, bool is_needed) {
    Account& account = accounts_[account_of(grid, movement)];
    return is_ready(account, is_needed) ? static_cast<const GridGraph*>(account.graph.get()) : nullptr;
}
// NOLINTEND(cppcoreguidelines-pro-type-static-cast-downcast)

void Upkeep::begin_change() {
    for (Account& account : accounts_) {
        account.record.age == GraphRecord::Age::kept ? account.light.note_change() : void();
    }
}

void Upkeep::note_change(const Box& box) {
    for (Account& account : accounts_) {
        if (account.record.age == GraphRecord::Age::kept) {
            const std::size_t before = account.owed.size();
            account.owe(box);
            work_ += account.is_plain() && account.mesh ? work_of_a_recut * (account.owed.size() - before) : 0;
        }
    }
}

void Upkeep::catch_up() {
    bool are_plain_ones_ready = true;
    for (Account& account : accounts_) {
        account.record.age = account.graph ? GraphRecord::Age::kept : account.record.age;
        if (account.is_plain() && account.graph) {
            are_plain_ones_ready = pay(account) && are_plain_ones_ready;
        }
    }
    for (Account& account : accounts_) {
        if (are_plain_ones_ready && account.graph && account.record.unused < longest_kept_up) {
            pay(account);
        }
    }
}

void Upkeep::pay_for_light_graphs() {
    for (Account& account : accounts_) {
        if (account.mesh && account.graph && account.owed.empty() && account.record.unused < longest_kept_up) {
            spend(account.light.pay(*account.mesh->data(), account.record.movement.filter, allowed_));
        }
    }
}

// A game that keeps changing its costs would otherwise hold the tables of all the filters of two minutes.
void Upkeep::drop_oldest_of_too_many() {
    const auto unused_for = [](const Account& account) {
        return account.is_plain() && account.mesh ? 0 : account.record.unused;
    };
    const auto is_idle = [&](const Account& account) { return unused_for(account) > longest_kept_up; };
    if (std::cmp_greater(std::count_if(accounts_.begin(), accounts_.end(), is_idle), most_unused)) {
        accounts_.erase(std::max_element(accounts_.begin(), accounts_.end(), [&](const Account& a, const Account& b) {
            return unused_for(a) < unused_for(b);
        }));
    }
}

void Upkeep::age(double seconds, FunctionRef<bool(const Mesh*)> has_agents) {
    Vector<const Mesh*> deserted;
    for (Account& account : accounts_) {
        account.record.unused += seconds;
        account.light.age(seconds);
        if (account.mesh && account.is_plain() && account.record.unused > between_looks_for_agents) {
            has_agents(account.ground()) ? void(account.record.unused = 0) : deserted.push_back(account.ground());
        }
    }
    drop_oldest_of_too_many();
    // A graph is worth keeping for as long as it has agents, since it takes long to make.
    const bool has_many = accounts_.size() > most_unused;
    std::erase_if(accounts_, [&](Account& account) {
        if (account.record.unused > longest_unused && !has_many && has_agents(account.ground())) {
            account.record.unused = longest_kept_up;
        }
        return account.record.unused > longest_unused ||
               std::find(deserted.begin(), deserted.end(), account.ground()) != deserted.end();
    });
}

Vector<GraphRecord> Upkeep::records() const {
    Vector<GraphRecord> records;
    for (const Account& account : accounts_) {
        records.emplace_back(account.record).owed.assign(account.owed.begin(), account.owed.end());
        records.back().light = account.light.record();
    }
    return records;
}

void Upkeep::restore(Vector<GraphRecord> records, const GridData* grid, FunctionRef<NavMesh(MeshKey)> mesh_of) {
    Vector<Account> accounts;
    for (GraphRecord& record : records) {
        const Vector<OwedCluster> owed = std::exchange(record.owed, {});
        Account& account = accounts.emplace_back(Account{std::move(record), {owed.begin(), owed.end()}});
        account.light = LightAccount(account.record.light);
        if (account.record.is_for_cells) {
            account.grid = grid;
        } else {
            const Mesh& mesh =
                account.mesh
                    .emplace(mesh_of({account.record.radius, account.record.floor, account.record.upright_floor}))
                    .data()
                    ->mesh;
            account.islands = mesh.islands.without(mesh, excluded_by(account.record.movement.filter));
            account.light.catch_up(*account.mesh->data(), account.record.movement.filter, scheduler_);
        }
        if (account.record.age != GraphRecord::Age::unbuilt) {
            account.take_graph();
            account.graph->mend_all(scheduler_);
        }
    }
    accounts_ = std::move(accounts);
}

} // namespace wend::detail
