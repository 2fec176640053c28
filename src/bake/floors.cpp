#include "bake/floors.hpp"

#include <cstring>

namespace wend::detail {
namespace {

// Plain loops over flat arrays, which compilers turn into vector instructions.
void link_by_offset(std::span<const float> heights, Index offset, float climb, Index* __restrict forward,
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

void mark_loose(const Floors& floors, std::uint8_t* __restrict marks) {
    const float* heights = floors.heights.data();
    const std::array links{floors.links[0].data(), floors.links[1].data(), floors.links[2].data(),
                           floors.links[3].data()};
    const std::size_t size = floors.size();
    for (std::size_t i = 0; i < size; ++i) {
        const Index lacks_link = (links[0][i] | links[1][i] | links[2][i] | links[3][i]) >> 31U;
        marks[i] = static_cast<std::uint8_t>(std::isnan(heights[i]) ? 0 : lacks_link);
    }
}

} // namespace

void Floors::find(const Hits& hits, const Facets& tile_facets, const Rules& rules) {
    samples_ = tile_facets.window().samples();
    heights = hits.floor_heights;
    facets = hits.floor_facets;
    more.assign(samples_, none);
    extra_samples_.clear();
    bumps.clear();
    hits.each_crowded([&](Index sample) {
        if (const Hit top = top_of_only_solid(hits, sample, tile_facets, rules); top.facet != none) {
            heights[sample] = top.height;
            facets[sample] = top.facet;
            return;
        }
        column_.read(hits, sample, tile_facets, rules);
        heights[sample] = no_height;
        // The lowest first, so that ground stays in the flat arrays beneath a bridge.
        for (auto floor = column_.floors().rbegin(); floor != column_.floors().rend(); ++floor) {
            add(sample, *floor, rules);
        }
        for (const Hit& bump : column_.bumps()) {
            bumps.push_back({sample, bump});
        }
    });
}

void Floors::add(Index sample, Hit hit, const Rules& rules) {
    if (const Index covered = near(sample, hit.height, rules.height - rules.noise); covered != none) {
        heights[covered] = no_height;
    }
    if (!exists(sample)) {
        heights[sample] = hit.height;
        facets[sample] = hit.facet;
        return;
    }
    more.push_back(more[sample]);
    more[sample] = size();
    heights.push_back(hit.height);
    facets.push_back(hit.facet);
    extra_samples_.push_back(sample);
}

void Floors::link(const Facets& tile_facets, const Rules& rules) {
    link_first_floors(tile_facets.window().columns, rules.climb);
    is_loose_.resize(size());
    mark_loose(*this, is_loose_.data());
    loose.clear();
    const std::uint8_t* const marks = is_loose_.data();
    for (const std::uint8_t* mark = marks;
         (mark = static_cast<const std::uint8_t*>(std::memchr(mark, 1, marks + size() - mark))) != nullptr; ++mark) {
        loose.push_back(static_cast<Index>(mark - marks));
    }
    for (const Index floor : loose) {
        for (const Direction direction : {0, 1}) {
            if (links[direction][floor] == none) {
                link_to_neighbour(floor, direction, tile_facets, rules);
            }
        }
    }
    std::erase_if(loose, [this](Index floor) { return !is_loose(floor); });
}

void Floors::link_first_floors(std::int32_t columns, float climb) {
    for (Vector<Index>& link : links) {
        link.resize(samples_);
        link.resize(size(), none);
    }
    const auto first_floors = std::span(heights).first(samples_);
    link_by_offset(first_floors, 1, climb, links[0].data(), links[2].data());
    link_by_offset(first_floors, columns, climb, links[1].data(), links[3].data());
    for (Index row_start = 0; row_start < samples_; row_start += columns) {
        links[2][row_start] = links[0][row_start + columns - 1] = none;
    }
}

// On a slope the samples may differ by more than a step, while the ground between them has no step at all.
void Floors::link_to_neighbour(Index floor, Direction direction, const Facets& tile_facets, const Rules& rules) {
    const Window& window = tile_facets.window();
    const Index sample = sample_of(floor) + window.index(direction_steps[direction]);
    if (sample >= samples_) {
        return;
    }
    const Index other = near(sample, heights[floor], rules.climb + rules.rise);
    if (other == none || links[direction + 2][other] != none || (direction == 0 && sample % window.columns == 0)) {
        return;
    }
    const auto rise = [&](Index of) {
        return facets[of] == none ? 0 : dot(tile_facets[facets[of]].rise, to_vec2d(direction_steps[direction]));
    };
    const double step = heights[other] - heights[floor];
    const auto [least, most] = std::minmax({step, step - rise(floor), step - rise(other)});
    if (least <= rules.climb && most >= -rules.climb) {
        links[direction][floor] = other;
        links[direction + 2][other] = floor;
    }
}

void Floors::unlink(Index floor, Direction direction) {
    const Index other = links[direction][floor];
    for (const Index end : {floor, other}) {
        if (!is_loose(end)) {
            loose.push_back(end);
        }
    }
    links[direction][floor] = links[turned(direction, 2)][other] = none;
}

} // namespace wend::detail
