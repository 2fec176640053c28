// First the bare level is asked, with every link open, and then what the game has put on it.
#include "base/ordered.hpp"
#include "explain/inquiry.hpp"
#include "explain/level_barriers.hpp"
#include "explain/sandbox.hpp"
#include "path/path_data.hpp"

namespace wend::detail {
namespace {

// The leg that comes nearest, and the fraction of it.
double progress_at(const Path& way, const Vec3& place, const Parameters& parameters) {
    std::pair<double, double> best{infinity, 0};
    for (std::size_t leg = 0; leg + 1 < way.points.size(); ++leg) {
        const auto& [from, to] = std::tie(way.points[leg], way.points[leg + 1]);
        const double along = nearest_fraction(horizontal_at(parameters, from), horizontal_at(parameters, to),
                                              horizontal_at(parameters, place));
        best = std::min(best, {distance_of(between(from, to, along), place), static_cast<double>(leg) + along});
    }
    return best.second;
}

Vec3 entry_into(Area area, const NavMesh& mesh, const Path& way) {
    const Filter without{.excluded = {area}};
    for (std::size_t leg = 0; leg + 1 < way.points.size(); ++leg) {
        const auto& [from, to] = std::tie(way.points[leg], way.points[leg + 1]);
        if (const PathLink* link = link_on_leg(way.links, leg)) {
            if (link->tag.area == area) {
                return from;
            }
        } else if (const WallHit border = mesh.raycast(from, to, without)->value_or(WallHit{});
                   border.hit && border.distance < mesh.raycast(from, to)->value_or(WallHit{}).distance) {
            return border.position;
        }
    }
    return way.points.back();
}

} // namespace

std::vector<Barrier> find_barriers_on_way(const Inquiry& inquiry, const PathEnds& ends) {
    Sandbox sandbox(*inquiry.world, inquiry.floor, inquiry.radius, inquiry.options->filter);
    NavMesh mesh = *sandbox.world().mesh(inquiry.radius);
    std::vector<Barrier> barriers;
    if (!*mesh.connected(ends.from, ends.to)) {
        LevelFindings findings =
            explain_level(sandbox.world(), inquiry.radius, ends, inquiry.trial, inquiry.world->grid() != nullptr);
        barriers = std::move(findings.barriers);
        mesh = *sandbox.world().mesh(findings.radius);
        for (const Link& bridge : findings.bridges) {
            static_cast<void>(sandbox.world().add_link(bridge));
        }
    }
    const auto find_way = [&] {
        mesh = *sandbox.world().mesh(mesh.info().radius);
        return *mesh.find_path(ends.from, ends.to, {.filter = sandbox.filter()});
    };
    const Path bare = sandbox.restrictions() > 0 ? find_way() : Path{};
    if (bare.status != PathStatus::complete) {
        return barriers;
    }
    const auto culprits =
        find_culprits(sandbox, bare.points, [&] { return find_way().status == PathStatus::complete; });
    const Path way = find_way();
    for (const std::size_t culprit : culprits) {
        Barrier& barrier = barriers.emplace_back(sandbox.barrier_of(culprit));
        if (barrier.reason == Reason::area) {
            barrier.position = barrier.from = barrier.to = entry_into(barrier.area, mesh, way);
        }
    }
    MultiMap<double, Barrier> by_progress;
    for (Barrier& barrier : barriers) {
        const double progress = progress_at(way, barrier.position, inquiry.parameters());
        by_progress.emplace(progress, std::move(barrier));
    }
    std::transform(by_progress.begin(), by_progress.end(), barriers.begin(),
                   [](auto& entry) { return std::move(entry.second); });
    return barriers;
}

} // namespace wend::detail
