// One bit for each cell, in a form that is read many cells at a time.
#pragma once

#include "base/assert.hpp"
#include "base/heap_bytes.hpp"
#include "geometry/box.hpp"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace wend::detail {

/// The number of a bit.
using BitIndex = std::int64_t;

class Bits {
public:
    /// A word read at any bit holds at least this many bits.
    static constexpr std::int32_t word_bits = 56;
    static constexpr std::uint64_t word_mask = (std::uint64_t{1} << 56U) - 1;

    Bits() = default;
    explicit Bits(BitIndex size) : bytes_(static_cast<std::size_t>(size / 8) + 16) {}

    [[nodiscard]] bool test(BitIndex bit) const { return (bytes_[byte_of(bit)] >> shift_of(bit) & 1U) != 0; }
    void assign(BitIndex bit, bool value) {
        std::uint8_t& byte = bytes_[byte_of(bit)];
        byte = static_cast<std::uint8_t>((byte & ~(1U << shift_of(bit))) | (value ? 1U : 0U) << shift_of(bit));
    }

    /// The bits from `bit` on, lowest first.
    [[nodiscard]] std::uint64_t word(BitIndex bit) const { return load(byte_of(bit)) >> shift_of(bit); }
    /// Inverts the bits from `bit` on that are set in `mask`, which is within `word_mask`.
    void flip(BitIndex bit, std::uint64_t mask) {
        WEND_ASSERT((mask & ~word_mask) == 0);
        const std::uint64_t bits = load(byte_of(bit)) ^ mask << shift_of(bit);
        std::memcpy(bytes_.data() + byte_of(bit), &bits, sizeof bits);
    }

    /// How many bits from `bit` on equal `Value`. One that doesn't must follow.
    template <bool Value> [[nodiscard]] std::int32_t run(BitIndex bit) const {
        for (std::int32_t passed = 0;; passed += word_bits) {
            const std::uint64_t others = Value ? ~word(bit + passed) & word_mask : word(bit + passed);
            if (others != 0) {
                return passed + std::countr_zero(others);
            }
        }
    }

    /// Clears each bit unless the one `offset` after it is set too.
    void keep_where_followed(BitIndex offset) {
        for (BitIndex bit = 0; byte_of(bit + offset) + 8 <= bytes_.size(); bit += word_bits) {
            flip(bit, word(bit) & ~word(bit + offset) & word_mask);
        }
    }

    [[nodiscard]] std::size_t bytes() const { return bytes_.size(); }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(bytes_); }

private:
    /// It shifts before it narrows: the four planes of a large grid's ScanStops have more than 2^32 bits.
    static std::size_t byte_of(BitIndex bit) { return static_cast<std::size_t>(static_cast<std::uint64_t>(bit) >> 3U); }
    static unsigned shift_of(BitIndex bit) { return static_cast<unsigned>(bit) & 7U; }

    [[nodiscard]] std::uint64_t load(std::size_t byte) const {
        WEND_ASSERT(byte + 8 <= bytes_.size());
        static_assert(std::endian::native == std::endian::little);
        std::uint64_t bits = 0;
        std::memcpy(&bits, bytes_.data() + byte, sizeof bits);
        return bits;
    }

    Vector<std::uint8_t> bytes_;
};

/// Calls `visit(i)` for each set bit, lowest first.
template <class Visit> void each_bit(std::uint64_t bits, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(std::countr_zero(bits));
    }
}

/// Calls `visit(cell)` for each cell of the box, row by row.
template <class Visit> void each_cell(const Box& box, const Visit& visit) {
    for (std::int32_t y = box.min.y; y <= box.max.y; ++y) {
        for (std::int32_t x = box.min.x; x <= box.max.x; ++x) {
            visit(Point{x, y});
        }
    }
}

/// Row by row, with two cells all round that stay clear, so that looking at neighbours needs no check.
class BitPlane : public Bits {
public:
    BitPlane() = default;
    explicit BitPlane(Point size) : Bits(stride_for(size) * (size.y + 5)), size_(size), stride_(stride_for(size)) {}

    [[nodiscard]] Point size() const { return size_; }
    [[nodiscard]] Box box() const { return {{}, size_ - Point{1, 1}}; }
    [[nodiscard]] BitIndex offset_of(Point step) const { return step.y * stride_ + step.x; }
    [[nodiscard]] BitIndex bit_of(Point cell) const { return offset_of(cell + Point{2, 2}); }

    [[nodiscard]] bool at(Point cell) const { return test(bit_of(cell)); }
    void set(Point cell, bool value) { assign(bit_of(cell), value); }
    /// For a cell that may be anywhere.
    [[nodiscard]] bool holds(Point cell) const { return box().holds(cell) && at(cell); }

    /// Calls `visit(first cell, mask)` for stretches that cover the box; the mask has a bit for each of their cells.
    template <class Visit> static void each_word(const Box& box, const Visit& visit) {
        for (std::int32_t y = box.min.y; y <= box.max.y; ++y) {
            for (std::int32_t x = box.min.x; x <= box.max.x; x += word_bits) {
                visit(Point{x, y}, word_mask >> std::max(0, x + word_bits - 1 - box.max.x));
            }
        }
    }

    /// Row by row, the cells of the box in which a plane of the same size differs.
    [[nodiscard]] Vector<Point> differences(const BitPlane& other, const Box& box) const {
        WEND_ASSERT(other.size_ == size_);
        Vector<Point> cells;
        each_word(box, [&](Point first, std::uint64_t mask) {
            each_bit((word(bit_of(first)) ^ other.word(bit_of(first))) & mask,
                     [&](int i) { cells.push_back(first + Point{i, 0}); });
        });
        return cells;
    }
    [[nodiscard]] BitPlane flipped(std::span<const Point> cells) const {
        BitPlane plane = *this;
        for (const Point cell : cells) {
            plane.set(cell, !at(cell));
        }
        return plane;
    }

private:
    static BitIndex stride_for(Point size) { return size.x + 4; }

    Point size_;
    BitIndex stride_ = 0;
};

} // namespace wend::detail
