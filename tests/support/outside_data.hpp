// Levels and scenarios that other people made, which are kept outside the repository.
#pragma once

#include <wend/bake.hpp>

#include <array>
#include <cstdint>
#include <filesystem>
#include <ostream>
#include <vector>

namespace wend::test {

/// $WEND_DATA, or else shared/data beside the repository. It may be absent.
std::filesystem::path data_folder();

/// An agent and the sampling that suits it, in a level's own units.
struct AgentSize {
    double radius = 0.5;
    double height = 2;
    double climb = 0.4;
    double cell = 1.0 / 6;
    double cell_height = 0.1; ///< For Recast, which rounds heights.
    double unit = 1;
};

inline constexpr AgentSize fine_agent{};
inline constexpr AgentSize coarse_agent{.radius = 0.6, .climb = 0.9, .cell = 0.3, .cell_height = 0.2};

BakeSettings settings_for(const AgentSize& agent);

struct OutsideLevel {
    const char* name = "";
    AgentSize agent{};
    const char* folder = "levels";

    friend std::ostream& operator<<(std::ostream& out, const OutsideLevel& level) { return out << level.name; }

    [[nodiscard]] std::filesystem::path file() const;
};

inline constexpr OutsideLevel outside_town{"town", coarse_agent};
inline constexpr std::array outside_levels{
    outside_town,
    OutsideLevel{"dungeon", coarse_agent},
    OutsideLevel{"nav_test", coarse_agent},
    OutsideLevel{"undulating", coarse_agent},
    OutsideLevel{"house", {.radius = 0.3, .height = 1.8, .climb = 0.4, .cell = 0.1, .cell_height = 0.05}},
    OutsideLevel{"fdm6", {.radius = 4, .height = 16, .climb = 4.5, .cell = 2, .cell_height = 0.5, .unit = 0.1}},
};

/// Maps of Red Eclipse and Tesseract, which have 8 units to the metre.
inline constexpr AgentSize shooter_agent{
    .radius = 4, .height = 14.4, .climb = 4, .cell = 8.0 / 6, .cell_height = 0.8, .unit = 0.125};
constexpr OutsideLevel shooter(const char* name) { return {name, shooter_agent, "shooters"}; }
inline constexpr std::array shooter_levels{shooter("alphacorp"), shooter("auster"),   shooter("complex"),
                                           shooter("cyanide"),   shooter("dutility"), shooter("fortitude"),
                                           shooter("institute"), shooter("ot"),       shooter("steelribs"),
                                           shooter("test_ctf"),  shooter("trespass"), shooter("turbine")};

/// A row of a Moving AI scenario, on the XY plane.
struct ScenarioRow {
    Vec3 from{};
    Vec3 to{};
    double length = 0;
};

std::vector<ScenarioRow> read_scenario(const std::filesystem::path& file);

/// A Moving AI map.
struct OpenCells {
    std::int32_t columns = 0;
    std::int32_t rows = 0;
    std::vector<std::uint8_t> open{}; ///< 1 or 0 for each cell, row by row.
};

/// It has no cells if the file is absent or cut off.
OpenCells read_map(const std::filesystem::path& file);

struct OutsideMap {
    const char* name = "";

    [[nodiscard]] std::filesystem::path file() const;
    [[nodiscard]] std::filesystem::path scenario_file() const;
};

inline constexpr std::array outside_maps{
    OutsideMap{"16room_000"}, OutsideMap{"AR0011SR"},        OutsideMap{"Aurora"},         OutsideMap{"Berlin_0_512"},
    OutsideMap{"arena"},      OutsideMap{"bloodvenomfalls"}, OutsideMap{"brc202d"},        OutsideMap{"ca_cave"},
    OutsideMap{"den520d"},    OutsideMap{"maze512-4-0"},     OutsideMap{"random512-10-0"}, OutsideMap{"scene_mp_2p_01"},
};

std::filesystem::path any_angle_mesh_file();
std::filesystem::path any_angle_scenario_file();

} // namespace wend::test
