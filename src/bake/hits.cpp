#include "bake/hits.hpp"

#include "bake/scanline.hpp"
#include "base/assert.hpp"
#include "base/sort.hpp"

#include <utility>

namespace wend::detail {
namespace {

// From `first` to `last`, both included.
void set_bits(std::span<std::uint64_t> words, Index first, Index last) {
    constexpr std::uint64_t all = ~std::uint64_t{0};
    std::uint64_t bits = all << (first % 64);
    for (Index word = first / 64; word < last / 64; ++word) {
        words[word] |= std::exchange(bits, all);
    }
    words[last / 64] |= bits & (all >> (63 - last % 64));
}

} // namespace

void Hits::rasterise(const TileTriangles& triangles) {
    const Window& window = triangles.window();
    floor_heights.assign(window.samples(), no_height);
    floor_triangles.assign(window.samples(), none);
    starts_.assign(window.samples() / 64 + 1, 0);
    firsts_.assign(starts_.size(), 0);
    more_spans_.resize(std::max(count(more_spans_), window.samples() + 1));
    spans_.clear();
    const Box samples{{}, {window.columns - 1, window.rows - 1}};
    for (Index index = 0; index < count(triangles.all()); ++index) {
        const TileTriangle& triangle = triangles[index];
        if (triangle.facing == Facing::upright) {
            continue;
        }
        each_scanline(triangle.corners, samples, 1, [&](std::int32_t row, std::int32_t first, std::int32_t end) {
            const double height =
                triangle.heights[0] + dot(triangle.rise, to_vec2d({first, row}) - triangle.corners[0]);
            add_span({window.index({first, row}), window.index({end, row}), height, triangle.rise.x, index},
                     triangle.facing == Facing::floor);
        });
    }
    list_runs(window.samples());
    gather_hits();
}

WEND_INLINE void Hits::add_span(const Span& span, bool is_floor) {
    WEND_ASSERT(span.end <= count(floor_heights));
    if (span.rise != 0) {
        set_bits(starts_, span.first, span.end);
    } else {
        starts_[span.first / 64] |= std::uint64_t{1} << (span.first % 64);
        starts_[span.end / 64] |= std::uint64_t{1} << (span.end % 64);
    }
    if (!is_floor || !add_floor(span)) {
        spans_.emplace_back() = span;
        firsts_[span.first / 64] |= std::uint64_t{1} << (span.first % 64);
        ++more_spans_[span.first];
        --more_spans_[span.end];
    }
}

// Takes the places in the flat arrays that are free, and tells whether all were.
WEND_INLINE bool Hits::add_floor(Span span) {
    float* const heights = floor_heights.data();
    Index* const triangles = floor_triangles.data();
    bool were_free = true;
    for (Index sample = span.first; sample < span.end; ++sample, span.height += span.rise) {
        if (triangles[sample] == none) {
            heights[sample] = static_cast<float>(span.height);
            triangles[sample] = span.triangle;
        } else {
            were_free = false;
        }
    }
    return were_free;
}

// Each run gets room for its spans and the hit in the flat arrays.
void Hits::list_runs(Index samples) {
    run_of_.assign(samples, none);
    runs_.clear();
    Index room = 0;
    Index spans = 0;
    Index first = 0;
    for (Index word = 0; word < count(starts_); ++word) {
        for (std::uint64_t bits = starts_[word]; bits != 0; bits &= bits - 1) {
            if (spans == 0) { // Bare ground goes on until the next span.
                const std::uint64_t firsts = bits & firsts_[word];
                if (firsts == 0) {
                    break;
                }
                bits &= firsts | (0 - firsts);
            }
            const Index end = 64 * word + std::countr_zero(bits);
            if (spans > 0) {
                run_of_[first] = count(runs_);
                if (end > first + 1) {
                    std::fill(run_of_.begin() + first, run_of_.begin() + end, count(runs_));
                }
                runs_.emplace_back() = {first, end, room, 0};
                room += spans + 1;
            }
            spans += std::exchange(more_spans_[end], 0);
            first = end;
        }
    }
    hits_.resize(std::max(count(hits_), room));
}

void Hits::gather_hits() {
    for (Span span : spans_) {
        // Where a span slopes, each of its samples is a run.
        const Index last = run_of_[span.end - 1];
        for (Index number = run_of_[span.first]; number <= last; ++number, span.height += span.rise) {
            Run& run = runs_[number];
            hits_[run.first_hit + run.hits] = {static_cast<float>(span.height), span.triangle};
            run.hits += floor_triangles[run.first] != span.triangle ? 1 : 0;
        }
    }
    for (Run& run : runs_) {
        hits_[run.first_hit + run.hits] = {floor_heights[run.first], floor_triangles[run.first]};
        run.hits += floor_triangles[run.first] != none ? 1 : 0;
        if (run.hits > most_unsorted) {
            quicksort(hits_.begin() + run.first_hit, hits_.begin() + run.first_hit + run.hits, [](Hit a, Hit b) {
                return a.height != b.height ? a.height > b.height : a.triangle < b.triangle;
            });
        }
    }
}

} // namespace wend::detail
