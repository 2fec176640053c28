// The names of a scene's agents.
#pragma once

#include "json/field.hpp"

#include <wend/io/scene.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <map>

namespace wend::io {

/// Finds agents by their names.
class Roll {
public:
    void add(const Field& field, const std::string& name) {
        if (!places_.emplace(name, places_.size()).second) {
            field.complain(fmt::format("repeats the name {}", in_quotes(name)));
        }
    }

    [[nodiscard]] bool has(const std::string& name) const { return places_.contains(name); }

    [[nodiscard]] std::size_t find(const Field& place) const {
        const std::string name = place.text().value_or("");
        if (!has(name)) {
            place.complain(fmt::format("names {}, but there is no such agent", in_quotes(name)));
        }
        return places_.at(name);
    }

    /// Of an agent or an order.
    [[nodiscard]] std::optional<std::size_t> find_leader(const Field& field, std::size_t follower) const {
        const Field place = field["follow"];
        if (!place) {
            return std::nullopt;
        }
        const std::size_t leader = find(place);
        if (field["destination"]) {
            place.complain(R"(can't stand beside "destination": give one of them)");
        } else if (leader == follower) {
            place.complain("must name another agent, not this one");
        }
        return leader;
    }

    [[nodiscard]] SceneTarget find_target(const Field& place, std::size_t enemy) const {
        if (!place.is_text()) {
            if (!place.is_list()) {
                place.complain("must be an agent's name, or a point as [x, y, z]");
            }
            return {.point = place.point()};
        }
        const std::size_t target = find(place);
        if (target == enemy) {
            place.complain("must name another agent, not this one");
        }
        return {.agent = target};
    }

private:
    std::map<std::string, std::size_t> places_;
};

} // namespace wend::io
