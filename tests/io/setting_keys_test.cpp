#include "io/expectations.hpp"

#include <wend/io/bake_options.hpp>
#include <wend/io/scene.hpp>
#include <wend/io/setting_keys.hpp>

#include <cmath>
#include <span>
#include <string>
#include <vector>

namespace wend::test {
namespace {

/// Where a table's keys stand in a scene.
struct KeyPlace {
    std::span<const io::SettingKey> keys;
    std::string before;
    std::string after;

    [[nodiscard]] Result<io::Scene> scene_with(const io::SettingKey& key, const std::string& value) const {
        return io::attempt([&] {
            return io::parse_scene(R"({"level": "a.obj", )" + before + '"' + std::string{key.name} + "\": " + value +
                                       after + '}',
                                   "a.json");
        });
    }
};

std::vector<KeyPlace> key_places() {
    return {{io::keys_of<BakeSettings>(), R"("bake": {)", "}"},
            {io::keys_of<AgentSettings>(), R"("agents": [{)", "}]"},
            {io::keys_of<Movement>(), R"("agents": [{"cells": {)", "}}]"},
            {io::keys_of<PatrolSettings>(), R"("agents": [{"patrol": {)", "}}]"},
            {io::keys_of<Senses>(), R"("agents": [{"enemy": {)", "}}]"},
            {io::keys_of<EnemySettings>(), R"("agents": [{"enemy": {)", "}}]"},
            {io::keys_of<Link>(), R"("links": [{"from": [0,0,0], "to": [1,0,0], )", "}]"},
            {io::keys_of<ObstacleSettings>(), R"("obstacles": [{"box": [1,1,1], )", "}]"}};
}

struct KeySamples {
    std::vector<std::string> good{};
    std::vector<std::string> bad{"[]", R"("nonsense")"};
};

KeySamples samples_for(const io::SettingKey& key) {
    using enum io::SettingKey::Kind;
    KeySamples samples;
    if (key.kind == flag) {
        samples.good = {"true", "false"};
        samples.bad.emplace_back("1");
    } else if (key.kind == whole_number) {
        samples.good = {std::to_string(key.least), std::to_string(key.most)};
        samples.bad.insert(samples.bad.end(), {std::to_string(key.least - 1), std::to_string(key.most) + '0', "8.5"});
    } else if (key.kind == number) {
        samples.good = {std::isinf(key.range.least) ? "-5" : std::to_string(key.range.least + 0.5)};
        if (std::isfinite(key.range.least)) {
            (key.range.open ? samples.bad : samples.good).push_back(std::to_string(key.range.least));
            samples.bad.push_back(std::to_string(key.range.least - 0.5));
        }
        if (std::isfinite(key.range.most)) {
            samples.good.push_back(std::to_string(key.range.most));
            samples.bad.push_back(std::to_string(key.range.most + 0.5));
        }
    }
    for (const std::string_view choice : key.words) {
        const std::string quote = key.name == "neighbours" ? "" : "\"";
        samples.good.push_back(quote + std::string{choice}.append(quote));
    }
    return samples;
}

TEST(SettingKeys, EachPlainSettingIsASceneKeyWithItsRange) {
    for (const KeyPlace& place : key_places()) {
        EXPECT_FALSE(place.keys.empty());
        for (const io::SettingKey& key : place.keys) {
            const KeySamples samples = samples_for(key);
            for (const std::string& value : samples.good) {
                EXPECT_TRUE(accepted(place.scene_with(key, value))) << value;
            }
            for (const std::string& value : samples.bad) {
                EXPECT_TRUE(refused(place.scene_with(key, value), std::string{key.name} + " must be"))
                    << key.name << ": " << value;
            }
        }
    }
}

TEST(SettingKeys, OtherSettingsAreNoKeys) {
    EXPECT_TRUE(refused(key_places()[0].scene_with({.name = "link_area"}, "3"), "unknown key"));
    EXPECT_TRUE(refused(key_places()[1].scene_with({.name = "crosses_links"}, "false"), "unknown key"));
}

TEST(SettingKeys, AGivenDefaultStillOverridesTheFallback) {
    const BakeSettings bake = io::with_defaults(
        io::merged({.settings = {{"slope", 45.0}, {"check_level", true}}},
                   {.settings = {{"slope", 30.0}, {"check_level", false}, {"climb", 1.0}, {"faces", "back"}}}));
    EXPECT_TRUE(bake.slope == 45 && bake.check_level && bake.climb == 1 && bake.faces == Faces::back && !bake.height);
}

} // namespace
} // namespace wend::test
