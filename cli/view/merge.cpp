// Joins two changes to one scene: the page's and the file's.
#include "view/draft.hpp"

#include <wend/io/words.hpp>

#include <map>

namespace wend::cli::view {
namespace {

/// An object's members by key, or a list's items by name. Those without a name are known by what they say.
struct Members {
    std::vector<std::string> order{};
    std::map<std::string, Json> values{};

    explicit Members(const Json& json) {
        for (const auto& [own_key, value] : json.items()) {
            std::string key = own_key;
            if (json.is_array()) {
                key = value.contains("name") && value["name"].is_string() ? value["name"].get<std::string>()
                                                                          : line_of(value);
            }
            while (!values.emplace(key, value).second) {
                key += ' ';
            }
            order.push_back(key);
        }
    }
};

/// Null stands for what isn't there. A scene is merged down to its settings and its things, which are taken whole.
// NOLINTNEXTLINE(misc-no-recursion): it goes two deep.
Json merged(const std::string& name, const Json& base, const Json& page, const Json& file, int depth,
            std::set<std::string>& notes) {
    if (is_same(page, base) || is_same(page, file)) {
        return file;
    }
    if (is_same(file, base)) {
        return page;
    }
    if (depth == 2 || !page.is_structured() || (!file.is_null() && file.type() != page.type())) {
        notes.insert(io::in_quotes(name) + " has changed in the file, and that replaces your edit to it");
        return file;
    }
    Members was{base};
    Members ours{page};
    Members theirs{file};
    std::ranges::copy_if(ours.order, std::back_inserter(theirs.order),
                         [&](const std::string& key) { return !theirs.values.contains(key); });
    Json all(page.type());
    for (const std::string& key : theirs.order) {
        if (Json value = merged(key, was.values[key], ours.values[key], theirs.values[key], depth + 1, notes);
            !value.is_null()) {
            all.is_array() ? all.push_back(std::move(value)) : all.push_back({key, std::move(value)});
        }
    }
    return all;
}

} // namespace

void take_changes(Draft& draft, const Json& before, const Json& after) {
    draft.json = merged({}, before, draft.json, after, 0, draft.notes);
    if (!is_same(draft.json, after)) {
        draft.forget_lost_agents();
    }
}

} // namespace wend::cli::view
