#include "base/chunks.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>

namespace wend::detail {
namespace {

// As in PNG, the line ends show up a transfer in text mode.
constexpr std::string_view signature = "WEND\r\n\x1a\n";
constexpr std::string_view end_tag = "STOP";

std::span<const std::byte> bytes_of(std::string_view letters) { return std::as_bytes(std::span(letters)); }

std::string_view letters_of(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

Error bad_file(std::string message) { return {ErrorCode::invalid_file, std::move(message)}; }

bool is_optional_tag(std::string_view tag) { return !tag.empty() && tag.front() >= 'a' && tag.front() <= 'z'; }

struct FileKind {
    std::string_view tag;
    std::string_view contents;
    std::string_view advice;
};

// Null if no file begins with the tag.
const FileKind* kind_of(std::string_view tag) {
    static constexpr std::array<FileKind, 6> kinds{
        {{surface_tag, "a surface", "load it as a Surface"},
         {grid_tag, "a grid", "load it as a Grid"},
         {world_tag, "a snapshot", "load it as a World"},
         {mesh_survey_tag, "the survey of a mesh", "make a plan from it"},
         {bake_plan_tag, "the plan of a sharded bake", "bake its regions and join them"},
         {region_tag, "one region of a sharded bake", "join it with the others"}}};
    for (const FileKind& kind : kinds) {
        if (kind.tag == tag) {
            return &kind;
        }
    }
    return nullptr;
}

Result<> check_known(std::string_view tag) {
    if (is_optional_tag(tag) || kind_of(tag) != nullptr || tag == tile_tag || tag == cells_tag || tag == base_tag ||
        tag == end_tag) {
        return {};
    }
    std::string shown{tag};
    std::replace_if(shown.begin(), shown.end(), [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return bad_file(
        text("the file has a chunk \"", shown, "\", which this version can't read; it may need a later Wend"));
}

Error wrong_kind(std::string_view tag, std::string_view wanted) {
    const FileKind* kind = kind_of(tag);
    return bad_file(kind != nullptr ? text("the file holds ", kind->contents, ", not ", kind_of(wanted)->contents, "; ",
                                           kind->advice)
                                    : "the file is damaged: it holds neither a surface nor a grid nor a snapshot");
}

Error unknown_version(std::uint32_t version, std::uint32_t latest) {
    return bad_file(text("the file has format version ", version, ", but this release reads only up to version ",
                         latest, "; it is damaged, or needs a newer Wend"));
}

Result<> read_header(ByteReader& in) {
    if (in.rest().empty()) {
        return bad_file("the file is empty");
    }
    if (!signature.starts_with(letters_of(in.raw(std::min(signature.size(), in.rest().size()))))) {
        return bad_file("this is not a .wend file, or its first bytes are damaged");
    }
    const std::uint32_t version = in.u32();
    if (in.ok() && (version == 0 || version > latest_file_version)) {
        return unknown_version(version, latest_file_version);
    }
    return {};
}

Error cut_off(std::uint64_t size) {
    return bad_file(text("the file is cut off or damaged: it ends too soon, after ", size, " bytes"));
}

Error overlong(std::uint64_t extra) { return bad_file(text("the file is damaged: ", extra, " bytes follow its end")); }

Result<Chunk> next_chunk(ByteReader& in, std::uint64_t offset) {
    const auto start = in.rest();
    const Chunk chunk{letters_of(in.raw(4)), in.raw(in.varint())};
    const std::uint32_t checksum = crc32(start.first(start.size() - in.rest().size()));
    const bool intact = in.u32() == checksum;
    if (!in.ok()) {
        return cut_off(offset + start.size());
    }
    return intact ? Result<Chunk>(chunk)
                  : bad_file(text("the file is damaged: the checksum fails for the part at byte ", offset));
}

} // namespace

ChunkWriter::ChunkWriter(std::uint32_t version) {
    out_.raw(bytes_of(signature));
    out_.u32(version);
}

void ChunkWriter::add(std::string_view tag, std::span<const std::byte> payload) {
    const std::size_t start = out_.bytes().size();
    out_.raw(bytes_of(tag));
    out_.varint(payload.size());
    out_.raw(payload);
    out_.u32(crc32(std::span(out_.bytes()).subspan(start)));
}

Vector<std::byte> ChunkWriter::finish() {
    add(end_tag, {});
    return std::move(out_.bytes());
}

Result<Vector<Chunk>> read_chunks(std::span<const std::byte> bytes, std::string_view kind, std::string_view wanted) {
    ByteReader in(bytes);
    if (auto header = read_header(in); !header) {
        return header.error();
    }
    Vector<Chunk> chunks;
    while (true) {
        const Result<Chunk> next = next_chunk(in, bytes.size() - in.rest().size());
        if (!next) {
            return next.error();
        }
        const Chunk& chunk = *next;
        if (const Result<> known = check_known(chunk.tag); !known) {
            return known.error();
        }
        if (chunk.tag == end_tag) {
            break;
        }
        if (!is_optional_tag(chunk.tag) || chunk.tag == wanted) {
            chunks.push_back(chunk);
        }
    }
    if (!in.rest().empty()) {
        return overlong(in.rest().size());
    }
    if (chunks.empty() || chunks.front().tag != kind) {
        return wrong_kind(chunks.empty() ? end_tag : chunks.front().tag, kind);
    }
    if (kind == grid_tag && version_of(bytes) != 1) {
        return unknown_version(version_of(bytes), 1);
    }
    return chunks;
}

Result<std::uint32_t> scan_chunks(OpenFile& file, std::string_view kind,
                                  FunctionRef<void(const Chunk&, ChunkPlace)> visit) {
    constexpr std::size_t head_size = 40;
    Vector<std::byte> bytes;
    Result<> read = file.read(0, head_size, bytes);
    ByteReader in(bytes);
    if (read = read ? read_header(in) : read; !read || !in.ok()) {
        return read ? cut_off(file.size()) : read.error();
    }
    const std::uint32_t version = version_of(bytes);
    bool is_first = true;
    for (std::uint64_t offset = signature.size() + 4;;) {
        if (read = file.read(offset, head_size, bytes); !read) {
            return read.error();
        }
        in = ByteReader(bytes);
        const std::string_view tag = letters_of(in.raw(4));
        const std::uint64_t payload = in.index(0xFFFF'FF00);
        const ChunkPlace place{offset, static_cast<std::uint32_t>(bytes.size() - in.rest().size() + payload + 4)};
        if (offset += place.size; !in.ok() || offset > file.size()) {
            return cut_off(file.size());
        }
        if (const Result<> known = check_known(tag); !known) {
            return known.error();
        }
        if (is_optional_tag(tag)) {
            continue;
        }
        if (std::exchange(is_first, false) && tag != kind) {
            return wrong_kind(tag, kind);
        }
        if (tag == end_tag) {
            return offset == file.size() ? Result<std::uint32_t>(version) : overlong(file.size() - offset);
        }
        visit({tag, in.rest().first(static_cast<std::size_t>(std::min<std::uint64_t>(payload, in.rest().size())))},
              place);
    }
}

Result<Chunk> read_chunk(OpenFile& file, ChunkPlace place, Vector<std::byte>& room) {
    if (auto read = file.read(place.offset, place.size, room); !read) {
        return read.error();
    }
    ByteReader in(room);
    return next_chunk(in, place.offset);
}

std::uint32_t version_of(std::span<const std::byte> bytes) { return ByteReader(bytes.subspan(signature.size())).u32(); }

std::string_view first_tag(std::span<const std::byte> bytes) {
    ByteReader in(bytes);
    std::string_view tag = read_header(in) ? letters_of(in.raw(4)) : "";
    while (in.ok() && is_optional_tag(tag)) {
        in.raw(in.varint());
        in.u32();
        tag = letters_of(in.raw(4));
    }
    return tag;
}

} // namespace wend::detail
