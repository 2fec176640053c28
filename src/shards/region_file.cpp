#include "shards/region_file.hpp"

namespace wend::detail {
namespace {

Error in_file(const OpenFile& file, const Error& error) {
    return error.code == ErrorCode::file_access ? error : Error{error.code, text(file.name(), ": ", error.message)};
}

Error invalid_head() { return {ErrorCode::invalid_file, "the file is damaged: its region is invalid"}; }

} // namespace

Vector<std::byte> RegionHead::to_payload() const {
    ByteWriter out;
    out.u64(stamp);
    out.u64(input_digest);
    out.signed_varint(region.x);
    out.signed_varint(region.y);
    out.varint(sides.size());
    for (const Side& side : sides) {
        out.f64(side.yield.floor_area);
        out.f64(side.yield.turned_area);
        out.u8(side.has_floor ? 1 : 0);
        out.varint(side.tiles);
        out.varint(side.warnings.size());
        for (const Warning& warning : side.warnings) {
            out.varint(warning.message.size());
            out.raw(std::as_bytes(std::span(warning.message)));
        }
    }
    return std::move(out.bytes());
}

Result<RegionHead> RegionHead::from_payload(std::span<const std::byte> payload) {
    ByteReader in(payload);
    const auto number = [&in] {
        constexpr std::int32_t most = std::numeric_limits<std::int32_t>::max();
        return static_cast<std::int32_t>(in.signed_varint(-most, most));
    };
    RegionHead head{in.u64(), in.u64(), {number(), number()}, Vector<Side>(in.index(3))};
    for (Side& side : head.sides) {
        side = {{in.f64(), in.f64()}, in.index(2) == 1, in.index(none / 2), Vector<Warning>(in.index(2))};
        for (Warning& warning : side.warnings) {
            const auto letters = in.raw(in.varint());
            warning.message.assign(reinterpret_cast<const char*>(letters.data()), letters.size());
        }
    }
    return in.ok() && in.rest().empty() ? Result<RegionHead>(std::move(head)) : invalid_head();
}

Result<RegionFile> RegionFile::open(const FilePath& name) {
    auto opened = OpenFile::open(name);
    if (!opened) {
        return opened.error();
    }
    OpenFile& file = **opened;
    Vector<ChunkPlace> places;
    const auto version =
        scan_chunks(file, region_tag, [&](const Chunk&, ChunkPlace place) { places.push_back(place); });
    Vector<std::byte> room;
    const auto first = version ? read_chunk(file, places.front(), room) : version.error();
    auto head = first ? RegionHead::from_payload(first->payload) : first.error();
    if (!head) {
        return in_file(file, head.error());
    }
    places.erase(places.begin());
    Index tiles = 0;
    for (const RegionHead::Side& side : head->sides) {
        tiles += side.tiles;
    }
    if (tiles != count(places)) {
        return in_file(file, invalid_head());
    }
    return RegionFile{std::move(*opened), std::move(*head), std::move(places)};
}

Result<std::span<const std::byte>> RegionFile::read(Index tile, Vector<std::byte>& room) const {
    const Result<Chunk> chunk = read_chunk(*file, tiles[tile], room);
    return chunk ? Result<std::span<const std::byte>>(chunk->payload) : in_file(*file, chunk.error());
}

} // namespace wend::detail
