#include "base/bytes.hpp"

#include <array>
#include <cstring>
#include <utility>

namespace wend::detail {
namespace {

// Table n holds the remainder of each byte with n zeros after it, so that eight bytes are taken at once.
constexpr auto crc_tables = [] {
    std::array<std::array<std::uint32_t, 256>, 8> tables{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
        std::uint32_t remainder = byte;
        for (auto& table : tables) {
            for (int bit = 0; bit < 8; ++bit) {
                remainder = (remainder >> 1U) ^ ((remainder & 1U) != 0 ? 0xEDB88320U : 0U);
            }
            table[byte] = remainder;
        }
    }
    return tables;
}();

static_assert(std::endian::native == std::endian::little);

} // namespace

std::uint32_t crc32(std::span<const std::byte> bytes) {
    std::uint32_t crc = 0xFFFFFFFF;
    for (; bytes.size() >= 8; bytes = bytes.subspan(8)) {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes.data(), sizeof word);
        word ^= std::exchange(crc, 0);
        for (unsigned i = 0; i < 8; ++i) {
            crc ^= crc_tables[7 - i][(word >> (8 * i)) & 0xFFU];
        }
    }
    for (const std::byte byte : bytes) {
        crc = (crc >> 8U) ^ crc_tables[0][(crc ^ std::to_integer<std::uint32_t>(byte)) & 0xFFU];
    }
    return ~crc;
}

void ByteWriter::raw(std::span<const std::byte> bytes) { bytes_.insert(bytes_.end(), bytes.begin(), bytes.end()); }

void ByteWriter::fixed(std::uint64_t value, unsigned size) { raw(std::as_bytes(std::span(&value, 1)).first(size)); }

std::span<const std::byte> ByteReader::raw(std::uint64_t size) {
    if (!require(size <= rest_.size())) {
        return {};
    }
    const auto taken = rest_.first(static_cast<std::size_t>(size));
    rest_ = rest_.subspan(taken.size());
    return taken;
}

std::uint64_t ByteReader::fixed(unsigned size) {
    std::uint64_t value = 0;
    unsigned shift = 0;
    for (const std::byte byte : raw(size)) {
        value |= std::to_integer<std::uint64_t>(byte) << shift;
        shift += 8;
    }
    return value;
}

std::uint64_t ByteReader::varint() {
    std::uint64_t value = 0;
    for (unsigned shift = 0; require(shift < 64); shift += 7) {
        const std::uint64_t byte = u8();
        value |= (byte & 0x7FU) << shift;
        if (byte < 0x80) {
            return value;
        }
    }
    return 0;
}

std::int64_t ByteReader::signed_varint(std::int64_t least, std::int64_t most) {
    const std::uint64_t bits = varint();
    const auto value = static_cast<std::int64_t>((bits & 1U) != 0 ? ~(bits >> 1U) : bits >> 1U);
    return require(value >= least && value <= most) ? value : 0;
}

std::uint32_t ByteReader::index(std::uint32_t limit) {
    const std::uint64_t value = varint();
    return require(value < limit) ? static_cast<std::uint32_t>(value) : 0;
}

std::uint32_t ByteReader::item_count(std::size_t item_size) {
    const std::uint32_t items = index(0x7FFFFFFF);
    return require(items <= rest_.size() / item_size) ? items : 0;
}

} // namespace wend::detail
