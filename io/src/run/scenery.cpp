#include <wend/io/run/scenery.hpp>

#include <wend/io/words.hpp>

#include <algorithm>

namespace wend::io {

Scenery::Scenery(const Scene& scene, AreaTable areas, std::vector<Surface> parts, std::filesystem::path file)
    : file_(std::move(file)), areas_(std::move(areas)), platforms_(scene, std::move(parts), file_), obstacles_(scene),
      patches_(scene, areas_), links_(scene, areas_), opening_(scene.opening()), timeline_(scene.timeline) {}

Result<> Scenery::set_up(World& world) {
    if (auto placed = platforms_.set_up(world); !placed) {
        return placed;
    }
    for (const SceneChange& change : opening_) {
        if (auto made = apply(world, change); !made) {
            return made;
        }
    }
    return {};
}

Result<> Scenery::set_up(Grid& grid) {
    for (const SceneChange& change : opening_) {
        if (auto made = change.thing == SceneChange::Thing::area ? patches_.apply(grid, change) : Result<>{}; !made) {
            return made;
        }
    }
    return {};
}

Result<bool> Scenery::advance(World& world, double time) {
    revision_ += obstacles_.is_gliding() ? 1 : 0;
    // First, so that a move which follows another starts from its end.
    if (const auto moved = obstacles_.glide(world, time); !moved) {
        return located(moved.error(), file_);
    }
    const std::size_t made_before = changes_made_;
    for (; changes_made_ < timeline_.size() && timeline_[changes_made_].at <= time; ++changes_made_) {
        if (const auto made = apply(world, timeline_[changes_made_]); !made) {
            return made.error();
        }
    }
    return changes_made_ > made_before;
}

Result<> Scenery::move_platforms(World& world, double time) {
    const auto moved = platforms_.move(world, time);
    if (!moved.ok()) {
        return moved.error();
    }
    if (*moved) {
        obstacles_.read_poses(world);
        ++revision_;
    }
    return {};
}

Result<> Scenery::apply(World& world, const SceneChange& change) {
    ++revision_;
    const auto apply_to = [&](auto& things, const std::string& noun) -> Result<> {
        auto made = things.apply(world, change);
        if (made) {
            return made;
        }
        const std::string name = in_quotes(things.name_of(change.index));
        return located({made.error().code, noun + ' ' + name + ": " + made.error().message}, file_, change.line);
    };
    if (change.thing == SceneChange::Thing::obstacle) {
        return apply_to(obstacles_, "obstacle");
    }
    return change.thing == SceneChange::Thing::area ? apply_to(patches_, "area") : apply_to(links_, "link");
}

template <class Things>
void Scenery::drop_from_timeline(const Things& things, SceneChange::Thing thing, const std::string& name) {
    const auto is_about_it = [&](const SceneChange& change) {
        return change.thing == thing && things.name_of(change.index) == name;
    };
    const auto due = timeline_.begin() + static_cast<std::ptrdiff_t>(changes_made_);
    timeline_.erase(std::remove_if(due, timeline_.end(), is_about_it), timeline_.end());
    ++revision_;
}

Result<> Scenery::replace_obstacle(World& world, const std::string& name, const SceneObstacle* replacement) {
    auto replaced = obstacles_.replace(world, name, replacement);
    if (replaced) {
        drop_from_timeline(obstacles_, SceneChange::Thing::obstacle, name);
    }
    return replaced;
}

Result<> Scenery::replace_link(World& world, const std::string& name, const SceneLink* replacement) {
    auto replaced = links_.replace(world, name, replacement, areas_);
    if (replaced) {
        drop_from_timeline(links_, SceneChange::Thing::link, name);
    }
    return replaced;
}

void Scenery::add_to(Picture& picture, const NavMesh* mesh) const {
    picture.obstacles = obstacles_.drawn();
    picture.areas = areas_.kinds();
    picture.patches = patches_.drawn();
    if (mesh != nullptr) {
        picture.links = links_.drawn(*mesh, areas_.filter());
    }
}

} // namespace wend::io
