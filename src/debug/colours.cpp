// The palette, which is made for a light background.
#include <wend/debug.hpp>

#include <algorithm>
#include <bit>

namespace wend {
namespace {

using Hex = std::uint32_t;

constexpr Hex teal = 0x7CCFC6;
constexpr Hex ink = 0x232B38;
constexpr Hex grey = 0x6B7482;
constexpr Hex red = 0xC81E32;
constexpr Hex amber = 0xE89A00;
constexpr Hex blue = 0x2450C8;
constexpr Hex violet = 0x4B2E9E;
constexpr Hex magenta = 0xB5208F;
constexpr Hex cream = 0xF3EEE3;

constexpr std::array<Hex, 8> island_hues{0xF2C879, 0xB9AAE8, 0xAFD37F, 0xF0A9B4,
                                         0x8FB8F0, 0xE0A983, 0xD9A3DC, 0xD6D678};
/// None is like a searched cell.
constexpr std::array<Hex, 8> area_hues{0xA5825A, 0x5E93C4, 0x7E9A55, 0x9A7BA8, 0xC4764E, 0xF0A9B4, 0x8FB8F0, 0xD6D678};
/// For a cost below 2, below 4 and so on.
constexpr std::array<Hex, 6> cost_shades{0xE6D9C0, 0xD6C29E, 0xC2A57A, 0xA5825A, 0x8C6A48, 0x745538};

// In the order of PathStatus, AgentState and EnemyState.
constexpr std::array<Hex, 4> path_hues{0xE8491D, magenta, grey, amber};
constexpr std::array<Hex, 8> agent_hues{grey, 0x8FB8F0, blue, 0x8A55E0, 0x1B7A3A, amber, red, magenta};
constexpr std::array<Hex, 4> view_hues{amber, amber, red, blue};

constexpr std::uint8_t floor_alpha = 215;

DebugColour colour_of(Hex hex, std::uint8_t alpha = 255) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U), static_cast<std::uint8_t>(hex),
            alpha};
}

/// Zero's colour is its alone.
Hex numbered(std::uint32_t number, Hex zero, std::span<const Hex> others) {
    return number == 0 ? zero : others[(number - 1) % others.size()];
}

Hex listed(std::size_t place, std::span<const Hex> hues) { return hues[std::min(place, hues.size() - 1)]; }

Hex cost_shade(std::uint32_t hundredths) {
    constexpr Hex cheap = 0xFCEFB4;
    return hundredths < 100 ? cheap : listed(static_cast<std::size_t>(std::bit_width(hundredths / 200)), cost_shades);
}

} // namespace

DebugColour debug_colour(DebugTag tag) {
    const bool is_set = tag.value != 0;
    switch (tag.kind) {
    case DebugKind::area:
        return colour_of(numbered(tag.value, teal, area_hues), floor_alpha);
    case DebugKind::island:
        return colour_of(numbered(tag.value, teal, island_hues), floor_alpha);
    case DebugKind::polygon_edge:
        return colour_of(ink, 50);
    case DebugKind::wall:
        return colour_of(0x24504F);
    case DebugKind::open_cell:
        return colour_of(numbered(tag.value, cream, area_hues));
    case DebugKind::costly_cell:
        return colour_of(cost_shade(tag.value));
    case DebugKind::blocked_cell:
        return colour_of(0x4A5160);
    case DebugKind::cell_edge:
        return colour_of(ink, 50);
    case DebugKind::searched_cell:
        return colour_of(is_set ? teal : 0xF8DC9A, floor_alpha);
    case DebugKind::obstacle:
        return colour_of(is_set ? 0xC08A55 : 0xE3CAB3);
    case DebugKind::link:
        return colour_of(is_set ? violet : red);
    case DebugKind::path:
        return colour_of(listed(tag.value, path_hues));
    case DebugKind::agent:
        return colour_of(listed(tag.value, agent_hues));
    case DebugKind::velocity:
        return colour_of(ink);
    case DebugKind::field_of_view:
        return colour_of(listed(tag.value, view_hues), 44);
    }
    return colour_of(ink);
}

} // namespace wend
