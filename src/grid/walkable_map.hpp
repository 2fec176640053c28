// The cells on which one kind of unit can stand, and all that is worked out from them and kept up to date.
#pragma once

#include "base/filter.hpp"
#include "base/heap_bytes.hpp"
#include "grid/cell_store.hpp"
#include "grid/islands.hpp"
#include "grid/jump_map.hpp"
#include "grid/prepared.hpp"
#include "settings/copy.hpp"

#include <memory>
#include <mutex>

namespace wend::detail {

/// The part of a Movement that decides a footing.
struct UnitKind {
    std::int32_t size = 1;
    StepRule rule = StepRule::never_cut;
    AreaSet excluded;

    friend bool operator==(const UnitKind&, const UnitKind&) = default;
    static UnitKind of(MovementView movement, const GridLayout& layout);
};

/// What it takes to make a preparation again, just as it is.
struct PreparationRecord {
    SettingsCopy<Movement> movement;
    Vector<Point> changed; ///< Row by row, the cells whose footing has changed since it was made.

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(movement, changed); }
};

class WalkableMap {
public:
    WalkableMap(const CellStore& cells, const UnitKind& kind);

    /// Catches up with edits to the cells in `edited`.
    void update(const CellStore& cells, const Box& edited);
    Preparation prepare(const Stepping& stepping);
    void list_preparations(Vector<PreparationRecord>& records) const;
    /// Keeps only those that are listed as they are.
    void keep_preparations(std::span<const PreparationRecord> records, const GridLayout& layout);
    /// Unless it has one for that stepping.
    void prepare_as_recorded(const PreparationRecord& record);

    [[nodiscard]] const UnitKind& kind() const { return kind_; }
    [[nodiscard]] const BitPlane& open() const { return open_; }
    [[nodiscard]] const GridIslands& islands() const { return islands_; }
    /// Empty for hexagons.
    [[nodiscard]] const JumpMap& jump_map() const { return jump_map_; }
    /// Null if there is none.
    [[nodiscard]] const Prepared* prepared(const Stepping& stepping) const;
    [[nodiscard]] bool is_prepared() const { return !prepared_.empty(); }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(open_, islands_, jump_map_, prepared_); }

private:
    [[nodiscard]] Vector<Point> changes_since(const Prepared& prepared) const {
        return open_.differences(prepared.graph().map().open(), open_.box());
    }

    UnitKind kind_;
    BitPlane open_;
    GridIslands islands_;
    JumpMap jump_map_;
    Vector<Prepared> prepared_;
};

/// The walkable_maps of a grid, each made when it is first asked for.
class WalkableMaps {
public:
    /// Any number of threads may call it at once.
    [[nodiscard]] std::shared_ptr<WalkableMap> of(const CellStore& cells, MovementView movement) const;
    void update(const CellStore& cells, const Box& edited);

    /// In an order that doesn't depend on their use.
    [[nodiscard]] Vector<PreparationRecord> preparations() const;
    /// Leaves just these, whose movements and cells have been checked. Nothing else may use the grid meanwhile.
    void restore_preparations(const CellStore& cells, std::span<const PreparationRecord> records) const;

    [[nodiscard]] std::size_t heap_bytes() const {
        const std::scoped_lock lock(mutex_);
        return heap_bytes_of(kept_);
    }

private:
    mutable std::mutex mutex_;
    mutable Vector<std::shared_ptr<WalkableMap>> kept_; ///< The last used comes first.
};

} // namespace wend::detail
