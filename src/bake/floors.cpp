#include "bake/floors.hpp"

#include "base/assert.hpp"

#include <numeric>
#include <utility>

namespace wend::detail {

void Floors::find(const Hits& hits, const TileTriangles& tile_triangles, const Rules& rules) {
    samples_ = tile_triangles.window().samples();
    heights = hits.floor_heights;
    triangles = hits.floor_triangles;
    if (!extra_samples_.empty()) {
        stacks_.clear();
    }
    stacks_.resize(std::max(count(stacks_), samples_));
    stacked_runs_.clear();
    stacked_hits_.clear();
    steep_hits.clear();
    is_over_gap_.clear();
    column_.start_tile();
    for (const Hits::Run& run : hits.runs()) {
        if (const Hit top = top_of_only_solid(hits.of(run), tile_triangles, rules); top.triangle != none) {
            for (Index sample = run.first; sample < run.end; ++sample) {
                heights[sample] = top.height;
                triangles[sample] = top.triangle;
            }
            continue;
        }
        for (Index first = run.first; first < run.end;) {
            column_.read_next(hits, run, first, tile_triangles, rules);
            const Index end = column_.has_slanted_underside() ? first + 1 : run.end;
            take_column(first, end);
            first = end;
        }
    }
    number_upper_floors();
}

// The lowest is the first, so that ground stays in the flat arrays beneath a bridge.
void Floors::take_column(Index first, Index end) {
    const std::span<const Hit> found = column_.floors();
    const Hit lowest = found.empty() ? Hit{no_height} : found.back();
    for (Index sample = first; sample < end; ++sample) {
        heights[sample] = lowest.height;
        triangles[sample] = lowest.triangle;
        for (const Hit& steep_hit : column_.steep_hits()) {
            steep_hits.push_back({sample, steep_hit});
        }
    }
    if (found.size() > 1) {
        stacked_runs_.push_back({first, end, count(stacked_hits_), count(found)});
        stacked_hits_.insert(stacked_hits_.end(), found.rbegin(), found.rend());
    }
}

void Floors::number_upper_floors() {
    Vector<Index> next; // For each place in a stack, the number that its next floor gets.
    for (const StackedRun& run : stacked_runs_) {
        next.resize(std::max(count(next), run.floors));
        for (Index place = 1; place < run.floors; ++place) {
            next[place] += run.end - run.first;
        }
    }
    Index floors = samples_;
    for (Index& number : next) {
        floors += std::exchange(number, floors);
    }
    heights.resize(floors);
    triangles.resize(floors);
    extra_samples_.resize(floors - samples_);
    storeys_.clear();
    last_stacked_ = none;
    for (const StackedRun& run : stacked_runs_) {
        const Hit* const hits = &stacked_hits_[run.first_hit];
        const Index size = run.end - run.first;
        std::fill_n(&stacks_[run.first], size, Stack{count(storeys_), run.floors});
        storeys_.push_back({hits[0].height, 0});
        for (Index place = 1; place < run.floors; next[place++] += size) {
            storeys_.push_back({hits[place].height, next[place] - run.first});
            std::fill_n(&heights[next[place]], size, hits[place].height);
            std::fill_n(&triangles[next[place]], size, hits[place].triangle);
            std::iota(&extra_samples_[next[place] - samples_], &extra_samples_[next[place] - samples_] + size,
                      run.first);
        }
    }
}

Index Floors::near_in(Index sample, float height, float reach) const {
    const Stack stack = stacks_[sample];
    const Storey* const first = storeys_.data() + stack.first;
    const Storey* const above = first_from(stack, height);
    Index found = none;
    if (above != first && height - above[-1].height <= reach) {
        reach = height - above[-1].height;
        found = sample + above[-1].offset;
    }
    return above != first + stack.size && above->height - height <= reach ? sample + above->offset : found;
}

Index Floors::add(Index sample, Hit hit, const Rules& rules) {
    WEND_ASSERT(sample < samples_);
    if (const Index covered = near(sample, hit.height, rules.height - rules.noise); covered != none) {
        if (stacks_[sample].size > 0) {
            Stack& stack = own_stack(sample);
            storeys_.erase(storeys_.begin() + (first_from(stack, heights[covered]) - storeys_.data()));
            --stack.size;
        }
        heights[covered] = no_height;
    }
    Index floor = sample;
    if (exists(sample)) {
        floor = size();
        heights.push_back(hit.height);
        triangles.push_back(hit.triangle);
        extra_samples_.push_back(sample);
    } else {
        heights[sample] = hit.height;
        triangles[sample] = hit.triangle;
        if (is_over_gap(sample)) {
            is_over_gap_[sample] = 0;
        }
    }
    if (floor != sample || stacks_[sample].size > 0) {
        Stack& stack = own_stack(sample);
        storeys_.insert(storeys_.begin() + (first_from(stack, hit.height) - storeys_.data()),
                        {hit.height, floor - sample});
        ++stack.size;
    }
    return floor;
}

// A stack changes only at the end of `storeys_`. A sample's additions come together, so it is copied there once for
// all.
Floors::Stack& Floors::own_stack(Index sample) {
    Stack& stack = stacks_[sample];
    if (stack.size == 0) {
        stack = {count(storeys_), 1};
        storeys_.push_back({heights[sample], 0});
    } else if (sample != last_stacked_) {
        const Index shared = std::exchange(stack.first, count(storeys_));
        storeys_.resize(storeys_.size() + stack.size);
        std::copy_n(storeys_.begin() + shared, stack.size, storeys_.begin() + stack.first);
    }
    last_stacked_ = sample;
    return stack;
}

void Floors::add_over_gap(Index sample, Hit hit, const Rules& rules) {
    const Index floor = add(sample, hit, rules);
    is_over_gap_.resize(size());
    is_over_gap_[floor] = 1;
}

} // namespace wend::detail
