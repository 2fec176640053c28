// The scene that the viewer shows, as the JSON that it would save, and the ways in which the page changes it.
#pragma once

#include "json_text.hpp"

#include <wend/io/scene.hpp>

#include <set>
#include <span>

namespace wend::cli::view {

inline constexpr std::string_view player_name = "player";

/// The key of its list in a scene.
using ThingList = std::string_view;
inline constexpr ThingList obstacle_list = "obstacles";
inline constexpr ThingList link_list = "links";
/// The lists that the page edits. All else in a scene is its ground.
inline constexpr std::array edited_lists{"obstacles", "links", "agents", "groups", "timeline", "cells"};

/// Whatever the order of their keys.
bool is_same(const Json& a, const Json& b);

struct Draft {
    std::filesystem::path file{};  ///< The scene, or the level if it has never been saved.
    Json json{};                   ///< It has every edited list, and all in them that can have a name have one.
    std::set<std::string> notes{}; ///< What the user should know of the last change.

    [[nodiscard]] io::Scene scene() const;
    [[nodiscard]] bool has_ground_of(const Draft& other) const;

    /// In the order in which they appear, as in io::Scene, so with those that the timeline adds.
    std::vector<Json*> things(ThingList list);
    /// Null if there is none.
    Json thing(ThingList list, const std::string& name);
    /// It is there from the start, and the timeline leaves it alone. Null removes it.
    void put(ThingList list, const std::string& name, const Json& thing);
    /// The stem and a number, which nothing is called yet.
    std::vector<std::string> new_names(std::string_view stem, std::size_t count = 1);

    /// The agents at these places in the list leave their patrols, their groups and the timeline.
    void release(std::span<const std::size_t> agents);
    /// Lets go of targets and members that are no longer among the agents.
    void forget_lost_agents();

    /// Later over earlier.
    void paint(Cell cell, const CellData& data);
    void clip_cells(std::int32_t columns, std::int32_t rows);
};

/// Gives the draft the changes that made `after` of `before`. Where both changed one thing, the file's wins, with a
/// note.
void take_changes(Draft& draft, const Json& before, const Json& after);

} // namespace wend::cli::view
