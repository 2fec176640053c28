// Tiled's XML in the shape of its JSON, so that one reader serves both.
#include "tile_map/readers.hpp"

#include "text/text_file.hpp"
#include "tile_map/map_limits.hpp"

#include <wend/io/lookup.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace wend::io {
namespace {

/// The list in which JSON keeps such an element. Empty if there is at most one of them.
std::string_view list_for(std::string_view parent, std::string_view name) {
    if (is_among(parent, {"map", "group"}) && is_among(name, {"layer", "objectgroup", "group"})) {
        return "layers";
    }
    constexpr std::array<std::array<std::string_view, 3>, 5> lists{{{"map", "tileset", "tilesets"},
                                                                    {"tileset", "tile", "tiles"},
                                                                    {"objectgroup", "object", "objects"},
                                                                    {"properties", "property", "properties"},
                                                                    {"data", "chunk", "chunks"}}};
    const auto* list = find_row(lists, [&](const auto& row) { return row[0] == parent && row[1] == name; });
    return list == nullptr ? "" : (*list)[2];
}

std::string tiles_as_text(pugi::xml_node data) {
    std::string text;
    for (const pugi::xml_node child : data.children()) {
        if (std::string_view{child.name()} == "tile") {
            text.append(child.attribute("gid").as_string("0")).push_back(',');
        } else {
            text += child.value();
        }
    }
    return text;
}

class XmlTranslator {
public:
    XmlTranslator(std::string_view text, const std::filesystem::path& file) : text_(text), file_(&file) {}

    Json translate(pugi::xml_node root) { return element(root, 1); }

    /// Offsets must come in order.
    std::size_t line_at(std::ptrdiff_t offset) {
        for (; std::cmp_less(counted_, offset) && counted_ < text_.size(); ++counted_) {
            line_ += text_[counted_] == '\n' ? 1 : 0;
        }
        return line_;
    }

private:
    Json value(Json::Kind kind, std::string_view key, std::string text = {}, double number = 0) {
        if (++values_ > map_limits::values) {
            refuse(fmt::format("the file holds over {} values, which is the limit", map_limits::values));
        }
        return {.kind = kind, .line = line_, .key = std::string{key}, .number = number, .text = std::move(text)};
    }

    Json attribute(std::string_view key, std::string_view text) {
        const auto number = parse_number(trimmed(text));
        if (is_among(key, {"visible", "infinite"})) {
            return value(Json::Kind::boolean, key, {}, text == "0" || text == "false" ? 0 : 1);
        }
        if (!number || is_among(key, {"name", "type", "class", "value", "source", "template"})) {
            return value(Json::Kind::text, key, std::string{text});
        }
        return value(Json::Kind::number, key, parse_integer(text) ? std::string{text} : "", *number);
    }

    void add_attributes(pugi::xml_node node, Json& to, const std::string& prefix = {}) {
        for (const pugi::xml_attribute each : node.attributes()) {
            to.items.push_back(attribute(prefix + each.name(), each.value()));
        }
    }

    Json points(pugi::xml_node node) {
        Json list = value(Json::Kind::list, node.name());
        std::string_view rest = node.attribute("points").value();
        for (auto pair = take_word(rest); !pair.empty(); pair = take_word(rest)) {
            const std::size_t comma = std::min(pair.find(','), pair.size());
            list.items.push_back(value(Json::Kind::object, {}));
            list.items.back().items = {attribute("x", pair.substr(0, comma)),
                                       attribute("y", pair.substr(std::min(comma + 1, pair.size())))};
        }
        return list;
    }

    Json& list_in(Json& owner, std::string_view key) {
        const auto found = std::ranges::find_if(owner.items.rbegin(), owner.items.rend(), [&](const Json& item) {
            return item.kind == Json::Kind::list && item.key == key;
        });
        return found == owner.items.rend() ? owner.items.emplace_back(value(Json::Kind::list, key)) : *found;
    }

    // NOLINTBEGIN(misc-no-recursion): the depth is limited.
    Json element(pugi::xml_node node, std::size_t depth) {
        const std::string_view name = node.name();
        line_at(node.offset_debug());
        Json object = value(Json::Kind::object, name);
        if (is_among(name, {"map", "tileset", "template", "layer", "objectgroup", "group"})) {
            object.items.push_back(value(Json::Kind::text, "type", name == "layer" ? "tilelayer" : node.name()));
        }
        add_contents(node, object, depth);
        return object;
    }

    void add_contents(pugi::xml_node node, Json& to, std::size_t depth) {
        const std::string_view name = node.name();
        add_attributes(node, to);
        if (name == "chunk" || (name == "data" && node.child("chunk").empty())) {
            to.items.push_back(value(Json::Kind::text, "data", tiles_as_text(node)));
        } else if (name == "property" && node.attribute("value").empty() && node.child("properties").empty()) {
            to.items.push_back(value(Json::Kind::text, "value", node.child_value()));
        } else if (depth > map_limits::depth) {
            refuse(fmt::format("elements are nested more than {} deep", map_limits::depth));
        } else {
            for (const pugi::xml_node child : node.children()) {
                add_child(name, child, to, depth + 1);
            }
        }
    }

    void add_child(std::string_view parent, pugi::xml_node child, Json& to, std::size_t depth) {
        const std::string_view name = child.name();
        line_at(child.offset_debug());
        if (const std::string_view list = list_for(parent, name); !list.empty()) {
            Json item = element(child, depth);
            list_in(to, list).items.push_back(std::move(item));
        } else if (is_among(name, {"properties", "data"})) {
            add_contents(child, to, depth);
        } else if (name == "image") {
            add_attributes(child, to, "image");
        } else if (is_among(name, {"polygon", "polyline"})) {
            to.items.push_back(points(child));
        } else if (name == "ellipse") {
            to.items.push_back(value(Json::Kind::boolean, name, {}, 1));
        } else if (is_among(name, {"tileset", "object", "objectgroup", "tileoffset", "grid", "text"})) {
            to.items.push_back(element(child, depth));
        }
    }
    // NOLINTEND(misc-no-recursion)

    [[noreturn]] void refuse(std::string_view message) const {
        throw file_error(*file_, line_, message, ErrorCode::limit_exceeded);
    }

    std::string_view text_;
    const std::filesystem::path* file_;
    std::size_t values_ = 0;
    std::size_t counted_ = 0;
    std::size_t line_ = 1;
};

} // namespace

Json parse_tiled_xml(const std::string& text, const std::filesystem::path& file) {
    const auto marks = std::ranges::count_if(text, [](char letter) { return letter == '<' || letter == '='; });
    if (std::cmp_greater(marks, map_limits::xml_marks)) {
        throw file_error(file, 0,
                         fmt::format("the file holds over {} tags and attributes, which is the limit; save the layers "
                                     "as CSV or Base64",
                                     map_limits::xml_marks),
                         ErrorCode::limit_exceeded);
    }
    XmlTranslator translator{text, file};
    pugi::xml_document document;
    const auto parsed = document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (parsed.status == pugi::status_out_of_memory) {
        throw file_error(file, 0, "there isn't enough memory to read it", ErrorCode::limit_exceeded);
    }
    if (parsed.status != pugi::status_ok) {
        const bool ended = text.find('<', static_cast<std::size_t>(parsed.offset) + 1) == std::string::npos &&
                           !trimmed(text).ends_with(fmt::format("</{}>", document.document_element().name()));
        throw file_error(file, translator.line_at(parsed.offset),
                         (ended ? "the file seems cut off: " : "not valid XML: ") + lower_case(parsed.description()));
    }
    return translator.translate(document.document_element());
}

} // namespace wend::io
