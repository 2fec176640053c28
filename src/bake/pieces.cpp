#include "bake/pieces.hpp"

namespace wend::detail {

void list_runs(const TileGround& ground, Vector<Pieces::Run>& runs) {
    const Floors& floors = ground.floors;
    const Index* const east = floors.connections[0].data();
    runs.clear();
    for (Index floor = 0; floor < floors.size(); ++floor) {
        if (floors.exists(floor)) {
            const Index first = floor;
            while (east[floor] == floor + 1) {
                ++floor;
            }
            runs.push_back({first, floor + 1, ground.sample_of(first)});
        }
    }
}

void Pieces::find(const TileGround& ground, const Box& box, std::span<const Run> runs) {
    runs_.clear();
    run_of_floor_.resize(ground.floors.size());
    for (const Run& run : runs) {
        const std::int32_t skipped = std::max(box.min.x - run.start.x, 0);
        const std::int32_t size = std::min(static_cast<std::int32_t>(run.end - run.first), box.max.x + 1 - run.start.x);
        if (skipped < size && run.start.y >= box.min.y && run.start.y <= box.max.y) {
            std::fill(run_of_floor_.begin() + run.first + skipped, run_of_floor_.begin() + run.first + size,
                      count(runs_));
            runs_.push_back({run.first + skipped, run.first + size, run.start + Point{skipped, 0}});
        }
    }
    join_runs(ground.floors, box);
    runs_of_.fill(sets_.number(piece_of_run_), [this](const auto& put) {
        for (Index run = 0; run < count(runs_); ++run) {
            put(piece_of_run_[run], runs_[run]);
        }
    });
    find_stacks(ground);
}

void Pieces::join_runs(const Floors& floors, const Box& box) {
    sets_.reset(count(runs_));
    const Index* const north = floors.connections[1].data();
    for (Index index = 0; index < count(runs_); ++index) {
        const Run run = runs_[index];
        const Index east = floors.connections[0][run.end - 1];
        if (east != none && run.start.x + static_cast<std::int32_t>(run.end - run.first) <= box.max.x) {
            sets_.join(index, run_of_floor_[east]);
        }
        for (Index floor = run.first; floor < run.end && run.start.y < box.max.y; ++floor) {
            if (north[floor] == none) {
                continue;
            }
            const Index above = run_of_floor_[north[floor]];
            sets_.join(index, above);
            // With one floor to a sample, the rest of that run can lead nowhere else.
            if (floors.size() == floors.samples()) {
                floor += runs_[above].end - north[floor] - 1;
            }
        }
    }
}

// Of two floors at one sample, at least one is not the sample's first.
void Pieces::find_stacks(const TileGround& ground) {
    const Floors& floors = ground.floors;
    const auto is_looked_at = [this](Index floor) {
        const Index run = run_of_floor_[floor];
        return run < count(runs_) && floor >= runs_[run].first && floor < runs_[run].end;
    };
    is_stacked_.assign(size(), 0);
    for (const Run& run : runs_) {
        for (Index floor = std::max(run.first, floors.samples()); floor < run.end; ++floor) {
            floors.each_at(floors.sample_of(floor), [&](Index other) {
                if (other != floor && is_looked_at(other) && piece_of(other) == piece_of(floor)) {
                    is_stacked_[piece_of(floor)] = 1;
                }
            });
        }
    }
}

} // namespace wend::detail
