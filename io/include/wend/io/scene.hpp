// Scene files: some ground, and agents to walk on it. See docs/scenes.md.
#pragma once

#include <wend/agent.hpp>
#include <wend/bake.hpp>
#include <wend/io/bake_options.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace wend::io {

struct SceneAgent {
    std::string name{}; ///< Unique in the scene.
    AgentSettings settings{};
    std::optional<Vec3> destination{};
    std::size_t line = 0; ///< Where it stands in the file.
};

struct Scene {
    std::filesystem::path level{}; ///< Ready to open. Empty if there is a floor.
    std::optional<Floor> floor{};
    BakeOptions bake{};
    std::vector<SceneAgent> agents{};
    double seconds = 60;
    double rate = 30; ///< Steps per second.
    std::uint64_t seed = 1;

    /// The fewest steps that cover `seconds`.
    [[nodiscard]] std::uint64_t steps() const;
};

/// An error names the line and the key at fault. The level isn't opened.
Result<Scene> read_scene(const std::filesystem::path& file);

} // namespace wend::io
