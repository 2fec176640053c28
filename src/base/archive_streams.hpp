// What an Archive writes to or reads from. Each stream transfers unsigned, signed and real numbers, and bytes.
#pragma once

#include "base/bytes.hpp"
#include "base/checks.hpp"
#include "base/digest.hpp"

#include <cstring>

namespace wend::detail {

/// Snapshots are compact: whole numbers are varints.
struct VarintWriter {
    static constexpr bool is_reading = false;

    void transfer(std::uint64_t number) { out.varint(number); }
    void transfer(std::int64_t number) { out.signed_varint(number); }
    void transfer(double number) { out.f64(number); }
    void transfer(std::span<const std::byte> bytes) { out.raw(bytes); }

    ByteWriter out;
};

struct VarintReader {
    static constexpr bool is_reading = true;
    /// Of a number with no range of its own. Products of a few stay finite.
    static constexpr double greatest = 1e60;

    void transfer(std::uint64_t& number) { number = in.varint(); }
    void transfer(std::int64_t& number) {
        number = in.signed_varint(std::numeric_limits<std::int64_t>::min(), std::numeric_limits<std::int64_t>::max());
    }
    void transfer(double& number) { number = in.f64(); }
    bool require(bool condition) { return in.require(condition); }
    [[nodiscard]] bool is_all_read() const { return in.ok() && in.rest().empty(); }

    ByteReader in;
};

/// Behaviours are read and written in every step, so they are quick instead: each number is a little-endian word.
inline constexpr std::size_t word_size = 8;
static_assert(std::endian::native == std::endian::little);

template <class Byte> class WordStream {
public:
    static constexpr bool is_reading = std::is_const_v<Byte>;
    static constexpr double greatest = infinity;

    explicit WordStream(std::span<Byte> bytes) : next_(bytes.data()), end_(bytes.data() + bytes.size()) {}

    template <class Number> void transfer(Number& number) {
        static_assert(sizeof(Number) == word_size);
        if (!require(unused() >= word_size)) {
            return;
        }
        if constexpr (is_reading) {
            std::memcpy(&number, next_, word_size);
        } else {
            std::memcpy(next_, &number, word_size);
        }
        next_ += word_size;
    }
    bool require(bool condition) {
        if (!condition) [[unlikely]] {
            is_ok_ = false;
        }
        return condition;
    }
    [[nodiscard]] bool is_ok() const { return is_ok_; }
    [[nodiscard]] bool is_all_read() const { return is_ok_ && next_ == end_; }
    [[nodiscard]] std::size_t unused() const { return static_cast<std::size_t>(end_ - next_); }

private:
    Byte* next_;
    Byte* end_;
    bool is_ok_ = true;
};
using WordWriter = WordStream<std::byte>;
using WordReader = WordStream<const std::byte>;

struct Hasher {
    static constexpr bool is_reading = false;

    void transfer(std::uint64_t number) { digest.add(number); }
    void transfer(std::int64_t number) { digest.add(static_cast<std::uint64_t>(number)); }
    void transfer(double number) { digest.add(number); }
    void transfer(std::span<const std::byte> bytes) { digest.raw(bytes); }

    Digest digest;
};

} // namespace wend::detail
