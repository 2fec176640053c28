// From a scene's named areas to the library's numbers and filters.
#pragma once

#include <wend/filter.hpp>
#include <wend/grid.hpp>
#include <wend/io/scene.hpp>
#include <wend/navmesh.hpp>

#include <bitset>
#include <span>

namespace wend::io {

using AreaSet = std::bitset<256>;

/// Ground that no traveller of the scene tells apart.
struct AreaKind {
    std::vector<std::string> names{}; ///< None for an area of the level's that the scene doesn't name.
    std::vector<Area> numbers{};      ///< Several, where its patches lie both under and over those of another kind.
    bool is_the_levels = false;       ///< Then it has one number.
    double cost = 1;
    bool excluded = false;

    /// Such as "mud", "mud, bog and 3 more" or "area 7".
    [[nodiscard]] std::string label() const;
    /// The ground that a level has unless something says otherwise.
    [[nodiscard]] bool is_plain() const { return names.empty() && numbers[0] == 0 && cost == 1 && !excluded; }
    /// Such as "cost 5" or "excluded".
    [[nodiscard]] std::string price() const;
};

class AreaTable {
public:
    /// The scene's areas take no number that is in `level`, or that the scene or a rule gives. `rules` apply to all.
    static AreaTable make(const Scene& scene, AreaSet level, std::span<const AreaRule> rules = {});

    [[nodiscard]] const std::vector<AreaKind>& kinds() const { return kinds_; }
    /// Of one of Scene::areas. Where two patches overlap, the later has the higher, so it wins in a World.
    [[nodiscard]] Area number_of(std::size_t area) const { return numbers_[area]; }
    /// `own` are the rules of one of the scene's agents.
    [[nodiscard]] Filter filter(std::span<const AreaRule> own = {}) const;

private:
    std::vector<AreaKind> kinds_;
    std::vector<Area> numbers_;
};

/// `kinds`, and one without a name for each area of `present` that they lack.
std::vector<AreaKind> with_unnamed(std::vector<AreaKind> kinds, AreaSet present);
AreaSet areas_in(const MeshPolygons& mesh);
/// Of its open cells.
AreaSet areas_in(const Grid& grid);

/// The level's area that a rule means, unless it means one of the scene's names, or nothing.
std::optional<Area> number_in(const AreaRule& rule, std::span<const SceneArea> areas);
/// Says that `name` is none of theirs, and what might be meant. It begins with "names".
std::string names_no_area(std::string_view name, std::span<const SceneArea> areas);

} // namespace wend::io
