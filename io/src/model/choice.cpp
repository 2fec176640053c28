// Which of a model's parts the user's patterns mean.
#include "model/assembly.hpp"

#include "text/unicode.hpp"

#include <wend/io/words.hpp>

#include <map>

namespace wend::io {
namespace {

class NameTally {
public:
    void add(const std::string& name, std::size_t triangles) {
        if (name.empty() || triangles == 0) {
            return;
        }
        const auto [place, is_new] = places_.try_emplace(name, counts_.size());
        if (is_new) {
            counts_.push_back({name});
        }
        counts_[place->second].triangles += triangles;
    }

    std::vector<NameCount> take() { return std::move(counts_); }

private:
    std::map<std::string, std::size_t> places_;
    std::vector<NameCount> counts_;
};

/// Only the latest star is ever stretched, so no pattern takes exponential time.
bool fits_wildcards(std::string_view pattern, std::string_view name) {
    std::optional<std::string_view> after_star;
    std::string_view unstarred;
    const auto past_letter = [](std::string_view text) {
        const auto starts_letter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
        return std::string_view{std::find_if(text.begin() + 1, text.end(), starts_letter), text.end()};
    };
    while (!name.empty()) {
        if (pattern.starts_with('*')) {
            after_star = pattern = pattern.substr(1);
            unstarred = name;
        } else if (pattern.starts_with('?') || pattern.starts_with(name[0])) {
            name = pattern[0] == '?' ? past_letter(name) : name.substr(1);
            pattern.remove_prefix(1);
        } else if (after_star) {
            pattern = *after_star;
            name = unstarred = past_letter(unstarred);
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*') == std::string_view::npos;
}

class NamePattern {
public:
    NamePattern(const std::string& text, const ModelParts& parts) : parts_(&parts) {
        const std::string pattern = lower_case(text);
        const auto fits = [&](const std::string& name) {
            return !name.empty() && fits_wildcards(pattern, lower_case(name));
        };
        for (const ModelNode& node : parts.nodes) {
            nodes_.push_back((node.parent && nodes_[*node.parent]) || fits(node.name));
        }
        for (const ModelMaterial& material : parts.materials) {
            materials_.push_back(fits(material.name));
        }
    }

    bool operator()(const Placement& placement) const {
        const auto material = parts_->pieces[placement.piece].material;
        return nodes_[placement.node] || (material && materials_[*material]);
    }

private:
    const ModelParts* parts_;
    std::vector<bool> nodes_;
    std::vector<bool> materials_;
};

std::vector<std::string_view> all_names(const ModelNames& names) {
    std::vector<std::string_view> all;
    all.reserve(names.objects.size() + names.materials.size());
    for (const auto* list : {&names.objects, &names.materials}) {
        for (const NameCount& one : *list) {
            all.emplace_back(one.name);
        }
    }
    return all;
}

std::vector<std::string_view> names_near(std::string pattern, std::vector<std::string_view> names) {
    std::erase(pattern, '*');
    const std::string core = lower_case(pattern);
    std::erase_if(names, [&](std::string_view name) {
        const std::string lower = lower_case(name.substr(0, 256));
        const std::array<std::string_view, 2> forms{lower, std::string_view{lower}.substr(0, core.size())};
        return lower.find(core) == std::string::npos && !nearest_word(core, forms);
    });
    return names;
}

Error matches_nothing(const std::string& pattern, const ModelNames& names) {
    constexpr std::size_t most_listed = 8;
    const std::vector<std::string_view> all = all_names(names);
    const std::vector<std::string_view> near = names_near(pattern, all);
    const std::vector<std::string_view>& listed = near.empty() ? all : near;
    std::string message = in_quotes(pattern) + " matches no object or material; ";
    message += near.empty() ? "the file names " : "near it are ";
    message += all.empty() ? "none" : "";
    message += short_list(listed.size(), [&](std::size_t i) { return in_quotes(listed[i]); }, most_listed);
    if (message.find(replacement_character) != std::string::npos) {
        message += ". Some names aren't Unicode; save the file as UTF-8, or write ? for such a letter";
    }
    return {.message = message};
}

std::vector<Placement> all_placements(const ModelParts& parts) {
    std::vector<Placement> placements;
    for (std::size_t node = 0; node < parts.nodes.size(); ++node) {
        for (const std::size_t piece : parts.nodes[node].pieces) {
            placements.push_back({node, piece});
        }
    }
    return placements;
}

} // namespace

ModelNames names_in(const ModelParts& parts) {
    std::vector<std::size_t> under_node(parts.nodes.size());
    std::vector<std::size_t> of_material(parts.materials.size());
    for (std::size_t i = parts.nodes.size(); i-- > 0;) {
        const ModelNode& node = parts.nodes[i];
        for (const std::size_t index : node.pieces) {
            const Piece& piece = parts.pieces[index];
            under_node[i] += piece.triangles.size() * node.copies();
            if (piece.material) {
                of_material[*piece.material] += piece.triangles.size() * node.copies();
            }
        }
        if (node.parent) {
            under_node[*node.parent] += under_node[i];
        }
    }
    NameTally objects;
    for (std::size_t i = 0; i < parts.nodes.size(); ++i) {
        const ModelNode& node = parts.nodes[i];
        const bool is_counted = node.parent && parts.nodes[*node.parent].name == node.name;
        objects.add(node.name, is_counted ? 0 : under_node[i]);
    }
    NameTally materials;
    for (std::size_t i = 0; i < parts.materials.size(); ++i) {
        materials.add(parts.materials[i].name, of_material[i]);
    }
    return {objects.take(), materials.take()};
}

std::vector<bool> named_nodes(const ModelParts& parts, std::span<const std::string> patterns) {
    std::vector<bool> are_named;
    for (const ModelNode& node : parts.nodes) {
        const auto fits = [&](const std::string& text) {
            return fits_wildcards(lower_case(text), lower_case(node.name));
        };
        are_named.push_back(node.name.empty() && node.parent ? are_named[*node.parent]
                                                             : std::ranges::any_of(patterns, fits));
    }
    return are_named;
}

std::vector<Placement> choose(const ModelParts& parts, const ModelNames& names, const ModelOptions& options) {
    const std::vector<Placement> all = all_placements(parts);
    std::vector<bool> is_kept(all.size(), options.only.empty());
    std::vector<Area> areas(all.size());
    const auto set_where = [&](const std::string& text, auto& values, auto value) {
        const NamePattern pattern{text, parts};
        for (std::size_t i = 0; i < all.size(); ++i) {
            values[i] = pattern(all[i]) ? value : values[i];
        }
        if (std::ranges::none_of(all, std::cref(pattern))) {
            if (options.unmatched == nullptr) {
                throw matches_nothing(text, names);
            }
            options.unmatched->push_back(text);
        }
    };
    std::ranges::for_each(options.only, [&](const std::string& text) { set_where(text, is_kept, true); });
    std::ranges::for_each(options.skip, [&](const std::string& text) { set_where(text, is_kept, false); });
    std::ranges::for_each(options.areas, [&](const ObjectArea& rule) { set_where(rule.pattern, areas, rule.area); });
    std::vector<Placement> chosen;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (is_kept[i]) {
            chosen.push_back({all[i].node, all[i].piece, areas[i]});
        }
    }
    return chosen;
}

} // namespace wend::io
