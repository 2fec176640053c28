// Keeps a world's coarse graphs up to date, within its budget.
//
// The work done decides the step in which a path is ready, so it mustn't depend on what a cache happens to hold. A
// graph is such a cache: the game's own queries mend it too, and a restore makes it anew. So each graph has an account
// of the clusters that are owed, which follows from the world's edits alone and is in its snapshot. The world pays for
// each of them what its table took, whether or not that had to be made again, and uses the graph only once none is
// owed.
#pragma once

#include "base/filter.hpp"
#include "base/function_ref.hpp"
#include "base/index.hpp"
#include "base/ordered.hpp"
#include "geometry/box.hpp"
#include "jobs/light_account.hpp"
#include "settings/copy.hpp"

#include <wend/navmesh.hpp>

#include <tuple>

namespace wend::detail {

class CoarseGraph;
class GridGraph;
class Islands;
class MeshGraph;
struct GridData;
struct Mesh;
struct MeshKey;

struct OwedCluster {
    Index level = 0;
    Point at;

    friend bool operator<(const OwedCluster& a, const OwedCluster& b) {
        return std::tie(a.level, a.at.x, a.at.y) < std::tie(b.level, b.at.x, b.at.y);
    }
};

/// An account as plain values.
struct GraphRecord {
    enum class Age : std::uint8_t {
        unbuilt, ///< No trip has needed the graph yet.
        fresh,   ///< It was made outside a step, with all the changes that the next will report.
        kept,
    };

    std::int32_t radius = 0;           ///< Of its mesh.
    SettingsCopy<Movement> movement{}; ///< In its plain form. On a mesh, only the filter counts.
    bool is_for_cells = false;
    Age age = Age::unbuilt;
    double unused = 0; ///< In seconds.
    Vector<OwedCluster> owed{};
    Index floor = 0; ///< Of its mesh, as is the next.
    Index upright_floor = none;
    LightRecord light{};

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(movement, owed); }
};

class Upkeep {
public:
    explicit Upkeep(const Scheduler& scheduler) : scheduler_(scheduler) {}

    /// Outside a step: makes the graph, unless it keeps that already. A filter's needs the one for no filter.
    void open(const NavMesh& mesh, FilterView filter) { open(accounts_[account_of(mesh, filter)]); }
    void open(const GridData& grid, MovementView movement) { open(accounts_[account_of(grid, movement)]); }

    /// The graph if it is up to date, or else null. If it `is_needed`, it works on it for as long as it is allowed to.
    const MeshGraph* graph_for(const NavMesh& mesh, FilterView filter, bool is_needed);
    const GridGraph* graph_for(const GridData& grid, MovementView movement, bool is_needed);
    /// Null unless the filter's light graph is paid for.
    PreparedMesh* prepared_for(const NavMesh& mesh, FilterView filter) {
        return accounts_[account_of(mesh, filter)].light.prepared();
    }
    /// For any change to the ground, before its boxes.
    void begin_change();
    /// The box is on the surface's lattice. Its work is about that of the recut.
    void note_change(const Box& box);
    /// Lets go of the graphs that have been of no use for a while. `has_agents` is asked only now and then, with
    /// null for cells.
    void age(double seconds, FunctionRef<bool(const Mesh*)> has_agents);

    /// Replaces what is left of the last allowance.
    void allow(std::uint64_t work) { allowed_ = work; }
    void allow_at_most(std::uint64_t work) { allowed_ = std::min(allowed_, work); }
    /// Works on the graphs that are in use.
    void catch_up();
    /// The same for the light graphs of filters that far trips have used.
    void pay_for_light_graphs();
    std::uint64_t take_work() { return std::exchange(work_, 0); }

    [[nodiscard]] Vector<GraphRecord> records() const;
    /// The records have been checked.
    void restore(Vector<GraphRecord> records, const GridData* grid, FunctionRef<NavMesh(MeshKey)> mesh_of);

    /// The graphs are their meshes'.
    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(accounts_); }

private:
    struct Account {
        GraphRecord record; ///< Its `owed` and `light` are below.
        Set<OwedCluster> owed;
        std::optional<NavMesh> mesh{};
        const GridData* grid = nullptr;
        std::shared_ptr<CoarseGraph> graph{};
        std::shared_ptr<const Islands> islands{}; ///< So that the mesh keeps them.
        LightAccount light{};

        [[nodiscard]] bool is_plain() const { return grid != nullptr || record.movement.filter == FilterCopy{}; }
        [[nodiscard]] const Mesh* ground() const;
        void take_graph();
        void owe(const Box& box);
        [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(record, owed); }
    };

    Index account_of(const NavMesh& mesh, FilterView filter);
    Index account_of(const GridData& grid, MovementView movement);
    void open(Account& account);
    bool is_ready(Account& account, bool is_needed);
    bool pay(Account& account);
    void drop_oldest_of_too_many();
    void spend(std::uint64_t work) {
        work_ += work;
        allowed_ -= allowed_ == never ? 0 : std::min(allowed_, work);
    }

    Scheduler scheduler_;
    Vector<Account> accounts_;
    std::uint64_t allowed_ = 0;
    std::uint64_t work_ = 0;
};

} // namespace wend::detail
