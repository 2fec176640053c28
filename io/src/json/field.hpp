// Typed reading of a JSON tree, with complaints that say where.
#pragma once

#include "json/json.hpp"

#include <wend/io/setting_keys.hpp>
#include <wend/types.hpp>

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wend::io {

/// A place in the tree, which may be absent. A getter returns nothing for an absent value, and throws for a wrong one.
class Field {
public:
    /// The tree and the file's name outlive it. `name` is what complaints call the root, if it isn't a scene.
    Field(const Json& root, const std::filesystem::path& file, std::string name = {})
        : Field(&root, std::move(name), &file) {}

    explicit operator bool() const { return value_ != nullptr; }
    [[nodiscard]] const std::filesystem::path& file() const { return *file_; }
    [[nodiscard]] std::size_t line() const { return value_ == nullptr ? 0 : value_->line; }

    /// Complains unless this is absent, or an object with no other keys than these, each at most once.
    void expect_keys(std::initializer_list<std::string_view> keys) const { expect_keys_among(keys); }
    void expect_keys_among(std::span<const std::string_view> keys) const;
    Field operator[](std::string_view key) const;
    [[nodiscard]] Field required(std::string_view key) const;
    [[nodiscard]] std::vector<Field> items() const;
    /// Of an object whose keys are the user's own. Each may be there once.
    [[nodiscard]] std::vector<std::pair<std::string, Field>> members() const;

    [[nodiscard]] std::optional<bool> boolean() const;
    [[nodiscard]] std::optional<double> number(Range range) const;
    [[nodiscard]] std::optional<std::uint64_t> whole_number(std::uint64_t least, std::uint64_t most) const;
    [[nodiscard]] std::optional<std::string> text() const;
    /// A view of the tree's own text, which may be empty.
    [[nodiscard]] std::string_view text_or_empty() const;
    [[nodiscard]] std::optional<Vec2> plan_point() const;
    [[nodiscard]] std::optional<Vec3> point() const;
    /// At least three points in plan.
    [[nodiscard]] std::vector<Vec2> outline() const;
    [[nodiscard]] bool is_number() const { return is(Json::Kind::number); }
    [[nodiscard]] bool is_boolean() const { return is(Json::Kind::boolean); }
    [[nodiscard]] bool is_list() const { return is(Json::Kind::list); }
    [[nodiscard]] bool is_text() const { return is(Json::Kind::text); }
    [[nodiscard]] bool is_object() const { return is(Json::Kind::object); }

    /// A text that `parse` accepts.
    template <class Parse> auto word(Parse parse, std::string_view expected) const {
        const auto parsed = parse(is(Json::Kind::text) ? value_->text : "");
        return expect(parsed.has_value(), expected) ? parsed : std::nullopt;
    }

    /// One of a Vocabulary's words.
    template <class Words> auto word(const Words& vocabulary) const { return word(vocabulary, vocabulary.listed()); }

    /// Throws, unless this is absent. `predicate` follows the place's name, as in "agents[0].speed must be above 0".
    void complain(std::string_view predicate) const;

private:
    Field(const Json* value, std::string place, const std::filesystem::path* file)
        : value_(value), place_(std::move(place)), file_(file) {}

    [[nodiscard]] bool is(Json::Kind kind) const { return value_ != nullptr && value_->kind == kind; }
    [[nodiscard]] bool is_numbers(std::size_t count) const;
    /// True if the value is present and `holds`.
    [[nodiscard]] bool expect(bool holds, std::string_view expected) const;

    const Json* value_;
    std::string place_;
    const std::filesystem::path* file_;
};

} // namespace wend::io
