#include "bake/floors.hpp"

#include "bake/risers.hpp"
#include "base/assert.hpp"

#include <cstring>

namespace wend::detail {
namespace {

// Plain loops over flat arrays, which compilers turn into vector instructions.
void connect_by_offset(std::span<const float> heights, Index offset, float climb, Index* __restrict forward,
                       Index* __restrict back) {
    const Index end = count(heights) - offset;
    for (Index i = 0; i < end; ++i) {
        const Index apart = std::abs(heights[i] - heights[std::size_t{i} + offset]) <= climb ? 0 : none;
        forward[i] = (i + offset) | apart;
        back[std::size_t{i} + offset] = i | apart;
    }
    std::fill_n(forward + end, offset, none);
    std::fill_n(back, offset, none);
}

void mark_border(const Floors& floors, std::uint8_t* __restrict marks) {
    const float* heights = floors.heights.data();
    const std::array connections{floors.connections[0].data(), floors.connections[1].data(),
                                 floors.connections[2].data(), floors.connections[3].data()};
    const std::size_t size = floors.size();
    for (std::size_t i = 0; i < size; ++i) {
        const Index lacks_connection =
            (connections[0][i] | connections[1][i] | connections[2][i] | connections[3][i]) >> 31U;
        marks[i] = static_cast<std::uint8_t>(std::isnan(heights[i]) ? 0 : lacks_connection);
    }
}

// Marks the samples whose neighbours on two opposite sides are more than a step apart.
void mark_between_steps(std::span<const float> heights, Index columns, float climb, std::uint8_t* __restrict marks) {
    const float* at = heights.data();
    for (std::size_t i = columns; i + columns < heights.size(); ++i) {
        const auto is_between = [&](std::size_t offset) {
            const float before = at[i] - at[i - offset];
            const float after = at[i + offset] - at[i];
            return static_cast<int>(std::abs(before + after) > climb) & static_cast<int>(std::abs(before) <= climb) &
                   static_cast<int>(std::abs(after) <= climb);
        };
        marks[i] = static_cast<std::uint8_t>(is_between(1) | is_between(columns));
    }
}

template <class Visit> void each_marked(std::span<const std::uint8_t> marks, const Visit& visit) {
    const std::uint8_t* const end = marks.data() + marks.size();
    for (const std::uint8_t* mark = marks.data();
         (mark = static_cast<const std::uint8_t*>(std::memchr(mark, 1, static_cast<std::size_t>(end - mark)))) !=
         nullptr;
         ++mark) {
        visit(static_cast<Index>(mark - marks.data()));
    }
}

} // namespace

void Floors::find(const Hits& hits, const TileTriangles& tile_triangles, const Rules& rules) {
    samples_ = tile_triangles.window().samples();
    heights = hits.floor_heights;
    triangles = hits.floor_triangles;
    more.assign(samples_, none);
    extra_samples_.clear();
    steep_hits.clear();
    is_over_gap_.clear();
    Index last_read = none;
    Hit top;
    hits.each_with_other_hits([&](Index sample) {
        // Level storeys give long runs of samples that are alike.
        if (last_read == none || !hits.are_same(sample, last_read)) {
            top = top_of_only_solid(hits, sample, tile_triangles, rules);
            if (top.triangle == none) {
                column_.read(hits, sample, tile_triangles, rules);
            }
            last_read = top.triangle == none && column_.has_slanted_underside() ? none : sample;
        }
        if (top.triangle != none) {
            heights[sample] = top.height;
            triangles[sample] = top.triangle;
            return;
        }
        heights[sample] = no_height;
        // The lowest first, so that ground stays in the flat arrays beneath a bridge.
        for (auto floor = column_.floors().rbegin(); floor != column_.floors().rend(); ++floor) {
            add(sample, *floor, rules);
        }
        for (const Hit& steep_hit : column_.steep_hits()) {
            steep_hits.push_back({sample, steep_hit});
        }
    });
}

Index Floors::add(Index sample, Hit hit, const Rules& rules) {
    WEND_ASSERT(sample < samples_);
    if (const Index covered = near(sample, hit.height, rules.height - rules.noise); covered != none) {
        heights[covered] = no_height;
    }
    if (!exists(sample)) {
        heights[sample] = hit.height;
        triangles[sample] = hit.triangle;
        if (is_over_gap(sample)) {
            is_over_gap_[sample] = false;
        }
        return sample;
    }
    more.push_back(more[sample]);
    more[sample] = size();
    heights.push_back(hit.height);
    triangles.push_back(hit.triangle);
    extra_samples_.push_back(sample);
    return size() - 1;
}

void Floors::add_over_gap(Index sample, Hit hit, const Rules& rules) {
    const Index floor = add(sample, hit, rules);
    is_over_gap_.resize(size());
    is_over_gap_[floor] = true;
}

void Floors::connect(const TileTriangles& tile_triangles, const Rules& rules) {
    connect_first_floors(tile_triangles.window().columns, rules.climb);
    marks_.resize(size());
    mark_border(*this, marks_.data());
    border.clear();
    each_marked(marks_, [this](Index floor) { border.push_back(floor); });
    for (const Index floor : border) {
        for (const Direction direction : {0, 1}) {
            if (connections[direction][floor] == none) {
                connect_to_neighbour(floor, direction, tile_triangles, rules);
            }
        }
    }
    std::erase_if(border, [this](Index floor) { return !is_on_border(floor); });

    std::fill(marks_.begin(), marks_.end(), 0);
    mark_between_steps(std::span(heights).first(samples_), tile_triangles.window().columns, rules.climb, marks_.data());
    const auto check_foothold = [&](Index floor) {
        for (const Direction direction : {0, 1}) {
            const Index ahead = connections[direction][floor];
            const Index behind = connections[direction + 2][floor];
            if (ahead != none && behind != none && std::abs(heights[ahead] - heights[behind]) > rules.climb) {
                part_if_no_foothold(floor, direction + (heights[ahead] > heights[behind] ? 0 : 2), tile_triangles,
                                    rules);
            }
        }
    };
    each_marked(marks_, check_foothold);
    for (Index floor = samples_; floor < size(); ++floor) {
        check_foothold(floor);
    }
}

double Floors::rise_of(Index floor, Direction direction, const TileTriangles& tile_triangles) const {
    return triangles[floor] == none ? 0
                                    : dot(tile_triangles[triangles[floor]].rise, to_vec2d(direction_steps[direction]));
}

// A sample may happen to fall on a narrow ledge, half way up what is one step.
void Floors::part_if_no_foothold(Index floor, Direction upward, const TileTriangles& tile_triangles,
                                 const Rules& rules) {
    const Index lower = connections[turned(upward, 2)][floor];
    const Index higher = connections[upward][floor];
    if (triangles[floor] != none && !is_over_gap(floor) &&
        heights[higher] - heights[lower] - 2 * std::max(0.0, rise_of(floor, upward, tile_triangles)) > rules.climb &&
        !is_climbed_in_steps(tile_triangles, tile_triangles.window().sample(sample_of(lower)), upward, 2,
                             {heights[lower], heights[higher]}, rules)) {
        disconnect(floor, upward);
    }
}

void Floors::connect_first_floors(std::int32_t columns, float climb) {
    for (Vector<Index>& connection : connections) {
        connection.resize(samples_);
        connection.resize(size(), none);
    }
    const auto first_floors = std::span(heights).first(samples_);
    connect_by_offset(first_floors, 1, climb, connections[0].data(), connections[2].data());
    connect_by_offset(first_floors, columns, climb, connections[1].data(), connections[3].data());
    for (Index row_start = 0; row_start < samples_; row_start += columns) {
        connections[2][row_start] = connections[0][row_start + columns - 1] = none;
    }
}

// On a slope the samples may differ by more than a step, while the ground between them has no step at all.
void Floors::connect_to_neighbour(Index floor, Direction direction, const TileTriangles& tile_triangles,
                                  const Rules& rules) {
    const Window& window = tile_triangles.window();
    const Index sample = sample_of(floor) + window.index(direction_steps[direction]);
    if (sample >= samples_) {
        return;
    }
    const Index other = near(sample, heights[floor], rules.climb + rules.rise);
    if (other == none || connections[direction + 2][other] != none ||
        (direction == 0 && sample % window.columns == 0)) {
        return;
    }
    const double step = heights[other] - heights[floor];
    const auto follows_plane = [&](Index of) {
        return std::abs(step - rise_of(of, direction, tile_triangles)) <= rules.climb;
    };
    const auto [low, high] = std::minmax(heights[floor], heights[other]);
    if (high - low <= rules.climb || (follows_plane(floor) && follows_plane(other)) ||
        is_climbed_in_steps(tile_triangles, window.sample(step > 0 ? sample_of(floor) : sample),
                            step > 0 ? direction : direction + 2, 1, {low, high}, rules)) {
        connections[direction][floor] = other;
        connections[direction + 2][other] = floor;
    }
}

void Floors::disconnect(Index floor, Direction direction) {
    const Index other = connections[direction][floor];
    WEND_ASSERT(other != none && connections[turned(direction, 2)][other] == floor);
    for (const Index end : {floor, other}) {
        if (!is_on_border(end)) {
            border.push_back(end);
        }
    }
    connections[direction][floor] = connections[turned(direction, 2)][other] = none;
}

} // namespace wend::detail
