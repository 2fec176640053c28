#include "grid/walkable_map.hpp"

namespace wend::detail {
namespace {

constexpr std::ptrdiff_t most_unprepared = 16;

// Where the unit can stand within `box`, counted from the box's lowest cell.
BitPlane find_footing(const CellStore& cells, const UnitKind& kind, const Box& box) {
    const Box covered = Box{box.min, box.max + Point{kind.size - 1, kind.size - 1}}.within(cells.box());
    BitPlane open(covered.size() + Point{1, 1});
    const bool excludes = kind.excluded.any();
    BitPlane::each_word(covered, [&](Point first, std::uint64_t mask) {
        std::uint64_t bits = cells.open().word(cells.open().place_of(first)) & mask;
        each_bit(excludes ? bits : 0, [&](int i) {
            bits ^= std::uint64_t{kind.excluded[cells.area(first + Point{i, 0})] ? 1U : 0U} << static_cast<unsigned>(i);
        });
        open.flip(open.place_of(first - box.min), bits);
    });
    for (std::int32_t grown = 1; grown < kind.size; ++grown) {
        open.keep_where_followed(open.offset_of({1, 0}));
        open.keep_where_followed(open.offset_of({0, 1}));
    }
    return open;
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
    : kind_(kind), open_(find_footing(cells, kind, cells.box())),
      islands_(open_, cells.tessellation(), kind.rule == StepRule::always_cut),
      jump_map_(cells.tessellation().is_hex() ? JumpMap() : JumpMap(open_, kind.rule)) {}

void WalkableMap::update(const CellStore& cells, const Box& edited) {
    const Box affected = Box{edited.min - Point{kind_.size - 1, kind_.size - 1}, edited.max}.within(cells.box());
    const BitPlane now = find_footing(cells, kind_, affected);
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
    if (const Prepared* present = prepared(stepping); present != nullptr && present->is_fresh()) {
        return present->summary();
    }
    std::erase_if(prepared_, [&](const Prepared& old) { return old.graph().stepping() == stepping; });
    std::optional<Prepared> made = Prepared::make(open_, stepping);
    return made ? prepared_.emplace_back(std::move(*made)).summary() : Preparation{};
}

const Prepared* WalkableMap::prepared(const Stepping& stepping) const {
    const auto found = std::find_if(prepared_.begin(), prepared_.end(),
                                    [&](const Prepared& prepared) { return prepared.graph().stepping() == stepping; });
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

} // namespace wend::detail
