#include "groups/formation.hpp"

#include "base/sort.hpp"

#include <numeric>

namespace wend::detail {
namespace {

Index members_in_rank(const GroupSettings& settings, Index members, Index rank) {
    constexpr Index longest_row = 40;
    const Index rows = (members + longest_row - 1) / longest_row;
    switch (settings.formation) {
    case Formation::line:
        return (members + rows - 1) / rows;
    case Formation::column:
        return rows;
    case Formation::wedge:
        return rank + 1;
    default:
        return settings.columns > 0 ? settings.columns : static_cast<Index>(std::ceil(std::sqrt(1.0 * members)));
    }
}

// Both lists are halved along their longer side again and again, which pairs like with like.
void pair_by_halves(std::span<const Vec2d> from, std::span<const Vec2d> to, std::span<Index> sources,
                    std::span<Index> targets) {
    if (sources.size() < 2) {
        return;
    }
    Vec2d low = to[targets[0]];
    Vec2d high = low;
    for (const Index target : targets) {
        low = {std::min(low.x, to[target].x), std::min(low.y, to[target].y)};
        high = {std::max(high.x, to[target].x), std::max(high.y, to[target].y)};
    }
    const Vec2d axis = high.x - low.x >= high.y - low.y ? Vec2d{1, 0.01} : Vec2d{0.01, 1};
    const auto sort = [axis](std::span<const Vec2d> points, std::span<Index> numbers) {
        quicksort(numbers.begin(), numbers.end(), [&](Index a, Index b) {
            return std::pair(dot(points[a], axis), a) < std::pair(dot(points[b], axis), b);
        });
    };
    sort(from, sources);
    sort(to, targets);
    const std::size_t half = sources.size() / 2;
    pair_by_halves(from, to, sources.first(half), targets.first(half));
    pair_by_halves(from, to, sources.subspan(half), targets.subspan(half));
}

} // namespace

void lay_out_ranks(const GroupSettings& settings, Index members, double pitch, Vector<Vec2d>& offsets) {
    const bool is_wedge = settings.formation == Formation::wedge;
    offsets.clear();
    Vec2d sum;
    for (Index rank = 0; count(offsets) < members; ++rank) {
        const Index full = members_in_rank(settings, members, rank);
        const Index size = std::min(full, members - count(offsets));
        for (Index file = 0; file < size; ++file) {
            // The last rank of a wedge fills its wings first.
            const Index on_wing = 2 * file < size ? file : full - size + file;
            const double left = is_wedge && size > 1 ? on_wing - (full - 1) / 2.0 : file - (size - 1) / 2.0;
            sum = sum + offsets.emplace_back(Vec2d{-pitch * rank, pitch * left});
        }
    }
    for (Vec2d& offset : offsets) {
        offset.x -= sum.x / members;
    }
}

void match_places(std::span<const Vec2d> from, std::span<const Vec2d> to, Vector<Index>& order) {
    constexpr Index most_neighbours = 64;
    const Index size = count(from);
    Vector<Index> sources(size);
    std::iota(sources.begin(), sources.end(), 0);
    Vector<Index> targets = sources;
    pair_by_halves(from, to, sources, targets);
    bool has_swapped = true;
    for (int round = 0; round < (size <= most_neighbours ? 32 : 4) && std::exchange(has_swapped, false); ++round) {
        for (Index a = 0; a < size; ++a) {
            for (Index b = a + 1; b < std::min(size, a + most_neighbours); ++b) {
                if (dot(from[sources[a]] - from[sources[b]], to[targets[a]] - to[targets[b]]) < -1) {
                    std::swap(targets[a], targets[b]);
                    has_swapped = true;
                }
            }
        }
    }
    order.resize(size);
    for (Index i = 0; i < size; ++i) {
        order[sources[i]] = targets[i];
    }
}

Vec2d room_in_arrangement(std::span<const GroupMember> members, Vec2d wanted, double pitch) {
    const Vec2d way = squared(wanted) > 0 ? normalized(wanted) : Vec2d{1, 0};
    double out = 0;
    for (const GroupMember& member : members) {
        if (const double aside = cross(way, member.kept); std::abs(aside) < pitch) {
            out = std::max(out, dot(way, member.kept) + std::sqrt(pitch * pitch - aside * aside));
        }
    }
    return way * out;
}

} // namespace wend::detail
