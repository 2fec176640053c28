// Sources and their grids as short text.
#pragma once

#include "io/scratch.hpp"

#include <wend/io/failure.hpp>
#include <wend/io/source.hpp>

#include <string>

namespace wend::test {

inline Result<io::Source> source_of(std::string_view name, std::string_view bytes,
                                    const io::BakeOptions& options = {}) {
    return io::attempt([&] { return io::read_source(Scratch{}.write(name, bytes), options); });
}

/// From row 0, with "/" after each row: "#" is blocked, "." open and a digit a cost. Or else the error.
inline std::string sketch(const Result<io::Source>& source) {
    if (!source || !source->grid) {
        return source ? "no grid" : source.error().message;
    }
    const Grid& grid = *source->grid;
    std::string text;
    for (std::int32_t y = 0; y < grid.layout().rows; ++y) {
        for (std::int32_t x = 0; x < grid.layout().columns; ++x) {
            const CellData cell = grid.at({x, y});
            const char open = cell.cost == 1 ? '.' : static_cast<char>('0' + static_cast<int>(cell.cost));
            text += cell.open ? open : '#';
        }
        text += '/';
    }
    return text;
}

inline std::string notes_of(const Result<io::Source>& source) {
    std::string text;
    for (const Warning& note : source->notes) {
        text += note.message + '\n';
    }
    return text;
}

inline std::string as_utf16(std::string_view ascii) {
    std::string wide = "\xFF\xFE";
    for (const char letter : ascii) {
        wide += {letter, '\0'};
    }
    return wide;
}

} // namespace wend::test
