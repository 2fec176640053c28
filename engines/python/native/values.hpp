// The library's plain values to and from Python. `name` is the argument's or the field's, for errors.
#pragma once

#include "package.hpp"

#include <nanobind/ndarray.h>

#include <filesystem>
#include <limits>
#include <variant>

namespace wend::python {

template <class T>
concept IsId = requires(T id) { id.value; } && sizeof(T) == sizeof(std::uint64_t);
template <class T>
concept IsRecord = !std::is_null_pointer_v<std::remove_cv_t<decltype(fields<T>)>>;

/// A NumPy array that takes over the items, each of which is `width` numbers. With a `width` of 0 it has one axis.
template <class Number, class Item> nb::object to_array(std::vector<Item> items, std::size_t width = 0) {
    auto owned = std::make_unique<std::vector<Item>>(std::move(items));
    const nb::capsule owner(owned.get(), [](void* held) noexcept { delete static_cast<std::vector<Item>*>(held); });
    std::vector<Item>& held = *owned.release();
    held.reserve(1); // NumPy wants an address even for no items.
    const std::array shape{held.size() * sizeof(Item) / sizeof(Number) / std::max<std::size_t>(width, 1), width};
    return nb::cast(nb::ndarray<nb::numpy, Number>(held.data(), width > 0 ? 2 : 1, shape.data(), owner));
}

/// The items of a contiguous array of the right numbers, which the Python half has checked. It must outlive them.
template <class Item> std::span<const Item> items_of(nb::handle array) {
    const auto view = nb::cast<nb::ndarray<nb::ro, nb::c_contig>>(array, false);
    return {static_cast<const Item*>(view.data()), view.nbytes() / sizeof(Item)};
}

// ---- From Python ----

void read(nb::handle from, const char* name, bool& to);
void read(nb::handle from, const char* name, double& to);
void read(nb::handle from, const char* name, float& to);
void read(nb::handle from, const char* name, std::string& to);
void read(nb::handle from, const char* name, std::filesystem::path& to);
void read(nb::handle from, const char* name, Vec2& to);
void read(nb::handle from, const char* name, Vec3& to);
void read(nb::handle from, const char* name, Cell& to);
void read(nb::handle from, const char* name, Region& to);
void read(nb::handle from, const char* name, Triangles& to);
void read(nb::handle from, const char* name, std::vector<std::byte>& to);
void read(nb::handle from, const char* name, std::vector<Vec2>& to);
void read(nb::handle from, const char* name, std::vector<Vec3>& to);
void read(nb::handle from, const char* name, std::vector<Cell>& to);
void read(nb::handle from, const char* name, std::vector<AreaCost>& to);
void read(nb::handle from, const char* name, decltype(BakeSettings::heights)& to);
template <IsRecord T> void read(nb::handle from, const char* name, T& to);

/// Its bits, if it is in the range.
std::uint64_t read_integer(nb::handle from, const char* name, std::int64_t least, std::uint64_t most);
std::uint64_t read_id(nb::handle from, const char* name, nb::handle own_class);
int read_word(nb::handle from, const char* name, std::span<const Word> words);
nb::list read_list(nb::handle from, const char* name);
bool is_integer(nb::handle value);
/// Such as "a Filter" or "an AgentId".
std::string with_article(const std::string& noun);

template <std::integral T> void read(nb::handle from, const char* name, T& to) {
    to = static_cast<T>(read_integer(from, name, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
}

template <IsId T> void read(nb::handle from, const char* name, T& to) { to.value = read_id(from, name, class_of<T>()); }

template <class T>
    requires std::is_enum_v<T>
void read(nb::handle from, const char* name, T& to) {
    to = static_cast<T>(read_word(from, name, words<T>));
}

template <class T> void read(nb::handle from, const char* name, std::vector<T>& to) {
    to.clear();
    for (const nb::handle item : read_list(from, name)) {
        read(item, name, to.emplace_back());
    }
}

template <class T> void read(nb::handle from, const char* name, std::optional<T>& to) {
    to.reset();
    if (!from.is_none()) {
        read(from, name, to.emplace());
    }
}

/// A whole number that is no other id stands for an agent, as those from an array do.
template <class T> bool is_alternative(nb::handle value) {
    if constexpr (std::is_same_v<T, std::monostate>) {
        return value.is_none();
    } else if constexpr (std::is_same_v<T, Vec3>) {
        return PySequence_Check(value.ptr()) != 0;
    } else if constexpr (std::is_same_v<T, AgentId>) {
        return is_integer(value) && !nb::isinstance(value, class_of<ObstacleId>());
    } else {
        return nb::isinstance(value, class_of<T>());
    }
}

template <class... Types> void read(nb::handle from, const char* name, std::variant<Types...>& to) {
    std::string expected;
    const auto take = [&]<class T>(T value) {
        if (!is_alternative<T>(from)) {
            const char* plain = std::is_same_v<T, Vec3> ? "a point" : "None";
            expected += (expected.empty() ? "" : " or ") + (class_name<T> ? with_article(class_name<T>) : plain);
            return false;
        }
        if constexpr (!std::is_same_v<T, std::monostate>) {
            read(from, name, value);
        }
        to = std::move(value);
        return true;
    };
    if (!(take(Types{}) || ...)) {
        refuse(from, name, expected);
    }
}

template <IsRecord T> void read(nb::handle from, const char* name, T& to) {
    if (nb::isinstance(from, class_of<T>())) {
        std::apply([&](const auto&... field) { (read(from.attr(field.name), field.name, to.*field.member), ...); },
                   fields<T>);
    } else if constexpr (std::is_same_v<T, Pose> || std::is_same_v<T, Waypoint>) {
        read(from, name, to.position);
    } else {
        refuse(from, name, with_article(class_name<T>));
    }
}

template <class T> T read_as(nb::handle from, const char* name) {
    T value{};
    read(from, name, value);
    return value;
}

// ---- To Python ----

nb::object to_python(const std::string& text);
nb::object to_python(Vec2 point);
nb::object to_python(Vec3 point);
nb::object to_python(Cell cell);
nb::object to_python(const Region& region);
nb::object to_python(const Warning& warning);
nb::object to_python(const Triangles& level);
nb::object to_python(const MeshPolygons& mesh);
nb::object to_python(const FlowField& field);
nb::object to_python(const std::vector<std::byte>& bytes);
nb::object to_python(const std::vector<double>& numbers);
nb::object to_python(const std::vector<std::uint32_t>& numbers);
nb::object to_python(const std::vector<Vec2>& points);
nb::object to_python(const std::vector<Vec3>& points);
nb::object to_python(const std::vector<Cell>& cells);
nb::object to_python(const std::vector<AreaCost>& costs);
template <IsRecord T> nb::object to_python(const T& record);

template <class T>
    requires std::is_arithmetic_v<T>
nb::object to_python(T number) {
    return nb::cast(number);
}

template <IsId T> nb::object to_python(T id) { return class_of<T>()(id.value); }

template <class T>
    requires std::is_enum_v<T>
nb::object to_python(T value) {
    static std::array<nb::handle, words<T>.size()> members; // Asking the class each time would be slow.
    const auto place = static_cast<std::size_t>(static_cast<int>(value) - words<T>.front().value);
    if (!members.at(place).is_valid()) {
        members[place] = class_of<T>()(words<T>[place].name).release();
    }
    return nb::borrow(members[place]);
}

template <class T> nb::object to_python(const std::vector<T>& items) {
    nb::list list;
    for (const T& item : items) {
        list.append(to_python(item));
    }
    return list;
}

template <class T> nb::object to_python(const std::optional<T>& value) {
    return value ? to_python(*value) : nb::none();
}

template <IsRecord T> nb::object to_python(const T& record) {
    return std::apply([&](const auto&... field) { return class_of<T>()(to_python(record.*field.member)...); },
                      fields<T>);
}

} // namespace wend::python
