#include "support/outside_data.hpp"

#include <cstdlib>
#include <fstream>
#include <string>

namespace wend::test {

std::filesystem::path data_folder() {
    if (const char* folder = std::getenv("WEND_DATA")) {
        return folder;
    }
    return std::filesystem::path{WEND_SOURCE_DIR}.parent_path() / "shared" / "data";
}

BakeSettings settings_for(const AgentSize& agent) {
    return {.unit = agent.unit, .height = agent.height, .climb = agent.climb, .cell = agent.cell};
}

std::filesystem::path OutsideLevel::file() const { return data_folder() / folder / (std::string{name} + ".obj"); }

std::vector<ScenarioRow> read_scenario(const std::filesystem::path& file) {
    std::ifstream in{file};
    std::string unused;
    std::getline(in, unused);
    std::vector<ScenarioRow> rows;
    ScenarioRow row;
    while (in >> unused >> unused >> unused >> unused >> row.from.x >> row.from.y >> row.to.x >> row.to.y >>
           row.length) {
        rows.push_back(row);
    }
    return rows;
}

OpenCells read_map(const std::filesystem::path& file) {
    std::ifstream in{file};
    std::string unused;
    OpenCells map;
    in >> unused >> unused >> unused >> map.rows >> unused >> map.columns >> unused;
    for (char letter = 0; in >> letter;) {
        map.open.push_back(letter == '.' || letter == 'G' || letter == 'S' ? 1 : 0);
    }
    return std::ssize(map.open) == std::int64_t{map.columns} * map.rows ? map : OpenCells{};
}

std::filesystem::path OutsideMap::file() const { return data_folder() / "grids" / (std::string{name} + ".map"); }

std::filesystem::path OutsideMap::scenario_file() const { return file().concat(".scen"); }

std::filesystem::path any_angle_mesh_file() { return data_folder() / "any-angle" / "scene_mp_2p_01.v2.mesh"; }

std::filesystem::path any_angle_scenario_file() { return data_folder() / "any-angle" / "scene_mp_2p_01.mesh.scen"; }

} // namespace wend::test
