#include "bake/floors.hpp"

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

} // namespace

void Floors::find(const Hits& hits, const TileTriangles& tile_triangles, const Rules& rules) {
    samples_ = tile_triangles.window().samples();
    heights = hits.floor_heights;
    triangles = hits.floor_triangles;
    more.assign(samples_, none);
    extra_samples_.clear();
    steep_hits.clear();
    hits.each_with_other_hits([&](Index sample) {
        if (const Hit top = top_of_only_solid(hits, sample, tile_triangles, rules); top.triangle != none) {
            heights[sample] = top.height;
            triangles[sample] = top.triangle;
            return;
        }
        column_.read(hits, sample, tile_triangles, rules);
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

void Floors::add(Index sample, Hit hit, const Rules& rules) {
    if (const Index covered = near(sample, hit.height, rules.height - rules.noise); covered != none) {
        heights[covered] = no_height;
    }
    if (!exists(sample)) {
        heights[sample] = hit.height;
        triangles[sample] = hit.triangle;
        return;
    }
    more.push_back(more[sample]);
    more[sample] = size();
    heights.push_back(hit.height);
    triangles.push_back(hit.triangle);
    extra_samples_.push_back(sample);
}

void Floors::connect(const TileTriangles& tile_triangles, const Rules& rules) {
    connect_first_floors(tile_triangles.window().columns, rules.climb);
    is_on_border_.resize(size());
    mark_border(*this, is_on_border_.data());
    border.clear();
    const std::uint8_t* const marks = is_on_border_.data();
    for (const std::uint8_t* mark = marks;
         (mark = static_cast<const std::uint8_t*>(std::memchr(mark, 1, marks + size() - mark))) != nullptr; ++mark) {
        border.push_back(static_cast<Index>(mark - marks));
    }
    for (const Index floor : border) {
        for (const Direction direction : {0, 1}) {
            if (connections[direction][floor] == none) {
                connect_to_neighbour(floor, direction, tile_triangles, rules);
            }
        }
    }
    std::erase_if(border, [this](Index floor) { return !is_on_border(floor); });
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
    const auto rise = [&](Index of) {
        return triangles[of] == none ? 0
                                     : dot(tile_triangles[triangles[of]].rise, to_vec2d(direction_steps[direction]));
    };
    const double step = heights[other] - heights[floor];
    const auto [least, most] = std::minmax({step, step - rise(floor), step - rise(other)});
    if (least <= rules.climb && most >= -rules.climb) {
        connections[direction][floor] = other;
        connections[direction + 2][other] = floor;
    }
}

void Floors::disconnect(Index floor, Direction direction) {
    const Index other = connections[direction][floor];
    for (const Index end : {floor, other}) {
        if (!is_on_border(end)) {
            border.push_back(end);
        }
    }
    connections[direction][floor] = connections[turned(direction, 2)][other] = none;
}

} // namespace wend::detail
