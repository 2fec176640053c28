// The command line, parsed and checked.
#pragma once

#include <wend/grid_query.hpp>
#include <wend/io/bake_options.hpp>
#include <wend/io/pairs.hpp>
#include <wend/io/picture.hpp>
#include <wend/io/scene.hpp>
#include <wend/navmesh.hpp>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace wend::cli {

using io::attempt;
using io::or_throw;

enum class Command : std::uint8_t { help, bake, path, explain, run, view, info, export_mesh, plan, region, join };

/// The values are exit statuses.
enum class Outcome : std::uint8_t { done = 0, no = 1, bad_input = 2 };

/// A file that wasn't asked for has an empty path.
struct Arguments {
    Command command = Command::help;
    Outcome (*run)(const Arguments&, const Scheduler&) = nullptr;
    std::string help{}; ///< What Command::help prints.

    std::filesystem::path source{};
    io::BakeOptions bake{};
    std::optional<double> radius{};
    std::optional<double> agent_height{};
    std::uint32_t threads = 0;
    bool json = false;

    std::filesystem::path output{};
    std::filesystem::path trace{};
    std::filesystem::path html{};
    std::filesystem::path picture{};
    io::PictureOptions picture_options{};

    std::optional<io::Place> from{};
    std::optional<io::Place> to{};  ///< Of `explain`.
    std::vector<io::Place> goals{}; ///< Of `path`.
    std::optional<double> at{};     ///< How long a scene is played before it is explained.
    std::filesystem::path pairs{};
    PathOptions path_options{};
    GridPathOptions cell_options{};
    bool any_angle = false;
    std::vector<io::AreaRule> area_rules{};

    std::vector<std::filesystem::path> files{}; ///< The meshes of `plan`, or the regions of `join`.
    std::optional<double> region_size{};
    std::uint32_t region = 0;

    std::uint16_t port = 0; ///< 0 for any that is free.
    bool opens_browser = true;

    std::vector<std::pair<std::string, std::string>> given{}; ///< Each option's name and text, which a flag lacks.
    [[nodiscard]] bool gave(std::string_view option) const {
        return std::ranges::any_of(given, [&](const auto& one) { return one.first == option; });
    }
    /// Whether the command steps a world of its own.
    [[nodiscard]] bool plays() const {
        return command == Command::run || command == Command::view || (command == Command::explain && !from && !to);
    }
};

Arguments parse_arguments(int argc, const char* const* argv);

} // namespace wend::cli
