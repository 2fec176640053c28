// The scene that the viewer shows: the source's own, with the user's edits laid over it.
#pragma once

#include "arguments.hpp"
#include "json_text.hpp"

#include <wend/io/scene.hpp>

#include <map>
#include <set>
#include <utility>

namespace wend::cli::view {

inline constexpr std::string_view player_name = "player";

/// The key of its list in a scene.
using ThingList = std::string_view;
inline constexpr ThingList obstacle_list = "obstacles";
inline constexpr ThingList link_list = "links";

/// The edits are kept apart, so that they outlast a change to the source.
class Draft {
public:
    /// `scene` is what the source holds, if it is one.
    Result<> read(const std::filesystem::path& source, const std::optional<io::Scene>& scene);

    /// Null if there is none.
    [[nodiscard]] Json thing(ThingList list, const std::string& name) const;
    /// It is there from the start, and the timeline leaves it alone. Null removes it.
    void put(ThingList list, const std::string& name, Json thing);
    /// The stem and a number, which nothing is called yet.
    [[nodiscard]] std::string new_name(std::string_view stem);

    void add_agent(Json agent) { agents_.push_back(std::move(agent)); }
    /// Sets one of an agent's keys, or with null takes it away.
    void set(const std::string& agent, const char* key, Json value) { agent_keys_[agent][key] = std::move(value); }
    /// Its members leave their other groups. One that is later given a destination leaves this one.
    void add_group(Json group) { groups_.insert(groups_.begin(), std::move(group)); }
    /// For one whose place an edit has covered. It leaves a note.
    void move_start(const std::string& agent, Json position);
    void paint(Cell cell, const CellData& data) { cells_[{cell.y, cell.x}] = data; }
    /// Painted cells beyond it are kept, but left out of the scene.
    void set_grid_size(std::int32_t columns, std::int32_t rows) { grid_end_ = {columns, rows}; }

    /// Whether any edit can take floor away.
    [[nodiscard]] bool changes_ground() const { return !things_.empty() || !cells_.empty(); }
    void discard_edits();
    /// What the user should know of their edits. Each is given once.
    std::set<std::string> take_notes() { return std::exchange(notes_, {}); }

    /// With an absolute path to its level.
    [[nodiscard]] Json document() const;
    [[nodiscard]] Result<io::Scene> scene() const;

private:
    void name_things(const io::Scene& scene);
    void drop_outdated_edits(Json& before);
    void lay_things_over(Json& document) const;
    void lay_agents_over(Json& document) const;
    void lay_groups_over(Json& document) const;
    void lay_cells_over(Json& document) const;

    std::filesystem::path file_;
    Json base_;
    std::set<std::string> names_; ///< All that were ever in use.
    std::map<std::string, std::size_t, std::less<>> last_numbers_;
    std::map<std::pair<ThingList, std::string>, Json> things_;
    std::vector<Json> agents_;
    std::map<std::string, Json> agent_keys_;
    std::vector<Json> groups_;                                        ///< The newest first.
    std::map<std::pair<std::int32_t, std::int32_t>, CellData> cells_; ///< By row, then column.
    Cell grid_end_{};
    std::set<std::string> notes_;
};

} // namespace wend::cli::view
