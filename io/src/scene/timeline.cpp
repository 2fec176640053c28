// What is on a scene's ground, and the timeline of changes to it.
#include "scene/sections.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace wend::io {
namespace {

using Thing = SceneChange::Thing;
using Change = SceneChange::Kind;

double time_of(const Field& change) { return change.required("at").number(not_negative).value_or(0); }

// Follows each name through the timeline, so that a change to something that isn't there is found before the run.
class TimelineReader {
public:
    TimelineReader(Scene& scene, AreaReader& areas) : scene_(&scene), areas_(&areas) {}

    std::size_t add_obstacle(const Field& field, bool at_first) {
        const SceneObstacle& obstacle = scene_->obstacles.emplace_back(read_obstacle(field, scene_->obstacles.size()));
        if (standing(Thing::obstacle).contains(obstacle.name)) {
            field.complain(fmt::format("repeats the name {}", in_quotes(obstacle.name)));
        }
        poses_.push_back(obstacle.settings.pose);
        return stand(Thing::obstacle, scene_->obstacles, at_first);
    }

    std::size_t add_area(const Field& field, bool at_first) {
        areas_->read(field);
        return field["outline"] ? stand(Thing::area, scene_->areas, at_first) : 0;
    }

    std::size_t add_link(const Field& field, bool at_first) {
        scene_->links.push_back(read_link(field, scene_->links.size()));
        link_areas_.push_back(field["area"]);
        return stand(Thing::link, scene_->links, at_first);
    }

    void read_change(const Field& field) {
        now_ = {.at = time_of(field), .line = field.line()};
        if (field["add"]) {
            field.expect_keys({"at", "add"});
            read_addition(field["add"]);
        } else if (field["move"]) {
            field.expect_keys({"at", "move", "position", "yaw", "seconds"});
            read_move(field);
        } else if (field["remove"]) {
            field.expect_keys({"at", "remove"});
            read_removal(field["remove"]);
        } else if (!read_switch(field) && !is_order(field)) {
            field.expect_keys({"at", "add", "move", "remove", "enable", "disable", "open", "close", "send", "pause",
                               "resume", "cancel", "replan", "hurt", "retarget"});
            field.complain(R"(needs one of "add", "move", "remove", "enable", "disable", "open", "close", "send", )"
                           R"("pause", "resume", "cancel", "replan", "hurt" and "retarget")");
        }
    }

    void find_link_areas() {
        for (std::size_t i = 0; i < link_areas_.size(); ++i) {
            scene_->links[i].area = areas_->find_for_link(link_areas_[i]);
        }
    }

private:
    using Standing = std::multimap<std::string, std::size_t>;

    Standing& standing(Thing thing) { return standing_[static_cast<std::size_t>(thing)]; }

    template <class List> std::size_t stand(Thing thing, List& list, bool at_first) {
        list.back().is_there_at_first = at_first;
        return standing(thing).emplace(list.back().name, list.size() - 1)->second;
    }

    void read_addition(const Field& added) {
        if (added["from"] || added["to"]) {
            record(Change::add, Thing::link, add_link(added, false));
        } else if (added["outline"]) {
            record(Change::add, Thing::area, add_area(added, false));
        } else if (added["cost"] || added["excluded"] || added["number"]) {
            added.complain(R"(needs an "outline" to be an area, or "from" and "to" to be a link)");
        } else {
            record(Change::add, Thing::obstacle, add_obstacle(added, false));
        }
    }

    /// False if it is no change to a link.
    bool read_switch(const Field& field) {
        constexpr std::array<std::pair<std::string_view, Change>, 4> switches{{{"enable", Change::enable},
                                                                               {"disable", Change::disable},
                                                                               {"open", Change::open},
                                                                               {"close", Change::close}}};
        const std::span all{switches};
        const auto found = std::ranges::find_if(all, [&](const auto& entry) { return bool{field[entry.first]}; });
        if (found != all.end()) {
            field.expect_keys({"at", found->first});
            record_all(found->second, Thing::link, field[found->first], "link");
        }
        return found != all.end();
    }

    void read_move(const Field& field) {
        record_all(Change::move, Thing::obstacle, field["move"], "obstacle");
        SceneChange& move = scene_->timeline.back();
        move.pose = poses_[move.index] = read_pose(field, poses_[move.index]);
        move.seconds = field["seconds"].number(not_negative).value_or(0);
    }

    void read_removal(const Field& place) {
        const std::string name = place.text().value_or("");
        std::optional<Thing> named;
        for (const Thing thing : {Thing::obstacle, Thing::area, Thing::link}) {
            if (standing(thing).contains(name) && std::exchange(named, thing)) {
                place.complain(
                    fmt::format("names {}, which things of two kinds are called; rename one", in_quotes(name)));
            }
        }
        const Thing thing = named.value_or(Thing::obstacle);
        record_all(Change::remove, thing, place, "obstacle, link or area with an outline");
        standing(thing).erase(name);
    }

    /// For each such thing of the name at `place`.
    void record_all(Change kind, Thing thing, const Field& place, std::string_view noun) {
        const std::string name = place.text().value_or("");
        const auto [first, last] = standing(thing).equal_range(name);
        for (auto named = first; named != last; ++named) {
            record(kind, thing, named->second);
        }
        if (first == last) {
            place.complain(fmt::format("names {}, but no such {} is there at that time", in_quotes(name), noun));
        }
    }

    void record(Change kind, Thing thing, std::size_t index) {
        scene_->timeline.push_back({.at = now_.at, .kind = kind, .thing = thing, .index = index, .line = now_.line});
    }

    Scene* scene_;
    AreaReader* areas_;
    std::array<Standing, 3> standing_;
    std::vector<Pose> poses_;
    std::vector<Field> link_areas_;
    SceneChange now_;
};

} // namespace

std::multimap<double, Field> entries_by_time(const Field& root) {
    std::multimap<double, Field> entries;
    for (const Field& field : root["timeline"].items()) {
        entries.emplace(time_of(field), field);
    }
    return entries;
}

void read_timeline(const Field& root, AreaReader& areas, Scene& scene) {
    TimelineReader reader{scene, areas};
    for (const Field& field : root["obstacles"].items()) {
        reader.add_obstacle(field, true);
    }
    for (const Field& field : root["areas"].items()) {
        reader.add_area(field, true);
    }
    for (const Field& field : root["links"].items()) {
        reader.add_link(field, true);
    }
    for (const auto& [time, field] : entries_by_time(root)) {
        reader.read_change(field);
    }
    reader.find_link_areas();
}

} // namespace wend::io
