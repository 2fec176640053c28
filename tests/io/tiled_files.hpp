// Tiled maps for tests, and grids as text.
#pragma once

#include "expectations.hpp"
#include "scratch.hpp"

#include <wend/io/failure.hpp>
#include <wend/io/tile_map.hpp>

#include <string>

namespace wend::test {

/// A row of the grid for each word: "#" is blocked, "." open and a digit a cost. Or else the error.
inline std::string drawn_cells(const Result<io::TileMap>& map) {
    if (!map) {
        return map.error().message;
    }
    std::string rows;
    for (Cell at; at.y < map->grid.layout().rows; ++at.y) {
        rows += at.y == 0 ? "" : " ";
        for (at.x = 0; at.x < map->grid.layout().columns; ++at.x) {
            const CellData cell = map->grid.at(at);
            const char open = cell.cost == 1 ? '.' : static_cast<char>('0' + static_cast<int>(cell.cost));
            rows += cell.open ? open : '#';
        }
    }
    return rows;
}

inline std::string size_attributes(int columns, int rows) {
    return "width='" + std::to_string(columns) + "' height='" + std::to_string(rows) + "' ";
}

class TiledFiles : public testing::Test {
protected:
    /// Of the layers and the map that are made next.
    int columns = 4;
    int rows = 2;
    std::string attributes = "tilewidth='10' tileheight='10'";
    Scratch folder;

    [[nodiscard]] std::string layer(const std::string& name, const std::string& tiles,
                                    const std::string& more = "") const {
        return "<layer name='" + name + "' " + size_attributes(columns, rows) + more + "><data encoding='csv'>" +
               tiles + "</data></layer>\n";
    }

    [[nodiscard]] std::string tmx(const std::string& body) const {
        return "<?xml version='1.0' encoding='UTF-8'?>\n<map " + size_attributes(columns, rows) + attributes + ">\n" +
               body + "</map>\n";
    }

    [[nodiscard]] Result<io::TileMap> read(const std::string& body, const io::MapOptions& options = {}) const {
        return io::attempt([&] { return io::read_tile_map(folder.write("map.tmx", tmx(body)), options); });
    }

    [[nodiscard]] std::string cells(const std::string& body, const io::MapOptions& options = {}) const {
        return drawn_cells(read(body, options));
    }

    static std::string walls_of(const std::string& objects) {
        return "<objectgroup name='walls'>" + objects + "</objectgroup>\n";
    }
};

} // namespace wend::test
