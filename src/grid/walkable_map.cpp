#include "grid/walkable_map.hpp"

#include "base/sort.hpp"

#include <tuple>

namespace wend::detail {
namespace {

constexpr std::ptrdiff_t most_unprepared = 16;

// Where the unit can stand within `box`, counted from the box's lowest cell.
BitPlane find_walkable_cells(const CellStore& cells, const UnitKind& kind, const Box& box) {
    const Box covered = Box{box.min, box.max + Point{kind.size - 1, kind.size - 1}}.within(cells.box());
    BitPlane open(covered.size() + Point{1, 1});
    const bool excludes = kind.excluded.any();
    BitPlane::each_word(covered, [&](Point first, std::uint64_t mask) {
        std::uint64_t bits = cells.open().word(cells.open().bit_of(first)) & mask;
        each_bit(excludes ? bits : 0, [&](int i) {
            bits ^= std::uint64_t{kind.excluded[cells.area(first + Point{i, 0})] ? 1U : 0U} << static_cast<unsigned>(i);
        });
        open.flip(open.bit_of(first - box.min), bits);
    });
    for (std::int32_t grown = 1; grown < kind.size; ++grown) {
        open.keep_where_followed(open.offset_of({1, 0}));
        open.keep_where_followed(open.offset_of({0, 1}));
    }
    return open;
}

SettingsCopy<Movement> movement_of(const UnitKind& kind, const Stepping& stepping) {
    Movement movement{.size = kind.size};
    if (stepping.rule == StepRule::four) {
        movement.neighbours = Neighbours::four;
    } else {
        movement.corner_cutting = static_cast<CornerCutting>(static_cast<int>(stepping.rule) - 1);
        movement.diagonal_cost = Stepping::of(movement) == stepping ? DiagonalCost::exact : DiagonalCost::rounded;
    }
    SettingsCopy<Movement> copy(movement);
    for (std::size_t area = 0; area < kind.excluded.size(); ++area) {
        if (kind.excluded[area]) {
            copy.filter.excluded.push_back(static_cast<Area>(area));
        }
    }
    return copy;
}

} // namespace

UnitKind UnitKind::of(MovementView movement, const GridLayout& layout) {
    UnitKind kind;
    kind.size = movement->size;
    if (layout.shape == CellShape::square) {
        kind.rule = Stepping::of(*movement.values).rule;
    }
    kind.excluded = excluded_by(movement.filter);
    return kind;
}

WalkableMap::WalkableMap(const CellStore& cells, const UnitKind& kind)
    : kind_(kind), open_(find_walkable_cells(cells, kind, cells.box())),
      islands_(open_, cells.tessellation(), kind.rule == StepRule::always_cut),
      jump_map_(cells.tessellation().is_hex() ? JumpMap() : JumpMap(open_, kind.rule)) {}

void WalkableMap::update(const CellStore& cells, const Box& edited) {
    const Box affected = Box{edited.min - Point{kind_.size - 1, kind_.size - 1}, edited.max}.within(cells.box());
    const BitPlane now = find_walkable_cells(cells, kind_, affected);
    Box changed;
    each_cell(affected, [&](Point cell) {
        if (const bool is_open = now.at(cell - affected.min); is_open != open_.at(cell)) {
            open_.set(cell, is_open);
            changed.add(cell);
            for (auto prepared = prepared_.begin(); prepared != prepared_.end();) {
                prepared = prepared->note_change(cell, is_open) ? prepared + 1 : prepared_.erase(prepared);
            }
        }
    });
    if (!changed.empty()) {
        islands_.update(open_, changed);
        if (!cells.tessellation().is_hex()) {
            jump_map_.update(open_, changed);
        }
    }
}

Preparation WalkableMap::prepare(const Stepping& stepping) {
    if (const PreparedGrid* present = prepared(stepping); present != nullptr && present->is_fresh()) {
        return present->summary();
    }
    std::erase_if(prepared_, [&](const PreparedGrid& old) { return old.graph().stepping() == stepping; });
    std::optional<PreparedGrid> made = PreparedGrid::make(open_, stepping);
    return made ? prepared_.emplace_back(std::move(*made)).summary() : Preparation{};
}

const PreparedGrid* WalkableMap::prepared(const Stepping& stepping) const {
    const auto found = std::find_if(prepared_.begin(), prepared_.end(), [&](const PreparedGrid& prepared) {
        return prepared.graph().stepping() == stepping;
    });
    return found != prepared_.end() ? &*found : nullptr;
}

std::shared_ptr<WalkableMap> WalkableMaps::of(const CellStore& cells, MovementView movement) const {
    const UnitKind kind = UnitKind::of(movement, cells.layout());
    const std::scoped_lock lock(mutex_);
    auto found = std::find_if(kept_.begin(), kept_.end(), [&](const auto& kept) { return kept->kind() == kind; });
    if (found == kept_.end()) {
        const auto is_spare = [](const auto& kept) { return !kept->is_prepared(); };
        if (std::count_if(kept_.begin(), kept_.end(), is_spare) >= most_unprepared) {
            kept_.erase(std::find_if(kept_.rbegin(), kept_.rend(), is_spare).base() - 1);
        }
        found = kept_.insert(kept_.end(), make_shared_object<WalkableMap>(cells, kind));
    }
    std::rotate(kept_.begin(), found, found + 1);
    return kept_.front();
}

void WalkableMaps::update(const CellStore& cells, const Box& edited) {
    for (const auto& walkable : kept_) {
        walkable->update(cells, edited);
    }
}

// A snapshot lists the preparations and makes them again, since they bear on the ties and the work of searches.
void WalkableMap::list_preparations(Vector<PreparationRecord>& records) const {
    for (const PreparedGrid& prepared : prepared_) {
        records.push_back({movement_of(kind_, prepared.graph().stepping()), changes_since(prepared)});
    }
}

void WalkableMap::keep_preparations(std::span<const PreparationRecord> records, const GridLayout& layout) {
    std::erase_if(prepared_, [&](const PreparedGrid& prepared) {
        return std::none_of(records.begin(), records.end(), [&](const PreparationRecord& record) {
            return UnitKind::of(record.movement, layout) == kind_ &&
                   Stepping::of(record.movement.values) == prepared.graph().stepping() &&
                   record.changed == changes_since(prepared);
        });
    });
}

void WalkableMap::prepare_as_recorded(const PreparationRecord& record) {
    const Stepping stepping = Stepping::of(record.movement.values);
    auto made =
        prepared(stepping) == nullptr ? PreparedGrid::make(open_.flipped(record.changed), stepping) : std::nullopt;
    if (made && std::all_of(record.changed.begin(), record.changed.end(),
                            [&](Point cell) { return made->note_change(cell, open_.at(cell)); })) {
        prepared_.push_back(std::move(*made));
    }
}

Vector<PreparationRecord> WalkableMaps::preparations() const {
    Vector<PreparationRecord> records;
    const std::scoped_lock lock(mutex_);
    for (const auto& walkable : kept_) {
        walkable->list_preparations(records);
    }
    const auto key = [](const SettingsCopy<Movement>& movement) {
        return std::tie(movement->size, movement->neighbours, movement->corner_cutting, movement->diagonal_cost,
                        movement.filter.excluded);
    };
    quicksort(records.begin(), records.end(),
              [&](const auto& a, const auto& b) { return key(a.movement) < key(b.movement); });
    return records;
}

void WalkableMaps::restore_preparations(const CellStore& cells, std::span<const PreparationRecord> records) const {
    for (const auto& walkable : kept_) {
        walkable->keep_preparations(records, cells.layout());
    }
    for (const PreparationRecord& record : records) {
        of(cells, record.movement)->prepare_as_recorded(record);
    }
}

} // namespace wend::detail
