// Tiled's objects, on a map or as a tile's collision shapes.
#include "tile_map/readers.hpp"

#include <wend/io/words.hpp>

namespace wend::io {
namespace {

Figure ellipse_figure(Vec2 size) {
    constexpr int sides = 64;
    const Affine from_circle = Affine::shift({1, 1}).then(Affine::scale(size * 0.5));
    Figure figure{.filled = size.x != 0 && size.y != 0};
    figure.points.reserve(sides);
    for (int side = 0; side < sides; ++side) {
        figure.points.push_back(from_circle(Affine::clockwise(360.0 * side / sides).x_axis));
    }
    return figure;
}

Figure listed_figure(const Field& points, bool filled) {
    Figure figure;
    for (const Field& point : points.items()) {
        figure.points.push_back({read_pixels(point.required("x")), read_pixels(point.required("y"))});
    }
    figure.filled = filled && figure.points.size() > 2;
    return figure;
}

std::optional<Field> template_of(const Field& object, MapFiles& files) {
    const Field link = object["template"];
    return link ? files.follow(link, "template", "so objects lack what it gives them") : std::nullopt;
}

} // namespace

// NOLINTNEXTLINE(misc-no-recursion): the depth of the file is limited.
void read_tiled_properties(const Field& properties, Labels& labels, const std::string& owner) {
    // In JSON they are the keys of an object within a class, as all were before Tiled 1.2.
    auto named = properties.is_object() ? properties.members() : std::vector<std::pair<std::string, Field>>{};
    for (const Field& property : properties.is_object() ? std::vector<Field>{} : properties.items()) {
        named.emplace_back(property["name"].text_or_empty(),
                           property["properties"] ? property["properties"] : property["value"]);
    }
    for (const auto& [name, value] : named) {
        if (value.is_object() || (value.is_list() && !value.items().empty() && value.items().front()["name"])) {
            read_tiled_properties(value, labels, lower_case(name.substr(0, 256)) + '.');
        }
    }
    for (const auto& [name, value] : named) {
        labels.properties[lower_case(name)] = labels.properties[owner + lower_case(name)] = read_property_value(value);
    }
}

TiledObject::TiledObject(const Field& object, MapFiles& files)
    : own_(object), template_(template_of(object, files)),
      inherited_(template_ ? template_->required("object") : own_) {}

Figure TiledObject::outline(const Projection& projection) const {
    Figure figure;
    if (const Field polygon = (*this)["polygon"]) {
        figure = listed_figure(polygon, true);
    } else if (const Field polyline = (*this)["polyline"]) {
        figure = listed_figure(polyline, false);
    } else if ((*this)["ellipse"].boolean().value_or(false)) {
        figure = ellipse_figure(size());
    } else if (!(*this)["text"]) {
        figure = rectangle_figure(size());
    }
    return moved(std::move(figure), projection.objects_to_screen().then(placement(projection)));
}

MapObject TiledObject::read(const Projection& projection, const Palette& palette, std::uint32_t tile) const {
    MapObject object{.tile = tile};
    if (tile == 0) {
        object.outline = outline(projection);
    } else {
        const FoundTile found = palette.find(tile);
        object.labels = found.kind->labels;
        object.image_to_screen = image_to_screen(projection, tile, found);
        const Vec2 image = found.kind->size;
        object.outline =
            moved(rectangle_figure({std::max(image.x, 1.0), std::max(image.y, 1.0)}), object.image_to_screen);
    }
    add_label(object.labels.names, (*this)["name"]);
    for (const Field& own_class : {(*this)["type"], (*this)["class"]}) {
        if (!own_class.text_or_empty().empty()) { // It replaces its tile's.
            object.labels.classes.assign(1, std::string{own_class.text_or_empty()});
        }
    }
    if (template_) {
        read_tiled_properties(inherited_["properties"], object.labels);
    }
    read_tiled_properties(own_["properties"], object.labels);
    return object;
}

Field TiledObject::operator[](std::string_view key) const {
    const Field own = own_[key];
    return own || !template_ ? own : inherited_[key];
}

Vec2 TiledObject::size() const { return {read_pixels((*this)["width"]), read_pixels((*this)["height"])}; }

Affine TiledObject::placement(const Projection& projection) const {
    const Vec2 position = projection.objects_to_screen()(read_pixels(own_, "x", "y"));
    return Affine::clockwise(read_pixels((*this)["rotation"])).then(Affine::shift(position));
}

Affine TiledObject::image_to_screen(const Projection& projection, std::uint32_t tile, FoundTile found) const {
    const Vec2 image{std::max(found.kind->size.x, 1.0), std::max(found.kind->size.y, 1.0)};
    const Vec2 given = size();
    const Vec2 usual_anchor{projection.orientation == Orientation::isometric ? 0.5 : 0, 1};
    const Vec2 whole{given.x == 0 ? image.x : given.x, given.y == 0 ? image.y : given.y};
    return flipped_about_centre(tile, image, Orientation::orthogonal)
        .then(Affine::shift(found.tileset->offset))
        .then(Affine::scale(found.tileset->stretch(image, whole)))
        .then(Affine::shift(Affine::scale(whole)(Vec2{0.5, 0.5} - found.tileset->anchor.value_or(usual_anchor))))
        .then(placement(projection));
}

} // namespace wend::io
