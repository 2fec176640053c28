// One bit for each cell, in a form that is read many cells at a time.
#pragma once

#include "base/heap_bytes.hpp"
#include "geometry/box.hpp"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace wend::detail {

/// The number of a bit.
using Place = std::int64_t;

class Bits {
public:
    /// A word read at any place holds at least this many bits.
    static constexpr std::int32_t word_bits = 56;
    static constexpr std::uint64_t word_mask = (std::uint64_t{1} << 56U) - 1;

    Bits() = default;
    explicit Bits(Place size) : bytes_(static_cast<std::size_t>(size / 8) + 16) {}

    [[nodiscard]] bool test(Place place) const { return (bytes_[byte_of(place)] >> shift_of(place) & 1U) != 0; }
    void assign(Place place, bool value) {
        std::uint8_t& byte = bytes_[byte_of(place)];
        byte = static_cast<std::uint8_t>((byte & ~(1U << shift_of(place))) | (value ? 1U : 0U) << shift_of(place));
    }

    /// The bits from `place` on, lowest first.
    [[nodiscard]] std::uint64_t word(Place place) const { return load(byte_of(place)) >> shift_of(place); }
    /// Inverts the bits from `place` on that are set in `mask`, which is within `word_mask`.
    void flip(Place place, std::uint64_t mask) {
        const std::uint64_t bits = load(byte_of(place)) ^ mask << shift_of(place);
        std::memcpy(bytes_.data() + byte_of(place), &bits, sizeof bits);
    }

    /// How many bits from `place` on equal `Value`. One that doesn't must follow.
    template <bool Value> [[nodiscard]] std::int32_t run(Place place) const {
        for (std::int32_t passed = 0;; passed += word_bits) {
            const std::uint64_t others = Value ? ~word(place + passed) & word_mask : word(place + passed);
            if (others != 0) {
                return passed + std::countr_zero(others);
            }
        }
    }

    /// Clears each bit unless the one `offset` after it is set too.
    void keep_where_followed(Place offset) {
        for (Place place = 0; byte_of(place + offset) + 8 <= bytes_.size(); place += word_bits) {
            flip(place, word(place) & ~word(place + offset) & word_mask);
        }
    }

    [[nodiscard]] std::size_t bytes() const { return bytes_.size(); }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(bytes_); }

private:
    static std::size_t byte_of(Place place) { return static_cast<std::size_t>(place) >> 3U; }
    static unsigned shift_of(Place place) { return static_cast<unsigned>(place) & 7U; }

    [[nodiscard]] std::uint64_t load(std::size_t byte) const {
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
    [[nodiscard]] Place offset_of(Point step) const { return step.y * stride_ + step.x; }
    [[nodiscard]] Place place_of(Point cell) const { return offset_of(cell + Point{2, 2}); }

    [[nodiscard]] bool at(Point cell) const { return test(place_of(cell)); }
    void set(Point cell, bool value) { assign(place_of(cell), value); }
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
        Vector<Point> cells;
        each_word(box, [&](Point first, std::uint64_t mask) {
            each_bit((word(place_of(first)) ^ other.word(place_of(first))) & mask,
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
    static Place stride_for(Point size) { return size.x + 4; }

    Point size_;
    Place stride_ = 0;
};

} // namespace wend::detail
