#include "explain/situation.hpp"

#include <sstream>

namespace wend::test {
namespace {

struct Furnished {
    World world;
    std::vector<ObstacleId> obstacles{};
    std::vector<LinkId> links{};
};

// Equal calls give equal ids, so those in a barrier hold for every world of one situation.
Furnished furnish(const Situation& situation) {
    Furnished made{World{must(situation.floor ? surface_from_floor(*situation.floor, situation.settings)
                                              : bake(situation.level, situation.settings))}};
    for (const ObstacleSettings& obstacle : situation.obstacles) {
        made.obstacles.push_back(must(made.world.add_obstacle(obstacle)));
    }
    for (const AreaVolume& volume : situation.volumes) {
        must(made.world.add_area_volume(volume));
    }
    for (const Link& link : situation.links) {
        made.links.push_back(must(made.world.add_link(link)));
    }
    return made;
}

ExplainOptions options_for(const Situation& situation) {
    return {.filter = situation.filter,
            .level = situation.shows_level && !situation.floor ? &situation.level : nullptr};
}

template <class Id> std::size_t place_among(const std::vector<Id>& ids, Id id) {
    return static_cast<std::size_t>(std::find(ids.begin(), ids.end(), id) - ids.begin());
}

void mend_link(Link& link, const Mend& mend) {
    if (mend.setting == "two_way" || mend.setting == "enabled") {
        (mend.setting == "enabled" ? link.enabled : link.two_way) = mend.value == "true";
    } else if (mend.setting == "max_radius") {
        link.max_radius = std::stod(mend.value);
    } else {
        Vec3& end = mend.setting == "from" ? link.from : link.to;
        char comma = 0;
        std::istringstream{mend.value} >> end.x >> comma >> end.y >> comma >> end.z;
    }
}

// Of several pieces of advice for one setting, the one that goes furthest serves all.
void mend_setting(Situation& situation, const Mend& mend) {
    BakeSettings& settings = situation.settings;
    if (mend.setting == "faces") {
        settings.faces = Faces::both;
        return;
    }
    const double value = std::stod(mend.value);
    if (mend.setting == "radius") {
        situation.radius = std::min(situation.radius, value);
    } else if (mend.setting == "climb") {
        settings.climb = std::max(settings.climb.value_or(0), value);
    } else if (mend.setting == "slope") {
        settings.slope = std::max(settings.slope, value);
    } else if (mend.setting == "height") {
        settings.height = std::min(settings.height.value_or(infinity), value);
    } else if (mend.setting == "cell") {
        settings.cell = value;
    } else if (mend.setting == "jump_distance") {
        settings.jump_distance = std::max(settings.jump_distance, value);
    } else if (mend.setting == "drop_height") {
        settings.drop_height = std::max(settings.drop_height, value);
    } else if (mend.setting == "min_island_area") {
        settings.min_island_area = value;
    } else if (mend.setting == "excluded") {
        std::erase(situation.filter.excluded, static_cast<Area>(value));
    } else {
        abandon("unknown setting " + mend.setting);
    }
}

} // namespace

World Situation::world() const { return furnish(*this).world; }

bool Situation::has_way() const {
    World made = world();
    return must(must(made.mesh(radius)).find_path(from, to, {.filter = filter})).status == PathStatus::complete;
}

bool Situation::has_floor() const {
    World made = world();
    const std::optional<MeshPoint> near = must(must(made.mesh(radius)).nearest(from, 0.3, filter));
    return near && std::hypot(near->position.x - from.x, near->position.z - from.z) < 0.03;
}

std::vector<Barrier> Situation::barriers_on_way() const {
    World made = world();
    return must(explain_path(made, radius, from, to, options_for(*this))).barriers;
}

std::vector<Barrier> Situation::barriers_at_start() const {
    World made = world();
    return must(explain_point(made, radius, from, options_for(*this))).barriers;
}

Situation Situation::mended(std::span<const Barrier> barriers) const {
    const Furnished made = furnish(*this);
    Situation after = *this;
    for (const Barrier& barrier : barriers) {
        if (barrier.reason == Reason::obstacle) {
            after.obstacles.at(place_among(made.obstacles, barrier.obstacle)).carve = false;
        } else if (barrier.mends.empty()) {
            after.links.push_back({.from = barrier.from, .to = barrier.to});
        }
        for (const Mend& mend : barrier.mends) {
            if (barrier.reason == Reason::link) {
                mend_link(after.links.at(place_among(made.links, barrier.link.id)), mend);
            } else {
                mend_setting(after, mend);
            }
        }
    }
    return after;
}

std::string messages_of(std::span<const Barrier> barriers) {
    std::string all;
    for (const Barrier& barrier : barriers) {
        all += barrier.message;
        for (const Mend& mend : barrier.mends) {
            all += describe(" ->", mend.setting, mend.value);
        }
        all += barrier.is_checked ? "\n" : " (unchecked)\n";
    }
    return all;
}

Barrier sole_barrier(const Situation& situation, Reason reason) {
    EXPECT_FALSE(situation.has_way());
    const std::vector<Barrier> barriers = situation.barriers_on_way();
    if (barriers.size() != 1 || barriers.front().reason != reason) {
        abandon("the explanation is: " + messages_of(barriers));
    }
    EXPECT_TRUE(situation.mended(barriers).has_way()) << messages_of(barriers);
    EXPECT_TRUE(barriers.front().is_checked || !situation.shows_level) << messages_of(barriers);
    return barriers.front();
}

} // namespace wend::test
