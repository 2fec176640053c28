#include "values.hpp"

#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/string.h>

namespace wend::python {
namespace {

template <class Number, std::size_t Count>
std::array<Number, Count> read_numbers(nb::handle from, const char* name, const char* expected) {
    if (PySequence_Check(from.ptr()) == 0 || nb::isinstance<nb::str>(from) || PySequence_Size(from.ptr()) != Count) {
        PyErr_Clear();
        refuse(from, name, expected);
    }
    std::array<Number, Count> numbers{};
    for (std::size_t i = 0; i < Count; ++i) {
        const nb::object item = from[i];
        if (PySequence_Check(item.ptr()) != 0 || (std::is_integral_v<Number> && !is_integer(item))) {
            refuse(from, name, expected);
        }
        read(item, name, numbers.at(i));
    }
    return numbers;
}

template <class Item> void copy_array(nb::handle array, std::vector<Item>& to) {
    const std::span<const Item> items = items_of<Item>(array);
    to.assign(items.begin(), items.end());
}

} // namespace

nb::handle from_package(const char* name) {
    return nb::object(nb::module_::import_("wend._bridge").attr(name)).release();
}

void raise(const Error& error) {
    const nb::object exception =
        from_package("error_of")(to_python(error.code), to_python(error.message), to_python(error.mend));
    PyErr_SetObject(exception.type().ptr(), exception.ptr());
    throw nb::python_error();
}

void refuse(nb::handle value, const char* name, const std::string& expected) {
    const auto shown = nb::cast<std::string>(from_package("brief")(value));
    throw nb::type_error((name + (" must be " + expected) + ", not " + shown).c_str());
}

std::string with_article(const std::string& noun) { return (noun.find_first_of("AEIOU") == 0 ? "an " : "a ") + noun; }

bool is_integer(nb::handle value) { return PyIndex_Check(value.ptr()) != 0 && PySequence_Check(value.ptr()) == 0; }

std::uint64_t read_integer(nb::handle from, const char* name, std::int64_t least, std::uint64_t most) {
    const nb::object whole = nb::steal(PyNumber_Index(from.ptr()));
    if (!whole.is_valid()) {
        PyErr_Clear();
        refuse(from, name, "a whole number");
    }
    if (whole < nb::int_(least) || whole > nb::int_(most)) {
        raise({.message = std::string(name) + " must be from " + std::to_string(least) + " to " + std::to_string(most) +
                          ", not " + nb::str(whole).c_str()});
    }
    return PyLong_AsUnsignedLongLongMask(whole.ptr());
}

std::uint64_t read_id(nb::handle from, const char* name, nb::handle own_class) {
    if (!from.type().is(own_class) && (!is_integer(from) || nb::isinstance(from, from_package("Id")))) {
        refuse(from, name, with_article(nb::cast<std::string>(own_class.attr("__name__"))));
    }
    return read_integer(from, name, 0, std::numeric_limits<std::uint64_t>::max());
}

int read_word(nb::handle from, const char* name, std::span<const Word> words) {
    const char* text = nb::isinstance<nb::str>(from) ? PyUnicode_AsUTF8AndSize(from.ptr(), nullptr) : nullptr;
    PyErr_Clear();
    for (const Word& word : words) {
        if (text != nullptr && std::string_view(text) == word.name) {
            return word.value;
        }
    }
    std::string listed;
    for (const Word& word : words) {
        listed.append(listed.empty() ? "one of '" : ", '").append(word.name).append("'");
    }
    raise({.message = name + (" must be " + listed) + ", not " + nb::cast<std::string>(from_package("brief")(from))});
}

nb::list read_list(nb::handle from, const char* name) {
    if (nb::isinstance<nb::str>(from) || !nb::isinstance<nb::iterable>(from)) {
        refuse(from, name, "a list");
    }
    return nb::list(from);
}

void read(nb::handle from, const char* name, bool& to) {
    if (PyNumber_Check(from.ptr()) == 0) {
        refuse(from, name, "True or False");
    }
    to = static_cast<bool>(nb::bool_(from));
}

void read(nb::handle from, const char* name, double& to) {
    to = PyFloat_AsDouble(from.ptr());
    if (PyErr_Occurred() != nullptr) {
        PyErr_Clear();
        refuse(from, name, "a number");
    }
}

void read(nb::handle from, const char* name, float& to) { to = static_cast<float>(read_as<double>(from, name)); }

void read(nb::handle from, const char* name, std::string& to) {
    if (!nb::try_cast(from, to)) {
        refuse(from, name, "text");
    }
}

void read(nb::handle from, const char* name, std::filesystem::path& to) {
    if (!nb::try_cast(from, to)) {
        refuse(from, name, "a file's name");
    }
}

void read(nb::handle from, const char* name, Vec2& to) {
    const auto [x, y] = read_numbers<double, 2>(from, name, "two numbers");
    to = {x, y};
}

void read(nb::handle from, const char* name, Vec3& to) {
    const auto [x, y, z] = read_numbers<double, 3>(from, name, "three numbers");
    to = {x, y, z};
}

void read(nb::handle from, const char* name, Cell& to) {
    const auto [x, y] = read_numbers<std::int32_t, 2>(from, name, "two whole numbers, a column and a row");
    to = {x, y};
}

void read(nb::handle from, const char* name, Region& to) {
    const auto corners = read_as<std::vector<Vec2>>(from, name);
    if (corners.size() != 2) {
        refuse(from, name, "two corners in plan");
    }
    to = {corners[0], corners[1]};
}

void read(nb::handle from, const char* /*name*/, Triangles& to) {
    const nb::object level = from_package("triangles_of")(from);
    copy_array(level.attr("vertices"), to.vertices);
    copy_array(level.attr("indices"), to.indices);
    copy_array(level.attr("areas"), to.areas);
}

void read(nb::handle from, const char* name, std::vector<std::byte>& to) {
    if (PyObject_CheckBuffer(from.ptr()) == 0) {
        refuse(from, name, "bytes");
    }
    const nb::bytes bytes(from);
    const auto* first = static_cast<const std::byte*>(bytes.data());
    to.assign(first, first + bytes.size());
}

void read(nb::handle from, const char* name, std::vector<Vec2>& to) {
    copy_array(from_package("rows_of")(from, name, 2), to);
}

void read(nb::handle from, const char* name, std::vector<Vec3>& to) {
    copy_array(from_package("rows_of")(from, name, 3), to);
}

void read(nb::handle from, const char* name, std::vector<Cell>& to) {
    copy_array(from_package("cells_of")(from, name), to);
}

void read(nb::handle from, const char* name, std::vector<AreaCost>& to) {
    if (!nb::hasattr(from, "items")) {
        refuse(from, name, "a dict from areas to costs");
    }
    for (const nb::handle item : from.attr("items")()) {
        to.push_back({read_as<Area>(item[0], "an area"), read_as<double>(item[1], "a cost")});
    }
}

void read(nb::handle from, const char* name, decltype(BakeSettings::heights)& to) {
    const auto heights = read_as<std::vector<double>>(from, name);
    if (heights.size() > to.size()) {
        refuse(from, name, "at most " + std::to_string(to.size()) + " numbers");
    }
    std::ranges::copy(heights, to.begin());
}

// A message may quote a file's name that isn't UTF-8.
nb::object to_python(const std::string& text) {
    return nb::steal(PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace"));
}

nb::object to_python(Vec2 point) { return to_array<double>(std::vector{point}); }

nb::object to_python(Vec3 point) { return to_array<double>(std::vector{point}); }

nb::object to_python(Cell cell) { return nb::make_tuple(cell.x, cell.y); }

nb::object to_python(const Region& region) { return to_python(std::vector{region.min, region.max}); }

nb::object to_python(const Warning& warning) {
    return from_package("LevelWarning")(to_python(warning.message), to_python(warning.mend));
}

nb::object to_python(const Triangles& level) {
    return from_package("Triangles")(to_python(level.vertices), to_array<std::uint32_t>(level.indices, 3),
                                     to_array<Area>(level.areas));
}

nb::object to_python(const MeshPolygons& mesh) {
    std::vector<std::int64_t> offsets{0};
    std::vector<std::uint32_t> islands;
    std::vector<Area> areas;
    for (const MeshPolygons::Polygon& polygon : mesh.polygons) {
        offsets.push_back(polygon.first + polygon.count);
        islands.push_back(polygon.island);
        areas.push_back(polygon.area);
    }
    return from_package("MeshPolygons")(to_python(mesh.vertices), to_python(mesh.indices), to_python(mesh.neighbours),
                                        to_array<std::int64_t>(offsets), to_python(islands), to_array<Area>(areas));
}

nb::object to_python(const FlowField& field) {
    return from_package("FlowField")(to_array<double>(field.costs, static_cast<std::size_t>(field.columns)),
                                     to_array<std::int8_t>(field.steps).attr("reshape")(field.rows, field.columns, 2));
}

nb::object to_python(const std::vector<std::byte>& bytes) { return nb::bytes(bytes.data(), bytes.size()); }

nb::object to_python(const std::vector<double>& numbers) { return to_array<double>(numbers); }

// As signed numbers, so that "none" is -1.
nb::object to_python(const std::vector<std::uint32_t>& numbers) { return to_array<std::int32_t>(numbers); }

nb::object to_python(const std::vector<Vec2>& points) { return to_array<double>(points, 2); }

nb::object to_python(const std::vector<Vec3>& points) { return to_array<double>(points, 3); }

nb::object to_python(const std::vector<Cell>& cells) { return to_array<std::int32_t>(cells, 2); }

nb::object to_python(const std::vector<AreaCost>& costs) {
    nb::dict by_area;
    for (const auto [area, cost] : costs) {
        by_area[nb::int_(area)] = cost;
    }
    return by_area;
}

} // namespace wend::python
