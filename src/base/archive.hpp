// The serialiser of snapshots and behaviours. A type lists its members once, in an overload of `members(io, value)`,
// and that one list writes, reads and hashes it. Only a reader changes the value, and it checks what it reads.
//
// A *record* is a list that may grow. It is stored after the number of its members, so a member that is added at its
// end needs no new format: older data just has fewer, and the new member keeps its default. Format 1 stored no such
// numbers, so each record says how many members it had then.
#pragma once

#include "base/archive_streams.hpp"
#include "base/members.hpp"

#include <concepts>
#include <variant>

namespace wend::detail {

enum class ArchiveFormat : std::uint8_t { fixed_records = 1, counted_records = 2 };
inline constexpr ArchiveFormat latest_archive_format = ArchiveFormat::counted_records;

/// A number and the closed range in which it must be.
template <class Number> struct Ranged {
    Number* value;
    Number least;
    Number most;
};
template <class Number>
Ranged<Number> ranged(Number& value, std::type_identity_t<Number> least, std::type_identity_t<Number> most) {
    return {&value, least, most};
}
inline Ranged<double> unbounded(double& value) { return {&value, -infinity, infinity}; }
inline Ranged<double> not_negative(double& value) { return {&value, 0, VarintReader::greatest}; }
inline Ranged<double> coordinate(double& value) { return {&value, -max_coordinate, max_coordinate}; }
template <class Enum> Ranged<Enum> up_to(Enum& value, Enum last) { return {&value, Enum{}, last}; }

/// A member that is stored in another place, or follows from others.
struct Elsewhere {};
template <class Member> Elsewhere elsewhere(Member& /*member*/) { return {}; }

/// The number of members that a record had in format 1.
struct InFormat1 {
    std::size_t members;
};

template <class Stream> class Archive {
public:
    static constexpr bool is_reading = Stream::is_reading;

    explicit Archive(Stream stream = {}, ArchiveFormat format = latest_archive_format)
        : stream_(std::move(stream)), format_(format) {}

    /// A list that never changes.
    template <class... Values> void operator()(Values&&... values) { (item(values), ...); }

    /// The same, but it compiles only if there is one for each member of `whole`.
    template <class Whole, class... Values> void all_of(Whole& /*whole*/, Values&&... values) {
        static_assert(!has_more_members_than<Whole, sizeof...(Values)>, "a member is missing from its stored form");
        (item(values), ...);
    }

    template <class... Values> void record(InFormat1 first, Values&&... values) {
        constexpr std::size_t size = ((is_elsewhere<Values> ? 0 : 1) + ...);
        const std::size_t stored = record_size(first, size);
        std::size_t place = 0;
        ((is_elsewhere<Values> || place++ >= stored ? void() : item(values)), ...);
    }

    /// The same, but it compiles only if there is one for each member of `whole`.
    template <class Whole, class... Values> void record_of(Whole& /*whole*/, InFormat1 first, Values&&... values) {
        static_assert(!has_more_members_than<Whole, sizeof...(Values)>, "a member is missing from its stored form");
        record(first, values...);
    }

    /// Begins a record that has `size` members today, and returns how many of them follow.
    std::size_t record_size(InFormat1 first, std::size_t size) {
        if (std::is_same_v<Stream, Hasher>) {
            return size;
        }
        std::size_t stored = is_reading ? first.members : size;
        if (format_ != ArchiveFormat::fixed_records) {
            item(stored);
        }
        is_too_new_ = is_too_new_ || stored > size;
        require(stored >= first.members && stored <= size);
        return stored;
    }

    /// It grows as it reads, so a false count allocates little.
    template <class Item, class Visit> void list(Vector<Item>& items, const Visit& visit) {
        std::size_t size = items.size();
        item(size);
        if constexpr (is_reading) {
            items.reserve(std::min(size, stream_.in.rest().size() / sizeof(Item)));
            while (items.size() < size && stream_.in.ok()) {
                visit(items.emplace_back());
            }
        } else {
            std::for_each(items.begin(), items.end(), visit);
        }
    }

    /// Whether there is a value behind an optional or a pointer. `make()` puts one there.
    template <class Holder, class Make> bool presence(const Holder& holder, const Make& make) {
        bool is_present = static_cast<bool>(holder);
        item(is_present);
        if (is_reading && is_present) {
            make();
        }
        return is_present;
    }

    /// Which alternative a variant holds, without its value.
    template <class... Kinds> void kind_of(std::variant<Kinds...>& value) {
        std::size_t kind = value.index();
        item(ranged(kind, 0, sizeof...(Kinds) - 1));
        if constexpr (is_reading) {
            std::size_t number = 0;
            ((number++ == kind ? void(value = Kinds{}) : void()), ...);
        }
    }

    void require([[maybe_unused]] bool condition) {
        if constexpr (is_reading) {
            stream_.require(condition);
        }
    }

    [[nodiscard]] Stream& stream() { return stream_; }
    /// Whether reading failed on a record with members that this version doesn't know.
    [[nodiscard]] bool is_too_new() const { return is_too_new_; }

private:
    template <class Value> static constexpr bool is_elsewhere = std::is_same_v<std::remove_cvref_t<Value>, Elsewhere>;

    template <std::integral Integer> void item(Integer& value) {
        using Wide = std::conditional_t<std::is_signed_v<Integer>, std::int64_t, std::uint64_t>;
        auto wide = static_cast<Wide>(+value);
        stream_.transfer(wide);
        if constexpr (is_reading) {
            value = static_cast<Integer>(wide);
            value = stream_.require(static_cast<Wide>(value) == wide) ? value : Integer{};
        }
    }

    template <class Number> void item(Ranged<Number> number) {
        if constexpr (std::is_enum_v<Number>) {
            auto code = static_cast<std::underlying_type_t<Number>>(*number.value);
            item(code);
            if constexpr (is_reading) {
                *number.value = static_cast<Number>(code);
            }
        } else if constexpr (std::is_floating_point_v<Number>) {
            stream_.transfer(*number.value);
        } else {
            item(*number.value);
        }
        require(*number.value >= number.least && *number.value <= number.most);
    }

    void item(double& value) {
        stream_.transfer(value);
        if constexpr (is_reading) {
            require(std::abs(value) <= Stream::greatest);
        }
    }
    void item(Elsewhere /*member*/) {}
    template <class Item> void item(Vector<Item>& items) {
        list(items, [this](Item& one) { item(one); });
    }
    void item(Vector<std::byte>& bytes) {
        std::size_t size = bytes.size();
        item(size);
        if constexpr (is_reading) {
            const std::span<const std::byte> read = stream_.in.raw(size);
            bytes.assign(read.begin(), read.end());
        } else {
            stream_.transfer(std::span<const std::byte>(bytes));
        }
    }
    template <class Value> void item(std::optional<Value>& value) {
        if (presence(value, [&] { value = Value(); }) && value) {
            item(*value);
        }
    }
    template <class... Kinds> void item(std::variant<Kinds...>& value) {
        kind_of(value);
        std::visit([this](auto& held) { this->item(held); }, value);
    }
    template <class Whole>
        requires std::is_class_v<Whole>
    void item(Whole& whole) {
        members(*this, whole);
    }

    Stream stream_;
    ArchiveFormat format_;
    bool is_too_new_ = false;
};

void members(auto& io, Vec2& v) { io.all_of(v, v.x, v.y); }
void members(auto& io, Vec3& v) { io.all_of(v, coordinate(v.x), coordinate(v.y), coordinate(v.z)); }

} // namespace wend::detail
