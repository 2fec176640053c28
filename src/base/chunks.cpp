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
    std::string_view type;
};

// Null if no file begins with the tag.
const FileKind* kind_of(std::string_view tag) {
    static constexpr std::array<FileKind, 3> kinds{
        {{surface_tag, "a surface", "Surface"}, {grid_tag, "a grid", "Grid"}, {world_tag, "a snapshot", "World"}}};
    for (const FileKind& kind : kinds) {
        if (kind.tag == tag) {
            return &kind;
        }
    }
    return nullptr;
}

Error wrong_kind(std::string_view tag, std::string_view wanted) {
    const FileKind* kind = kind_of(tag);
    return bad_file(kind != nullptr ? text("the file holds ", kind->contents, ", not ", kind_of(wanted)->contents,
                                           "; load it as a ", kind->type)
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
        const auto start = in.rest();
        const Chunk chunk{letters_of(in.raw(4)), in.raw(in.varint())};
        const std::uint32_t checksum = crc32(start.first(start.size() - in.rest().size()));
        const bool intact = in.u32() == checksum;
        if (!in.ok()) {
            return bad_file(text("the file is cut off or damaged: it ends too soon, after ", bytes.size(), " bytes"));
        }
        if (!intact) {
            return bad_file(
                text("the file is damaged: the checksum fails for the part at byte ", bytes.size() - start.size()));
        }
        if (chunk.tag == end_tag) {
            break;
        }
        if (!is_optional_tag(chunk.tag) || chunk.tag == wanted) {
            chunks.push_back(chunk);
        }
    }
    if (!in.rest().empty()) {
        return bad_file(text("the file is damaged: ", in.rest().size(), " bytes follow its end"));
    }
    if (chunks.empty() || chunks.front().tag != kind) {
        return wrong_kind(chunks.empty() ? end_tag : chunks.front().tag, kind);
    }
    if (kind != world_tag && version_of(bytes) != 1) {
        return unknown_version(version_of(bytes), 1);
    }
    return chunks;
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
