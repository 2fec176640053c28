#include "scene/links.hpp"

#include "scene/settings.hpp"

#include <fmt/core.h>

namespace wend::io {

SceneLink read_link(const Field& field, std::size_t index) {
    expect_keys(field, {"name", "from", "to", "area"}, {keys_of<Link>()});
    auto link = read_settings<Link>(field);
    link.from = field.required("from").point().value_or(Vec3{});
    link.to = field.required("to").point().value_or(Vec3{});
    return {.name = field["name"].text().value_or(fmt::format("link{}", index)), .link = link, .line = field.line()};
}

} // namespace wend::io
