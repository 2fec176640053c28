// Listing a grid's preparations and making them again, since they bear on the ties and the work of searches.
#include "grid/walkable_map.hpp"

#include <tuple>

namespace wend::detail {
namespace {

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

void WalkableMap::list_preparations(Vector<PreparationRecord>& records) const {
    for (const Prepared& prepared : prepared_) {
        records.push_back({movement_of(kind_, prepared.graph().stepping()), changes_since(prepared)});
    }
}

void WalkableMap::keep_preparations(std::span<const PreparationRecord> records, const GridLayout& layout) {
    std::erase_if(prepared_, [&](const Prepared& prepared) {
        return std::none_of(records.begin(), records.end(), [&](const PreparationRecord& record) {
            return UnitKind::of(record.movement, layout) == kind_ &&
                   Stepping::of(record.movement.values) == prepared.graph().stepping() &&
                   record.changed == changes_since(prepared);
        });
    });
}

void WalkableMap::prepare_as_recorded(const PreparationRecord& record) {
    const Stepping stepping = Stepping::of(record.movement.values);
    auto made = prepared(stepping) == nullptr ? Prepared::make(open_.flipped(record.changed), stepping) : std::nullopt;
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
    std::sort(records.begin(), records.end(),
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
