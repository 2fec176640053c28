// Armies that cross a real map: how long they take beside one unit, and what they cost.
#include "race.hpp"
#include "sections.hpp"
#include "support/vectors.hpp"
#include "table.hpp"

#include <wend/io/failure.hpp>
#include <wend/io/source.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace wend::bench {
namespace {

constexpr std::array unit_radii{0.3, 0.45, 0.7};

struct Campaign {
    double seconds = 0;  ///< Of the game, until the last has arrived.
    double ordering = 0; ///< This and the next are wall-clock time.
    double stepping = 0;
    std::size_t arrivals = 0;
};

/// Between two places with room for an army.
PathEnds draw_trip(World& world, Random& random) {
    const NavMesh open = value_of(world.mesh(7));
    const NavMesh mesh = value_of(world.mesh(unit_radii.back()));
    const auto draw_camp = [&] {
        std::optional<MeshPoint> camp;
        while (!camp) {
            camp = value_of(open.nearest({512 * random.fraction(), 512 * random.fraction(), 0}, 1));
        }
        return camp->position;
    };
    for (;;) {
        const PathEnds ends{draw_camp(), draw_camp()};
        const Path path = value_of(mesh.find_path(ends.from, ends.to));
        if (path.status == PathStatus::complete && path.length >= 320 && path.length <= 520) {
            return ends;
        }
    }
}

std::vector<AgentId> muster(World& world, Vec3 camp, std::size_t count) {
    const NavMesh mesh = value_of(world.mesh(unit_radii.back()));
    std::vector<AgentId> army;
    for (int ring = 0; army.size() < count; ++ring) {
        for (int place = 0; place < (2 * ring + 1) * (2 * ring + 1) && army.size() < count; ++place) {
            const int x = place / (2 * ring + 1) - ring;
            const int y = place % (2 * ring + 1) - ring;
            const Vec3 at{camp.x + 1.6 * x, camp.y + 1.6 * y, 0};
            if (std::max(std::abs(x), std::abs(y)) == ring && value_of(mesh.height(at, 1)) &&
                value_of(mesh.connected(camp, at)) &&
                value_of(mesh.find_path(camp, at)).length < test::distance(camp, at) + 3) {
                army.push_back(value_of(
                    world.add_agent({.position = at, .radius = unit_radii.at(count > 1 ? army.size() % 3 : 2)})));
            }
        }
    }
    return army;
}

Campaign campaign(const Grid& map, std::span<const PathEnds> trips, std::size_t units) {
    World world{map};
    Campaign result;
    std::vector<GroupId> groups;
    for (const PathEnds& trip : trips) {
        const std::vector<AgentId> army = muster(world, trip.from, units);
        const Work order = [&] {
            must(world.send_group(groups.emplace_back(value_of(world.add_group(army))), trip.to));
        };
        result.ordering = std::max(result.ordering, race({order}, 1)[0]);
    }
    while (std::ranges::any_of(groups, [&](GroupId id) { return value_of(world.group(id)).marching > 0; })) {
        must(world.step(step_seconds));
        result.stepping += world.last_step().seconds;
        result.arrivals += std::ranges::count(world.events(), EventKind::arrived, &Event::kind);
    }
    result.seconds = world.time();
    result.stepping *= step_seconds / world.time();
    return result;
}

void bench_campaigns(const Grid& map, std::size_t armies, std::uint64_t trips) {
    World scout{map};
    std::vector<double> ratios;
    Campaign all;
    for (std::uint64_t seed = 1; seed <= trips; ++seed) {
        Random random{seed};
        const PathEnds there = draw_trip(scout, random);
        const std::array ways{there, PathEnds{there.to, there.from}};
        const Campaign march = campaign(map, std::span{ways}.first(armies), 300);
        ratios.push_back(march.seconds / campaign(map, std::span{ways}.first(1), 1).seconds);
        all.ordering = std::max(all.ordering, march.ordering);
        all.stepping += march.stepping / static_cast<double>(trips);
        all.arrivals += march.arrivals;
    }
    const auto [least, most] = std::ranges::minmax(ratios);
    print_row(fmt::format("{} of 300, last arrival over one unit's", armies),
              std::reduce(ratios.begin(), ratios.end()) / static_cast<double>(trips),
              fmt::format("{:.2f} to {:.2f}; {} of {} within 1.2; {} of {} arrived", least, most,
                          std::ranges::count_if(ratios, [](double ratio) { return ratio <= 1.2; }), trips, all.arrivals,
                          300 * armies * trips));
    print_row("  the dearest order, ms", 1e3 * all.ordering);
    print_row("  a mean step, ms", 1e3 * all.stepping);
}

} // namespace

void bench_armies(const Setup& /*setup*/) {
    const auto map =
        io::attempt([&] { return io::read_grid_map(test::data_folder() / "grids" / "bloodvenomfalls.map"); });
    if (!map) {
        fmt::print("\nThe published grids are absent.\n");
        return;
    }
    print_heading("Armies on bloodvenomfalls", "", {});
    bench_campaigns(*map, 1, 20);
    bench_campaigns(*map, 2, 8);
}

} // namespace wend::bench
