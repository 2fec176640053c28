// Calls that answer for each row of some arrays, without a Python object for any row. The Python half checks the
// arrays, and names the results.
#include "bindings.hpp"
#include "call.hpp"

#include <chrono>

namespace wend::python {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr Vec3 nowhere{not_a_number, not_a_number, not_a_number};

/// Gives `work(object, first, count)` the rows in slices of some 30 ms, between which it looks for Ctrl+C.
template <class Parameter, class Work> void in_slices(nb::handle self, std::size_t rows, const Work& work) {
    using Clock = std::chrono::steady_clock;
    CallState state;
    Argument<Parameter> object;
    object.take(self, "self", state);
    std::size_t first = 0;
    std::size_t slice = 16;
    Result<> result;
    do {
        run(Pace::releasing, state, [&] {
            const auto start = Clock::now();
            for (auto now = start; result && first < rows && now - start < std::chrono::milliseconds(30);) {
                const std::size_t count = std::min(slice, rows - first);
                result = work(object.get(), std::exchange(first, first + count), count);
                const auto before = std::exchange(now, Clock::now());
                slice = now - before < std::chrono::milliseconds(10) ? std::min<std::size_t>(2 * slice, 1024)
                                                                     : std::max<std::size_t>(slice / 2, 16);
            }
        });
        if (!result) {
            raise(result.error());
        }
        if (PyErr_CheckSignals() != 0) {
            throw nb::python_error();
        }
    } while (first < rows);
}

/// `answer(object, row)` gives a Result, and `keep` takes its value.
template <class Parameter, class Answer, class Keep>
void for_each_row(nb::handle self, std::size_t rows, const Answer& answer, const Keep& keep) {
    in_slices<Parameter>(self, rows, [&](Parameter object, std::size_t first, std::size_t count) -> Result<> {
        for (std::size_t row = first; row < first + count; ++row) {
            const auto result = answer(object, row);
            if (!result.ok()) {
                return Error{result.error().code, "row " + std::to_string(row) + ": " + result.error().message};
            }
            keep(result);
        }
        return {};
    });
}

// What MeshPoint, WallHit and RayHit share.
struct Hits {
    std::vector<std::uint8_t> hit;
    std::vector<Vec3> position;
    std::vector<Vec3> normal;
    std::vector<double> distance;
    std::vector<std::uint64_t> extra;

    template <class Hit> void add(bool is_hit, const Hit& found, std::uint64_t more = 0) {
        hit.push_back(is_hit ? 1 : 0);
        position.push_back(found.position);
        normal.push_back(found.normal);
        distance.push_back(found.distance);
        extra.push_back(more);
    }
    nb::tuple take() {
        return nb::make_tuple(to_array<bool>(std::move(hit)), to_array<double>(std::move(position), 3),
                              to_array<double>(std::move(normal), 3), to_array<double>(std::move(distance)),
                              to_array<std::uint64_t>(std::move(extra)));
    }
};

nb::tuple nearest_points(nb::handle self, nb::handle array, nb::handle reach_object, nb::handle filter_object) {
    const auto points = items_of<Vec3>(array);
    const auto reach = read_as<std::optional<double>>(reach_object, "max_distance");
    const auto filter = read_as<Filter>(filter_object, "filter");
    Hits hits;
    for_each_row<const NavMesh&>(
        self, points.size(),
        [&](const NavMesh& mesh, std::size_t row) { return mesh.nearest(points[row], reach, filter); },
        [&](const Result<std::optional<MeshPoint>>& result) {
            const MeshPoint point = result->value_or(MeshPoint{nowhere, nowhere, not_a_number});
            hits.add(result->has_value(), point, point.area);
        });
    return hits.take();
}

nb::tuple raycasts(nb::handle self, nb::handle array, nb::handle filter_object) {
    const auto ends = items_of<PathEnds>(array);
    const auto filter = read_as<Filter>(filter_object, "filter");
    Hits hits;
    for_each_row<const NavMesh&>(
        self, ends.size(),
        [&](const NavMesh& mesh, std::size_t row) { return mesh.raycast(ends[row].from, ends[row].to, filter); },
        [&](const Result<std::optional<WallHit>>& result) {
            const WallHit wall = result->value_or(WallHit{true, nowhere, nowhere, not_a_number});
            hits.add(wall.hit, wall);
        });
    return hits.take();
}

nb::tuple cast_rays(nb::handle self, nb::handle array) {
    const auto ends = items_of<PathEnds>(array);
    Hits hits;
    for_each_row<World&>(
        self, ends.size(), [&](World& world, std::size_t row) { return world.cast_ray(ends[row].from, ends[row].to); },
        [&](const Result<RayHit>& ray) { hits.add(ray->hit, *ray, ray->obstacle.value); });
    return hits.take();
}

nb::object lines_of_sight(nb::handle self, nb::handle array) {
    const auto ends = items_of<PathEnds>(array);
    std::vector<std::uint8_t> is_clear;
    for_each_row<World&>(
        self, ends.size(),
        [&](World& world, std::size_t row) { return world.line_of_sight(ends[row].from, ends[row].to); },
        [&](const Result<bool>& sees) { is_clear.push_back(*sees ? 1 : 0); });
    return to_array<bool>(std::move(is_clear));
}

// All ids are checked first, so that a stale one changes nothing.
void set_destinations(nb::handle self, nb::handle id_array, nb::handle point_array) {
    const auto agents = items_of<AgentId>(id_array);
    const auto points = items_of<Vec3>(point_array);
    const auto ignore = [](const auto&) {};
    for_each_row<const World&>(
        self, agents.size(), [&](const World& world, std::size_t row) { return world.transform(agents[row]); }, ignore);
    for_each_row<World&>(
        self, agents.size(),
        [&](World& world, std::size_t row) { return world.set_destination(agents[row], points[row]); }, ignore);
}

template <class Number, class Items, class Member>
nb::object column_of(const Items& items, Member member, std::size_t width = 0) {
    std::vector<std::remove_cvref_t<decltype(items.front().*member)>> column;
    column.reserve(items.size());
    for (const auto& item : items) {
        column.push_back(item.*member);
    }
    return to_array<Number>(std::move(column), width);
}

nb::tuple transforms(nb::handle self) {
    std::vector<AgentTransform> all;
    CallState state;
    Argument<const World&> world;
    world.take(self, "self", state);
    run(Pace::quick, state, [&] { world.get().read_transforms(all); });
    return nb::make_tuple(
        column_of<std::uint64_t>(all, &AgentTransform::id), column_of<double>(all, &AgentTransform::position, 3),
        column_of<double>(all, &AgentTransform::velocity, 3), column_of<double>(all, &AgentTransform::facing, 3),
        column_of<std::uint8_t>(all, &AgentTransform::state));
}

// Many paths as columns. Keeping them whole until the end would cost short paths a tenth more, in fresh memory.
template <class Corner> struct PathTable {
    std::vector<Corner> corners;
    std::vector<std::int64_t> offsets{0};
    std::vector<std::uint8_t> statuses;
    std::vector<double> plan_lengths;
    std::vector<double> costs;
    std::vector<std::uint64_t> works;

    /// `keep` takes what is particular to a kind of path, and gives its corners.
    template <class Ground, class Ends, class Options, class Keep>
    void find(nb::handle self, std::span<const Ends> ends, const Options& options, nb::handle threads,
              const Keep& keep) {
        CallState unused;
        Argument<Scheduler> pool;
        pool.take(threads, "threads", unused);
        [&](auto&... columns) { (columns.reserve(ends.size() + 1), ...); }(offsets, statuses, plan_lengths, costs,
                                                                           works);
        corners.reserve(4 * ends.size());
        const auto find_slice = [&](const Ground& ground, std::size_t first, std::size_t count) -> Result<> {
            auto found = ground.find_paths(ends.subspan(first, count), options, pool.get());
            if (!found) {
                return found.error();
            }
            for (auto& path : *found) {
                const std::vector<Corner>& own = keep(path);
                corners.insert(corners.end(), own.begin(), own.end());
                offsets.push_back(static_cast<std::int64_t>(corners.size()));
                statuses.push_back(static_cast<std::uint8_t>(path.status));
                plan_lengths.push_back(path.plan_length);
                costs.push_back(path.cost);
                works.push_back(path.work);
            }
            return {};
        };
        in_slices<const Ground&>(self, ends.size(), find_slice);
    }
};

nb::tuple find_mesh_paths(nb::handle self, nb::handle array, nb::handle options, nb::handle threads) {
    const auto ends = items_of<PathEnds>(array);
    PathTable<Vec3> table;
    std::vector<double> lengths;
    lengths.reserve(ends.size());
    std::vector<std::pair<std::size_t, decltype(Path::links)>> linked;
    table.find<NavMesh>(self, ends, read_as<PathOptions>(options, "options"), threads, [&](Path& path) -> const auto& {
        if (!path.links.empty()) {
            linked.emplace_back(lengths.size(), std::move(path.links));
        }
        lengths.push_back(path.length);
        return path.points;
    });
    nb::dict links;
    for (const auto& [row, own] : linked) {
        links[nb::int_(row)] = to_python(own);
    }
    return nb::make_tuple(to_array<std::uint8_t>(std::move(table.statuses)),
                          to_array<double>(std::move(table.corners), 3),
                          to_array<std::int64_t>(std::move(table.offsets)), to_array<double>(std::move(lengths)),
                          to_array<double>(std::move(table.plan_lengths)), to_array<double>(std::move(table.costs)),
                          to_array<std::uint64_t>(std::move(table.works)), links);
}

nb::tuple find_cell_paths(nb::handle self, nb::handle array, nb::handle options, nb::handle threads) {
    PathTable<Cell> table;
    table.find<Grid>(self, items_of<CellPathEnds>(array), read_as<GridPathOptions>(options, "options"), threads,
                     [](const GridPath& path) -> const auto& { return path.cells; });
    return nb::make_tuple(
        to_array<std::uint8_t>(std::move(table.statuses)), to_array<std::int32_t>(std::move(table.corners), 2),
        to_array<std::int64_t>(std::move(table.offsets)), to_array<double>(std::move(table.plan_lengths)),
        to_array<double>(std::move(table.costs)), to_array<std::uint64_t>(std::move(table.works)));
}

} // namespace

void bind_batches(nb::module_& module) {
    module.def("NavMesh_nearest_points", nearest_points, nb::arg(), nb::arg(), nb::arg().none(), nb::arg().none());
    module.def("NavMesh_raycasts", raycasts, nb::arg(), nb::arg(), nb::arg().none());
    module.def("NavMesh_find_paths", find_mesh_paths, nb::arg(), nb::arg(), nb::arg(), nb::arg().none());
    module.def("Grid_find_paths", find_cell_paths, nb::arg(), nb::arg(), nb::arg(), nb::arg().none());
    module.def("World_cast_rays", cast_rays);
    module.def("World_lines_of_sight", lines_of_sight);
    module.def("World_set_destinations", set_destinations);
    module.def("World_transforms", transforms);
}

} // namespace wend::python
