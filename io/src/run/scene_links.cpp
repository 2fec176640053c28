#include <wend/io/run/scene_links.hpp>

#include <wend/io/names.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace wend::io {
namespace {

std::string why_unattached(const NavMesh& mesh, const Link& link) {
    const std::string radius = length_text(mesh.info().radius);
    if (link.max_radius < mesh.info().radius) {
        return fmt::format(R"(its "max_radius" is below the mesh's radius, {})", radius);
    }
    const auto from = nearest_anywhere(mesh, link.from);
    const auto to = nearest_anywhere(mesh, link.to);
    if (!from || !to) {
        return fmt::format("there is no floor for radius {}", radius);
    }
    const bool blames_from = from->distance > to->distance;
    const MeshPoint& nearest = blames_from ? *from : *to;
    return fmt::format(R"(its "{}" is {} from the nearest floor for radius {}, at {}; an end must be on that )"
                       "storey, within {} of the floor and not behind a wall",
                       blames_from ? "from" : "to", length_text(nearest.distance), radius, point_text(nearest.position),
                       length_text(mesh.info().radius + mesh.surface().info().cell));
}

DrawnLink::State state_of(const MeshLink& link, const Filter& filter) {
    using enum DrawnLink::State;
    if (!link.is_attached) {
        return link.link.enabled ? unattached : off;
    }
    return std::ranges::count(filter.excluded, link.link.area) > 0 ? excluded : open;
}

SceneLink with_area_number(SceneLink link, const AreaTable& table) {
    link.link.area = link.area ? table.number_of(*link.area) : Area{0};
    return link;
}

} // namespace

std::optional<MeshPoint> nearest_anywhere(const NavMesh& mesh, Vec3 point) {
    const SurfaceInfo surface = mesh.surface().info();
    const auto apart = [](Vec3 a, Vec3 b) { return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z); };
    const auto found = mesh.nearest(point, apart(point, surface.min) + apart(surface.min, surface.max));
    return found ? *found : std::nullopt;
}

SceneLinks::SceneLinks(const Scene& scene, const AreaTable& table) {
    for (const SceneLink& link : scene.links) {
        links_.push_back({with_area_number(link, table)});
    }
}

void SceneLinks::replace(World& world, const std::string& name, const SceneLink* replacement, const AreaTable& table) {
    const SceneLink fresh = replacement != nullptr ? with_area_number(*replacement, table) : SceneLink{};
    const LinkId added = replacement != nullptr ? or_throw(world.add_link(fresh.link)) : LinkId{};
    std::size_t place = links_.size();
    for (std::size_t i = 0; i < links_.size(); ++i) {
        if (Standing& old = links_[i]; old.scene.name == name) {
            if (old.id != LinkId{} && !std::exchange(old.is_gone, true)) {
                static_cast<void>(world.remove_link(old.id));
            }
            place = i;
        }
    }
    if (replacement != nullptr) {
        links_.resize(std::max(links_.size(), place + 1));
        links_[place] = {fresh, added};
        index_of_id_[added.value] = place;
    }
}

void SceneLinks::apply(World& world, const SceneChange& change) {
    using enum SceneChange::Kind;
    Standing& link = links_[change.index];
    if (change.kind == enable || change.kind == disable) {
        or_throw(world.enable_link(link.id, change.kind == enable));
    } else if (change.kind == open || change.kind == close) {
        or_throw(world.open_link(link.id, change.kind == open));
    } else if (change.kind == remove) {
        link.is_gone = true;
        or_throw(world.remove_link(link.id));
    } else {
        link.id = or_throw(world.add_link(link.scene.link));
        index_of_id_[link.id.value] = change.index;
    }
}

std::string SceneLinks::name_of(const LinkTag& tag) const {
    const auto found = index_of_id_.find(tag.id.value);
    return found == index_of_id_.end() ? "" : name_of(found->second);
}

bool SceneLinks::is_enabled(const World& world, const std::string& name) const {
    return std::ranges::none_of(links_, [&](const Standing& standing) {
        const auto link = world.link(standing.id);
        return standing.scene.name == name && link && !link->enabled;
    });
}

std::string SceneLinks::describe(const LinkTag& tag) const {
    return tag.kind == LinkKind::added ? "link " + in_quotes(name_of(tag)) : fmt::format("a {}", io::name_of(tag.kind));
}

void SceneLinks::inspect(const NavMesh& mesh) {
    if (std::ranges::all_of(links_, &Standing::was_attached)) {
        return;
    }
    for (const MeshLink& seen : mesh.links()) {
        if (seen.tag.kind == LinkKind::added && seen.link.enabled) {
            Standing& link = links_[index_of_id_.at(seen.tag.id.value)];
            link.was_attached |= seen.is_attached;
            if (!link.was_attached && link.fault.empty()) {
                link.fault = why_unattached(mesh, seen.link);
            }
        }
    }
}

std::vector<Warning> SceneLinks::unattached(const std::filesystem::path& file) const {
    std::vector<Warning> warnings;
    for (const Standing& link : links_) {
        if (!link.was_attached && !link.fault.empty()) {
            const std::string text = fmt::format("link {} is not attached: {}", in_quotes(link.scene.name), link.fault);
            warnings.push_back({located({.message = text}, file, link.scene.line).message});
        }
    }
    return warnings;
}

std::vector<DrawnLink> SceneLinks::drawn(const NavMesh& mesh, const Filter& filter) const {
    std::vector<DrawnLink> drawn;
    for (const MeshLink& link : mesh.links()) {
        if (link.tag.kind != LinkKind::passage) {
            drawn.push_back({name_of(link.tag), link.link, link.tag.kind, state_of(link, filter)});
        }
    }
    for (const Standing& link : links_) {
        if (link.is_gone) {
            drawn.push_back({link.scene.name, link.scene.link, LinkKind::added, DrawnLink::State::gone});
        }
    }
    return drawn;
}

} // namespace wend::io
