// A scene's links in a world.
#pragma once

#include <wend/io/area_table.hpp>
#include <wend/io/picture.hpp>
#include <wend/world.hpp>

#include <map>

namespace wend::io {

/// Empty only if the mesh is.
std::optional<MeshPoint> nearest_anywhere(const NavMesh& mesh, Vec3 point);

class SceneLinks {
public:
    SceneLinks(const Scene& scene, const AreaTable& table);

    void apply(World& world, const SceneChange& change);
    /// As Scenery::replace_link.
    void replace(World& world, const std::string& name, const SceneLink* replacement, const AreaTable& table);
    [[nodiscard]] const std::string& name_of(std::size_t index) const { return links_[index].scene.name; }
    /// Empty for one that the bake made.
    [[nodiscard]] std::string name_of(const LinkTag& tag) const;
    /// False only if one of that name is in the world, and off.
    [[nodiscard]] bool is_enabled(const World& world, const std::string& name) const;
    /// Such as `link "rope"` or `a drop`.
    [[nodiscard]] std::string describe(const LinkTag& tag) const;

    /// Notes which of those that are switched on this mesh has attached.
    void inspect(const NavMesh& mesh);
    /// For each that was inspected and never found attached. `file` is for the message.
    [[nodiscard]] std::vector<Warning> unattached(const std::filesystem::path& file) const;

    /// Those that have appeared so far, and the bake's.
    [[nodiscard]] std::vector<DrawnLink> drawn(const NavMesh& mesh, const Filter& filter) const;

private:
    struct Standing {
        SceneLink scene;
        LinkId id{};
        bool is_gone = false;
        bool was_attached = false;
        std::string fault{}; ///< Why the first mesh that went without it did.
    };

    std::vector<Standing> links_;
    std::map<std::uint64_t, std::size_t> index_of_id_;
};

} // namespace wend::io
