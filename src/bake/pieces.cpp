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
        for (Index floor = run.first; floor < run.end && run.start.y < box.max.y;) {
            if (north[floor] == none) {
                ++floor;
                continue;
            }
            const Index above = run_of_floor_[north[floor]];
            sets_.join(index, above);
            const Index first = runs_[above].first;
            const Index size = runs_[above].end - first;
            // With one floor to a sample, the rest of that run can lead nowhere else.
            floor += floors.size() == floors.samples() ? first + size - north[floor] : 1;
            while (floor < run.end && north[floor] - first < size) {
                ++floor;
            }
        }
    }
}

void Pieces::find_stacks(const TileGround& ground) {
    is_stacked_.assign(size(), 0);
    is_taken_.resize(ground.floors.samples());
    for (Index piece = 0; piece < size(); ++piece) {
        const std::span<const Run> runs = runs_of(piece);
        // Of two floors at one sample, at least one is not the sample's first.
        if (std::ranges::none_of(runs, [&](const Run& run) { return run.first >= ground.floors.samples(); })) {
            continue;
        }
        const auto samples_of = [&](const Run& run) {
            return std::span(is_taken_).subspan(ground.window().index(run.start), run.end - run.first);
        };
        std::uint8_t is_stacked = 0;
        for (const Run& run : runs) {
            for (std::uint8_t& is_taken : samples_of(run)) {
                is_stacked |= is_taken;
                is_taken = 1;
            }
        }
        is_stacked_[piece] = is_stacked;
        for (const Run& run : runs) {
            std::ranges::fill(samples_of(run), 0);
        }
    }
}

} // namespace wend::detail
