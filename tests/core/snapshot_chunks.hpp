// Takes a .wend file apart and puts it together, by docs/file-format.md alone.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace wend::test {

struct PlainChunk {
    std::string tag;
    std::vector<std::byte> payload;
};

/// The file is whole.
inline std::vector<PlainChunk> split_file(std::span<const std::byte> file) {
    std::vector<PlainChunk> chunks;
    for (auto rest = file.subspan(12); !rest.empty();) {
        std::size_t header = 4;
        std::size_t size = 0;
        for (std::size_t byte = 0x80; byte >= 0x80; ++header) {
            byte = std::to_integer<std::size_t>(rest[header]);
            size += (byte % 0x80) << (7 * (header - 4));
        }
        const auto payload = rest.subspan(header, size);
        chunks.push_back({{reinterpret_cast<const char*>(rest.data()), 4}, {payload.begin(), payload.end()}});
        rest = rest.subspan(header + size + 4);
    }
    return chunks;
}

inline std::uint32_t plain_checksum(std::span<const std::byte> bytes) {
    std::uint32_t sum = ~0U;
    for (const std::byte byte : bytes) {
        sum ^= std::to_integer<std::uint32_t>(byte);
        for (int bit = 0; bit < 8; ++bit) {
            sum = (sum >> 1U) ^ (sum % 2 == 0 ? 0 : 0xEDB88320U);
        }
    }
    return ~sum;
}

/// In the version that is written today.
inline std::vector<std::byte> join_file(std::span<const PlainChunk> chunks) {
    std::vector<std::byte> file;
    const auto put = [&](std::size_t value) { file.push_back(static_cast<std::byte>(value)); };
    const auto put_text = [&](const std::string& text) {
        for (const char letter : text) {
            put(static_cast<unsigned char>(letter));
        }
    };
    put_text("WEND\r\n\x1a\n");
    put(!chunks.empty() && chunks[0].tag == "WRLD" ? 2 : 1);
    put_text({"\0\0\0", 3});
    for (const auto& [tag, payload] : chunks) {
        const std::size_t start = file.size();
        put_text(tag);
        std::size_t size = payload.size();
        for (; size >= 0x80; size >>= 7U) {
            put(size | 0x80U);
        }
        put(size);
        file.insert(file.end(), payload.begin(), payload.end());
        const std::uint32_t sum = plain_checksum(std::span(file).subspan(start));
        for (const unsigned shift : {0U, 8U, 16U, 24U}) {
            put(sum >> shift);
        }
    }
    return file;
}

} // namespace wend::test
