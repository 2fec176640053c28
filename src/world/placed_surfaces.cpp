#include "world/placed_surfaces.hpp"

#include "bake/setup.hpp"
#include "base/digest.hpp"
#include "base/sort.hpp"
#include "placing/patchwork.hpp"
#include "surface/placed_triangles.hpp"

namespace wend::detail {
namespace {

Result<> check_axes(const Parameters& own, const Parameters& world) {
    if (own.up != world.up) {
        return Error{ErrorCode::invalid_argument, "the surface has another up axis than the world's", {"up"}};
    }
    if (own.unit != world.unit) {
        return Error{ErrorCode::invalid_argument,
                     text("the surface's unit is ", own.unit, " m, and the world's is ", world.unit, " m"),
                     {"unit", text(world.unit)}};
    }
    constexpr double most_ratio = 64;
    return check_ranges({{"the surface's cell", own.cell, world.cell / most_ratio, world.cell * most_ratio}});
}

} // namespace

template <class Test> std::shared_ptr<Prefab> PrefabShelf::find(const Test& test) {
    std::erase_if(prefabs_, [](const std::weak_ptr<Prefab>& kept) { return kept.expired(); });
    const auto found =
        std::find_if(prefabs_.begin(), prefabs_.end(), [&](const auto& kept) { return test(*kept.lock()); });
    return found != prefabs_.end() ? found->lock() : nullptr;
}

Result<std::shared_ptr<Prefab>> PrefabShelf::take(const Surface& surface, const Parameters& world) {
    if (auto checked = check_axes(surface.data()->parameters, world); !checked) {
        return checked.error();
    }
    if (auto known = find([&](const Prefab& prefab) { return prefab.surface() == surface.data(); })) {
        return known;
    }
    std::shared_ptr<const SurfaceData> data = self_contained(surface.data());
    const auto made = make_shared_object<Prefab>(data, write_surface(*data));
    const auto known = find([&](const Prefab& prefab) { return prefab.digest() == made->digest(); });
    return known ? known : prefabs_.emplace_back(made).lock();
}

Result<std::shared_ptr<Prefab>> PrefabShelf::read(std::span<const std::byte> file, const Parameters& world) {
    if (auto known = find([digest = digest_of(file)](const Prefab& prefab) { return prefab.digest() == digest; })) {
        return known;
    }
    const Result<Surface> surface = Surface::from_bytes(file);
    if (auto checked = surface ? check_axes(surface->data()->parameters, world) : surface.error(); !checked) {
        return checked.error();
    }
    auto made = make_shared_object<Prefab>(surface->data(), Vector<std::byte>(file.begin(), file.end()));
    prefabs_.emplace_back(made);
    return made;
}

std::size_t PrefabShelf::heap_bytes() const {
    std::size_t bytes = prefabs_.capacity() * sizeof(std::weak_ptr<Prefab>);
    for (const std::weak_ptr<Prefab>& kept : prefabs_) {
        bytes += heap_bytes_of(kept.lock());
    }
    return bytes;
}

void Placing::lay(const Motion& how) {
    motion = how;
    bounds = motion.move(use->bounds());
    extent = motion.move(use->extent());
}

bool Placing::bears_on(const Box& tile) const {
    const Box near = tile.grown(sewing_reach);
    return extent.meets(near) && motion.inverse().move(near).meets(use->extent());
}

Vector<Point> Placing::places(const Parameters& world) const {
    Vector<Point> all;
    for (const auto& tile : use->surface()->tiles) {
        Box floor = tile->bounds;
        for (const auto& other : tile->other_floors) {
            floor.add(other ? other->bounds : Box{});
        }
        if (floor.empty()) {
            continue;
        }
        const Box box = motion.move(floor).grown(widest_seam);
        const Point last = world.tile_of(box.max);
        for (Point place = world.tile_of(box.min); place.x <= last.x; ++place.x) {
            for (place.y = world.tile_of(box.min).y; place.y <= last.y; ++place.y) {
                all.push_back(place);
            }
        }
    }
    quicksort(all.begin(), all.end());
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

Result<> PlacedSurface::complete(const Parameters& world) {
    if (auto checked = check_pose(pose, "the surface's"); !checked) {
        return checked;
    }
    placing.lay(Motion::of(pose, placing.use->parameters(), world));
    constexpr double furthest = max_cells_across / 2;
    const Box usable = Box{{}, {}}.grown(static_cast<std::int32_t>(furthest) * cell_pitches + world.tile_pitches());
    if ((!placing.bounds.empty() && placing.bounds.within(usable) != placing.bounds) ||
        std::abs(placing.motion.rise) > furthest * world.cell) {
        return Error{ErrorCode::limit_exceeded,
                     text("at ", pose.position, " the surface would be over ", furthest * world.cell,
                          " from the middle of the world's own, ", world.to_world({}, 0))};
    }
    return {};
}

Result<Parameters> parameters_of_kind(const KindSources& kinds, std::uint32_t kind, const Parameters& world) {
    if (kind == 0) {
        return world;
    }
    const std::optional<PrefabUse> source = kind <= kinds.size() ? kinds[kind - 1] : std::nullopt;
    if (!source) {
        return Error{ErrorCode::invalid_argument,
                     text("kind is ", kind, ", but the world has no surface of that kind; add one with add_surface"),
                     {"kind"}};
    }
    const Parameters& own = (*source)->parameters();
    Parameters parameters = world;
    parameters.height = own.height;
    parameters.climb = own.climb;
    parameters.slope = own.slope;
    parameters.recipe = own.recipe;
    parameters.recipe.sight = false;
    return parameters;
}

bool has_floor_number(const KindSources& kinds, Index floor, const Parameters& world) {
    const Result<Parameters> kind = parameters_of_kind(kinds, floor / floors_of_a_kind, world);
    return kind && floor % floors_of_a_kind < count_floors(*kind);
}

Result<> check_heights(const Prefab& prefab, const Parameters& kind) {
    for (Index floor = 0; floor < count_floors(kind); ++floor) {
        if (const double height = parameters_of_floor(kind, floor).height; prefab.floor_for(height) == nullptr) {
            return Error{
                ErrorCode::invalid_argument,
                text("the world has a floor for agents ", height,
                     " high, and the surface was baked only for shorter ones. Add that to its bake's \"heights\""),
                {"heights", text(height)}};
        }
    }
    return {};
}

Result<> check_kind(const Prefab& prefab, const Parameters& kind) {
    const Parameters& own = prefab.parameters();
    for (const auto& [name, member] : {std::pair{"climb", &Parameters::climb}, {"slope", &Parameters::slope}}) {
        if (own.recipe.is_baked() && kind.recipe.is_baked() &&
            std::abs(own.*member - kind.*member) > 1e-6 * kind.*member) {
            return Error{ErrorCode::invalid_argument,
                         text("the surface's ", name, " is ", own.*member, ", and that of its kind is ", kind.*member,
                              ". Bake it with that, or add it as another kind"),
                         {name, text(kind.*member)}};
        }
    }
    return check_heights(prefab, kind);
}

Result<> check_pose(const Pose& pose, std::string_view owner) {
    return is_usable(pose.position) ? check_ranges({{"yaw", pose.yaw, -max_coordinate, max_coordinate}})
                                    : unusable_point(text(owner, " position"), pose.position);
}

} // namespace wend::detail
