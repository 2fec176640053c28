// What a game engine would leave out of a level's collision, going by the marks that artists put on their models.
#include "model/assembly.hpp"

#include <wend/io/lookup.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <set>

namespace wend::io {
namespace {

enum class Exclusion : std::uint8_t { none, skinned, hidden, not_imported, has_collision, lower_detail };

constexpr std::array<std::string_view, 6> exclusion_texts{"",
                                                          "skinned, like a character",
                                                          "hidden",
                                                          "not for collision, by Godot's naming",
                                                          "drawn only, by Unreal's naming of collision meshes",
                                                          "a lower level of detail"};

/// Editors number their copies, as in "Wall.001".
std::string_view without_number(std::string_view name) {
    return name.substr(0, name.find_last_not_of("0123456789._ ") + 1);
}

/// One of Godot's import hints.
bool has_hint(std::string_view name, const std::string& hint) {
    return name.find('$' + hint) != std::string_view::npos || without_number(name).ends_with('-' + hint) ||
           (without_number(name).ends_with('_' + hint) && hint != "navmesh");
}

/// For Unreal's UCX_Name and UCX_Name_01, and likewise for boxes, capsules and spheres.
bool is_collision_mesh(std::string_view name) {
    return name.starts_with("ucx_") || name.starts_with("ubx_") || name.starts_with("ucp_") || name.starts_with("usp_");
}

/// The name, and the mark and number at its end if it has those.
std::pair<std::string, std::string> split_number(const std::string& name, char mark) {
    const std::size_t place = name.rfind(mark);
    const bool has_number = place != std::string::npos && parse_integer(std::string_view{name}.substr(place + 1));
    return {has_number ? name.substr(0, place) : name, has_number ? name.substr(place) : ""};
}

/// Wall_LOD2.001 gives Wall.001 and 2.
std::pair<std::string, std::int64_t> level_of_detail(const std::string& name) {
    const auto [stem, copy] = split_number(name, '.');
    const std::size_t mark = stem.rfind("_lod");
    const auto level =
        mark == std::string::npos ? std::nullopt : parse_integer(std::string_view{stem}.substr(mark + 4));
    return {level ? stem.substr(0, mark) + copy : name, level.value_or(0)};
}

/// The drawn meshes that collision meshes stand for.
class Replacements {
public:
    Replacements(const ModelParts& parts, const std::vector<bool>& is_placed) : parts_(&parts) {
        std::set<Key> drawn;
        for (std::size_t node = 0; node < parts.nodes.size(); ++node) {
            const std::vector<Key> keys = keys_of_node(node);
            drawn.insert(keys.begin(), keys.end());
        }
        for (std::size_t node = 0; node < parts.nodes.size(); ++node) {
            if (const std::string name = lower_case(parts.nodes[node].name);
                is_placed[node] && is_collision_mesh(name)) {
                replace_first(drawn, name.substr(4), parts.nodes[node].parent.value_or(root));
            }
        }
    }

    [[nodiscard]] bool covers(std::size_t node) const {
        return std::ranges::any_of(keys_of_node(node), [&](const Key& key) { return replaced_.contains(key); });
    }

private:
    /// A name, and a node under which it is looked for.
    using Key = std::pair<std::string, std::size_t>;
    static constexpr std::size_t anywhere = SIZE_MAX;
    static constexpr std::size_t root = SIZE_MAX - 1;

    [[nodiscard]] std::vector<Key> keys_of_node(std::size_t node) const {
        const ModelNode& own = parts_->nodes[node];
        const std::string name = lower_case(own.name);
        const std::string base = level_of_detail(name).first;
        // Levels of detail are often a group of their own.
        const auto group = base != name && own.parent ? parts_->nodes[*own.parent].parent.value_or(root) : node;
        return {{base, own.parent.value_or(root)}, {base, group}, {base, anywhere}, {name, anywhere}};
    }

    /// The closest name wins, and of those that have it, the collision mesh's own parent and siblings.
    void replace_first(const std::set<Key>& drawn, const std::string& name, std::size_t parent) {
        const auto [stem, copy] = split_number(name, '.');
        const std::string bare = split_number(stem, '_').first;
        for (const std::string& meant : {name, bare + copy, stem, bare}) {
            for (const std::size_t scope : {parent, anywhere}) {
                if (!meant.empty() && drawn.contains({meant, scope})) {
                    replaced_.emplace(meant, scope);
                    return;
                }
            }
        }
    }

    const ModelParts* parts_;
    std::set<Key> replaced_;
};

std::vector<Exclusion> exclusions_of(const ModelParts& parts, std::span<const Placement> placements) {
    // Only what is being baked can stand for anything else.
    std::vector<bool> is_placed(parts.nodes.size());
    std::ranges::for_each(placements, [&](const Placement& one) { is_placed[one.node] = true; });
    std::set<std::string> detailed;
    bool has_collision_meshes = false;
    for (std::size_t i = parts.nodes.size(); i-- > 0;) {
        const std::string name = is_placed[i] ? lower_case(parts.nodes[i].name) : "";
        has_collision_meshes = has_collision_meshes || is_collision_mesh(name);
        if (const auto [base, level] = level_of_detail(name); level == 0) {
            detailed.insert(base);
        }
        is_placed[parts.nodes[i].parent.value_or(i)] = is_placed[parts.nodes[i].parent.value_or(i)] || is_placed[i];
    }
    const auto replaced = has_collision_meshes ? std::optional{Replacements{parts, is_placed}} : std::nullopt;
    std::vector<Exclusion> exclusions;
    for (const ModelNode& node : parts.nodes) {
        const std::string name = lower_case(node.name);
        const auto [base, level] = level_of_detail(name);
        const Exclusion above = node.parent ? exclusions[*node.parent] : Exclusion::none;
        const bool is_collision = is_collision_mesh(name) || has_hint(name, "colonly") || has_hint(name, "convcolonly");
        // A mesh's children are objects of their own, unless they have no names, as the groups of an OBJ needn't.
        const bool inherits = above == Exclusion::hidden || above == Exclusion::not_imported || name.empty();
        const std::array<std::pair<bool, Exclusion>, 7> rules{
            {{above == Exclusion::not_imported || has_hint(name, "noimp") || has_hint(name, "occonly") ||
                  has_hint(name, "navmesh"),
              Exclusion::not_imported},
             {is_collision, Exclusion::none},
             {node.is_hidden, Exclusion::hidden},
             {inherits && above != Exclusion::none, above},
             {node.is_skinned, Exclusion::skinned},
             {replaced && replaced->covers(exclusions.size()), Exclusion::has_collision},
             {level > 0 && detailed.contains(base), Exclusion::lower_detail}}};
        const auto* const rule = find_equal_row(rules, true, &std::pair<bool, Exclusion>::first);
        exclusions.push_back(rule != nullptr ? rule->second : Exclusion::none);
    }
    return exclusions;
}

} // namespace

std::vector<Warning> apply_conventions(const ModelParts& parts, const std::vector<bool>& is_asked_for,
                                       std::vector<Placement>& placements) {
    const std::vector<Exclusion> exclusions = exclusions_of(parts, placements);
    const auto is_left_out = [&](const Placement& one) {
        return exclusions[one.node] != Exclusion::none && !is_asked_for[one.node];
    };
    if (std::ranges::all_of(placements, is_left_out)) {
        return {};
    }
    std::array<std::set<std::string_view>, exclusion_texts.size()> names;
    for (const Placement& one : placements) {
        const ModelNode& node = parts.nodes[one.node];
        if (is_left_out(one)) {
            names[static_cast<std::size_t>(exclusions[one.node])].insert(
                node.name.empty() && node.parent ? parts.nodes[*node.parent].name : node.name);
        }
    }
    std::erase_if(placements, is_left_out);
    std::vector<Warning> notes;
    for (std::size_t kind = 0; kind < names.size(); ++kind) {
        const std::vector listed(names[kind].begin(), names[kind].end());
        if (!listed.empty()) {
            const auto quoted = [&](std::size_t i) { return in_quotes(listed[i]); };
            notes.push_back(
                {fmt::format("left out as {}: {}", exclusion_texts[kind], short_list(listed.size(), quoted, 5))});
        }
    }
    return notes;
}

} // namespace wend::io
