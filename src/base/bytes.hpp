// Little-endian byte streams for the stored formats.
#pragma once

#include "base/memory.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace wend::detail {

/// The CRC-32 of zlib and PNG.
std::uint32_t crc32(std::span<const std::byte> bytes);

class ByteWriter {
public:
    void u8(std::uint8_t value) { bytes_.push_back(std::byte{value}); }
    void u32(std::uint32_t value) { fixed(value, 4); }
    void u64(std::uint64_t value) { fixed(value, 8); }
    void f32(float value) { u32(std::bit_cast<std::uint32_t>(value)); }
    void f64(double value) { u64(std::bit_cast<std::uint64_t>(value)); }
    void raw(std::span<const std::byte> bytes);

    /// Seven bits a byte, lowest first; a set top bit means that more follow.
    void varint(std::uint64_t value) {
        for (; value >= 0x80; value >>= 7U) {
            u8(static_cast<std::uint8_t>(value | 0x80U));
        }
        u8(static_cast<std::uint8_t>(value));
    }
    /// 0, -1, 1, -2 ... as the varints 0, 1, 2, 3 ...
    void signed_varint(std::int64_t value) {
        const auto doubled = static_cast<std::uint64_t>(value) << 1U;
        varint(value < 0 ? ~doubled : doubled);
    }

    [[nodiscard]] Vector<std::byte>& bytes() { return bytes_; }

private:
    void fixed(std::uint64_t value, unsigned size);

    Vector<std::byte> bytes_;
};

/// Once a read runs past the end or a requirement fails, `ok` is false and every read gives 0.
class ByteReader {
public:
    explicit ByteReader(std::span<const std::byte> bytes) : rest_(bytes) {}

    std::uint8_t u8() { return static_cast<std::uint8_t>(fixed(1)); }
    std::uint32_t u32() { return static_cast<std::uint32_t>(fixed(4)); }
    std::uint64_t u64() { return fixed(8); }
    float f32() { return std::bit_cast<float>(u32()); }
    double f64() { return std::bit_cast<double>(u64()); }
    std::span<const std::byte> raw(std::uint64_t size);
    std::uint64_t varint();
    /// A signed varint from `least` to `most`.
    std::int64_t signed_varint(std::int64_t least, std::int64_t most);
    /// A varint below `limit`.
    std::uint32_t index(std::uint32_t limit);
    /// The number of items that follow, each of at least `item_size` bytes: safe to allocate for.
    std::uint32_t item_count(std::size_t item_size);

    bool require(bool condition) {
        if (!condition) {
            ok_ = false;
            rest_ = {};
        }
        return ok_;
    }
    [[nodiscard]] bool ok() const { return ok_; }
    [[nodiscard]] std::span<const std::byte> rest() const { return rest_; }

private:
    std::uint64_t fixed(unsigned size);

    std::span<const std::byte> rest_;
    bool ok_ = true;
};

} // namespace wend::detail
