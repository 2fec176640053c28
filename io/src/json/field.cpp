#include "json/field.hpp"

#include "text/text_file.hpp"

#include <wend/io/words.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>

namespace wend::io {
namespace {

/// The first item that isn't a number, unless that is a list or an object.
const Json* stray_among_numbers(const Json& list) {
    const auto is_number = [](const Json& item) { return item.kind == Json::Kind::number; };
    const auto stray = std::ranges::find_if_not(list.items, is_number);
    return stray == list.items.end() || !stray->items.empty() ? nullptr : &*stray;
}

std::string describe(const Json& value) {
    switch (value.kind) {
    case Json::Kind::null:
        return "null";
    case Json::Kind::boolean:
        return value.number == 0 ? "false" : "true";
    case Json::Kind::number:
        return fmt::format("{}", value.number);
    case Json::Kind::text:
        return "the text " + in_quotes(value.text);
    case Json::Kind::list:
        if (const Json* stray = stray_among_numbers(value)) {
            return fmt::format("this list of {}, which holds {}", value.items.size(), describe(*stray));
        }
        return fmt::format("this list of {}", value.items.size());
    case Json::Kind::object:
        break;
    }
    return "an object";
}

std::string unknown_key(std::string_view key, std::span<const std::string_view> keys) {
    const auto nearest = nearest_word(key, keys);
    return fmt::format("has an unknown key {}; {}", in_quotes(key),
                       nearest ? fmt::format("did you mean \"{}\"?", *nearest)
                               : fmt::format("the keys here are {}", fmt::join(keys, ", ")));
}

} // namespace

void Field::expect_keys_among(std::span<const std::string_view> keys) const {
    if (!expect(is(Json::Kind::object), "an object in { }")) {
        return;
    }
    for (auto item = value_->items.begin(); item != value_->items.end(); ++item) {
        const Field here{&*item, place_, file_};
        if (std::ranges::find(keys, item->key) == keys.end()) {
            here.complain(unknown_key(item->key, keys));
        } else if (std::ranges::find(value_->items, item->key, &Json::key) != item) {
            here.complain(fmt::format("has the key {} twice", in_quotes(item->key)));
        }
    }
}

Field Field::operator[](std::string_view key) const {
    const Json* found = nullptr;
    if (is(Json::Kind::object)) {
        const auto item = std::ranges::find(value_->items, key, &Json::key);
        // Serialisers write null for what wasn't set.
        found = item == value_->items.end() || item->kind == Json::Kind::null ? nullptr : &*item;
    }
    return {found, fmt::format("{}{}{}", place_, place_.empty() ? "" : ".", key), file_};
}

Field Field::required(std::string_view key) const {
    Field field = (*this)[key];
    if (!field) {
        complain(fmt::format("needs the key \"{}\"", key));
    }
    return field;
}

std::vector<Field> Field::items() const {
    std::vector<Field> fields;
    if (expect(is(Json::Kind::list), "a list in [ ]")) {
        for (const Json& item : value_->items) {
            fields.push_back({&item, fmt::format("{}[{}]", place_, fields.size()), file_});
        }
    }
    return fields;
}

std::vector<std::pair<std::string, Field>> Field::members() const {
    std::vector<std::pair<std::string, Field>> fields;
    if (expect(is(Json::Kind::object), "an object in { }")) {
        std::set<std::string_view> keys;
        for (const Json& item : value_->items) {
            if (!keys.insert(item.key).second) {
                complain(fmt::format("has the key {} twice", in_quotes(item.key)));
            } else if (item.kind != Json::Kind::null) {
                fields.emplace_back(item.key, Field{&item, place_ + '.' + printable(item.key), file_});
            }
        }
    }
    return fields;
}

std::optional<bool> Field::boolean() const {
    return expect(is(Json::Kind::boolean), "true or false") ? std::optional{value_->number != 0} : std::nullopt;
}

std::optional<double> Field::number(Range range) const {
    const bool holds = is_number() && range.contains(value_->number);
    return *this && expect(holds, range.in_words()) ? std::optional{value_->number} : std::nullopt;
}

std::optional<std::uint64_t> Field::whole_number(std::uint64_t least, std::uint64_t most) const {
    std::string digits;
    if (is_number()) {
        digits = value_->text.empty() ? fmt::format("{}", value_->number) : value_->text;
    }
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    const bool holds = error == std::errc{} && *end == '\0' && number >= least && number <= most;
    const std::string expected =
        least == most ? fmt::format("{}", least) : fmt::format("a whole number from {} to {}", least, most);
    return expect(holds, expected) ? std::optional{number} : std::nullopt;
}

std::optional<std::string> Field::text() const {
    const bool holds = is(Json::Kind::text) && !value_->text.empty();
    return expect(holds, "some text in quotes") ? std::optional{value_->text} : std::nullopt;
}

std::string_view Field::text_or_empty() const {
    return expect(is(Json::Kind::text), "some text in quotes") ? value_->text : std::string_view{};
}

std::optional<Vec2> Field::plan_point() const {
    if (!expect(is_numbers(2), "two numbers, a point in plan")) {
        return std::nullopt;
    }
    return Vec2{value_->items[0].number, value_->items[1].number};
}

std::optional<Vec3> Field::point() const {
    if (!expect(is_numbers(3), "three numbers, [x, y, z]")) {
        return std::nullopt;
    }
    return Vec3{value_->items[0].number, value_->items[1].number, value_->items[2].number};
}

std::vector<Vec2> Field::outline() const {
    std::vector<Vec2> corners;
    for (const Field& corner : items()) {
        corners.push_back(corner.plan_point().value_or(Vec2{}));
    }
    if (corners.size() < 3) {
        complain("needs at least 3 points");
    }
    return corners;
}

void Field::complain(std::string_view predicate) const {
    if (*this) {
        throw file_error(*file_, line(), fmt::format("{} {}", place_.empty() ? "the scene" : place_, predicate));
    }
}

bool Field::is_numbers(std::size_t count) const {
    return is(Json::Kind::list) && value_->items.size() == count &&
           std::ranges::all_of(value_->items, [](const Json& item) { return item.kind == Json::Kind::number; });
}

bool Field::expect(bool holds, std::string_view expected) const {
    if (value_ != nullptr && !holds) {
        complain(fmt::format("must be {}, not {}", expected, describe(*value_)));
    }
    return value_ != nullptr && holds;
}

} // namespace wend::io
