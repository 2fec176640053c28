// The ways in which a layer's tiles are written down.
#include "tile_map/readers.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <utility>

#include <algorithm>
#include <span>

namespace wend::io {
namespace {

using TileNumbers = std::vector<std::uint32_t>;
using LayerBytes = std::vector<std::uint8_t>;

constexpr std::size_t bytes_per_tile = 4;

Error wrong_count(std::size_t found, std::size_t count) {
    return {.message = found > count ? fmt::format("holds more than the {} tiles that its size calls for", count)
                                     : fmt::format("holds {} tiles, but its size calls for {}", found, count)};
}

TileNumbers parse_tile_list(std::string_view text, std::size_t count) {
    TileNumbers tiles;
    tiles.reserve(std::min(count, text.size() / 2 + 1));
    while (!text.empty() && tiles.size() <= count) {
        const std::string_view::const_iterator end =
            std::ranges::find_if(text, [](char letter) { return letter == ',' || letter == '\n'; });
        const std::string_view word = trimmed({text.begin(), end});
        text = {end == text.end() ? end : end + 1, text.end()};
        if (word.empty()) {
            continue;
        }
        // Some exporters write a flipped tile as a signed number.
        const auto tile = parse_integer(word);
        if (!tile || (!std::in_range<std::int32_t>(*tile) && !std::in_range<std::uint32_t>(*tile))) {
            throw Error{.message = fmt::format("holds {}, which isn't a tile's number", in_quotes(word))};
        }
        tiles.push_back(*tile == -1 ? 0 : static_cast<std::uint32_t>(*tile));
    }
    if (tiles.size() != count) {
        throw wrong_count(tiles.size(), count);
    }
    return tiles;
}

LayerBytes decode_base64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    LayerBytes bytes;
    bytes.reserve(text.size() / 4 * 3 + 2);
    std::uint32_t bits = 0;
    std::uint32_t held = 0;
    for (const char& letter : text) {
        if (const std::size_t digit = digits.find(letter); digit != std::string_view::npos) {
            bits = bits << 6U | static_cast<std::uint32_t>(digit);
            held += 6;
        } else if (letter != '=' && !trimmed({&letter, 1}).empty()) {
            throw Error{.message = fmt::format("holds {}, which isn't Base64", in_quotes({&letter, 1}))};
        }
        if (held >= 8) {
            held -= 8;
            bytes.push_back(static_cast<std::uint8_t>(bits >> held));
        }
    }
    return bytes;
}

/// These two give the bytes written, which fill `to` if there are more, or nothing if the stream is damaged.
std::optional<std::size_t> inflate_into(const LayerBytes& packed, std::span<std::uint8_t> to) {
    constexpr int either_header = 32;
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = to.data();
    stream.avail_out = static_cast<uInt>(to.size());
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) {
        return std::nullopt;
    }
    const bool ended = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return ended || stream.avail_out == 0 ? std::optional{to.size() - stream.avail_out} : std::nullopt;
}

std::optional<std::size_t> unzstd_into(const LayerBytes& packed, std::span<std::uint8_t> to) {
    const std::size_t size = ZSTD_decompress(to.data(), to.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
        return to.size();
    }
    return ZSTD_isError(size) == 0 ? std::optional{size} : std::nullopt;
}

/// It never makes more than one tile beyond `count`, whatever the stream claims.
LayerBytes decompress_layer(const LayerBytes& packed, std::size_t count, std::string_view compression) {
    if (compression != "zlib" && compression != "gzip" && compression != "zstd") {
        throw Error{.message =
                        fmt::format("has the compression {}; zlib, gzip and zstd are known", in_quotes(compression))};
    }
    LayerBytes bytes((count + 1) * bytes_per_tile);
    const auto size = compression == "zstd" ? unzstd_into(packed, bytes) : inflate_into(packed, bytes);
    if (!size) {
        throw Error{.message = fmt::format("is damaged or cut off: it isn't valid {}", compression)};
    }
    bytes.resize(*size);
    return bytes;
}

TileNumbers decode_tile_bytes(std::string_view text, std::size_t count, std::string_view compression) {
    const LayerBytes stored = decode_base64(text);
    const LayerBytes little_endian = compression.empty() ? stored : decompress_layer(stored, count, compression);
    if (const std::size_t size = little_endian.size(); size != count * bytes_per_tile) {
        throw wrong_count(size > count * bytes_per_tile ? count + 1 : size / bytes_per_tile, count);
    }
    TileNumbers tiles(count);
    for (std::size_t i = 0; i < little_endian.size(); ++i) {
        tiles[i / bytes_per_tile] |= std::uint32_t{little_endian[i]} << (i % bytes_per_tile * 8);
    }
    return tiles;
}

} // namespace

std::vector<std::uint32_t> read_tile_data(const Field& data, std::size_t count, std::string_view encoding,
                                          std::string_view compression) {
    if (!encoding.empty() && encoding != "csv" && encoding != "base64") {
        data.complain(fmt::format("has the encoding {}; csv and base64 are known", in_quotes(encoding)));
    }
    const std::string_view text = data.text_or_empty();
    try {
        return encoding == "base64" ? decode_tile_bytes(text, count, compression) : parse_tile_list(text, count);
    } catch (const Error& error) {
        data.complain(error.message);
        return {};
    }
}

} // namespace wend::io
