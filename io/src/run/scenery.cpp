#include <wend/io/run/scenery.hpp>

#include <wend/io/words.hpp>

#include <algorithm>

namespace wend::io {

Scenery::Scenery(const Scene& scene, AreaTable areas, std::vector<Surface> parts, std::filesystem::path file)
    : file_(std::move(file)), areas_(std::move(areas)), platforms_(scene, std::move(parts), file_), obstacles_(scene),
      patches_(scene, areas_), links_(scene, areas_), opening_(scene.opening()), timeline_(scene.timeline) {}

void Scenery::set_up(World& world) {
    platforms_.set_up(world);
    for (const SceneChange& change : opening_) {
        apply(world, change);
    }
}

void Scenery::set_up(Grid& grid) {
    for (const SceneChange& change : opening_) {
        if (change.thing == SceneChange::Thing::area) {
            patches_.apply(grid, change);
        }
    }
}

bool Scenery::advance(World& world, double time) {
    revision_ += obstacles_.is_gliding() ? 1 : 0;
    // First, so that a move which follows another starts from its end.
    in_file(file_, [&] { obstacles_.glide(world, time); });
    const std::size_t made_before = changes_made_;
    for (; changes_made_ < timeline_.size() && timeline_[changes_made_].at <= time; ++changes_made_) {
        apply(world, timeline_[changes_made_]);
    }
    return changes_made_ > made_before;
}

void Scenery::move_platforms(World& world, double time) {
    if (platforms_.move(world, time)) {
        obstacles_.read_poses(world);
        ++revision_;
    }
}

void Scenery::apply(World& world, const SceneChange& change) {
    ++revision_;
    const auto apply_to = [&](auto& things, std::string_view noun) {
        at_thing(noun, things.name_of(change.index), file_, change.line, [&] { things.apply(world, change); });
    };
    if (change.thing == SceneChange::Thing::obstacle) {
        apply_to(obstacles_, "obstacle");
    } else {
        change.thing == SceneChange::Thing::area ? apply_to(patches_, "area") : apply_to(links_, "link");
    }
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

void Scenery::replace_obstacle(World& world, const std::string& name, const SceneObstacle* replacement) {
    obstacles_.replace(world, name, replacement);
    drop_from_timeline(obstacles_, SceneChange::Thing::obstacle, name);
}

void Scenery::replace_link(World& world, const std::string& name, const SceneLink* replacement) {
    links_.replace(world, name, replacement, areas_);
    drop_from_timeline(links_, SceneChange::Thing::link, name);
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
