#include "json/json.hpp"

#include "text/text_file.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>
#include <utility>

namespace wend::io {
namespace {

constexpr std::size_t max_bytes = std::size_t{64} << 20U;

/// The last character of the string or comment that begins at `start`, or `start` itself.
std::size_t end_of_token(std::string_view text, std::size_t start) {
    if (text.substr(start, 2) == "//") {
        return std::min(text.find('\n', start), text.size());
    }
    if (text.substr(start, 2) == "/*") {
        return std::min(text.find("*/", start + 2), text.size()) + 1;
    }
    std::size_t end = start;
    if (text[start] == '"') {
        for (++end; end < text.size() && text[end] != '"';) {
            end += text[end] == '\\' ? 2 : 1;
        }
    }
    return end;
}

void blank_trailing_commas(std::string& text) {
    std::size_t previous = 0;
    for (std::size_t i = 0; i < text.size(); i = end_of_token(text, i) + 1) {
        if ((text[i] == ']' || text[i] == '}') && text[previous] == ',') {
            text[previous] = ' ';
        }
        if (std::string_view{" \t\n/"}.find(text[i]) == std::string_view::npos) {
            previous = i;
        }
    }
}

/// For the slips that the parser's own message doesn't explain. `read` ends with the byte at which it stopped.
std::string_view advice_on(std::string_view message, std::string_view read) {
    if (message.find("after backslash") != std::string_view::npos ||
        message.find("'\\u' must") != std::string_view::npos) {
        return "; write a path with / in place of \\";
    }
    if (read.ends_with('\'') || read.ends_with('\xE2')) { // The first byte of a curly quote.
        return "; put text in plain double quotes, \"";
    }
    if (read.ends_with('#')) {
        return "; begin a comment with //";
    }
    const std::string_view before_digits = read.substr(0, read.find_last_not_of("0123456789") + 1);
    if (before_digits.size() < read.size() && before_digits.ends_with(',')) {
        return "; write a decimal point, not a comma";
    }
    const bool lacks_comma = message.ends_with("expected '}'") || message.ends_with("expected ']'");
    return lacks_comma && message.find("end of input") == std::string_view::npos ? "; is a comma or a bracket missing?"
                                                                                 : "";
}

/// The one that ends at `position` or runs through it.
std::string_view word_at(std::string_view text, std::size_t position) {
    constexpr std::string_view marks = " \t\n,:[]{}";
    const std::size_t start = text.substr(0, position - 1).find_last_of(marks) + 1;
    return text.substr(start, text.find_first_of(marks, start) - start);
}

/// nlohmann's message without its code and position.
std::string cause_of(const nlohmann::detail::exception& error, std::string_view text, std::size_t position) {
    std::string_view message = error.what();
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash == std::string_view::npos ? message.find("] ") + 2 : dash + 3);
    const bool ended = message.find("unexpected end of input") != std::string_view::npos;
    // For a bare word, it would quote all since the last string, and only the word's first letter.
    const std::string cause = message.starts_with("invalid literal")
                                  ? "unexpected " + in_quotes(word_at(text, position))
                                  : printable(message.substr(0, 200));
    return (ended ? "the file seems cut off: " : "not valid JSON: ") + cause +
           std::string{advice_on(message, text.substr(0, position))};
}

/// Receives the parser's events, and counts lines by how far it has read.
class TreeBuilder {
public:
    TreeBuilder(const std::string& text, const JsonRules& rules)
        : text_(text), rules_(rules), stream_(text), open_(1) {}

    Json build(const std::filesystem::path& file) {
        constexpr bool strict = true;
        constexpr bool ignore_comments = true;
        if (!nlohmann::json::sax_parse(stream_, this, nlohmann::json::input_format_t::json, strict, ignore_comments)) {
            throw file_error(file, line_, fault_,
                             values_ > rules_.max_values ? ErrorCode::limit_exceeded : ErrorCode::invalid_file);
        }
        return std::move(open_[0].items[0]);
    }

    bool null() { return add({}); }
    bool boolean(bool value) { return add({.kind = Json::Kind::boolean, .number = value ? 1.0 : 0.0}); }
    bool number_integer(std::int64_t value) { return number(static_cast<double>(value), std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) { return number(static_cast<double>(value), std::to_string(value)); }
    bool number_float(double value, const std::string& /*digits*/) { return number(value, {}); }
    bool string(std::string& value) { return add({.kind = Json::Kind::text, .text = std::move(value)}); }
    static bool binary(nlohmann::json::binary_t& /*never_in_text*/) { return false; }
    bool start_object(std::size_t /*size*/) { return start(Json::Kind::object); }
    bool start_array(std::size_t /*size*/) {
        return start(is_listed(key_, rules_.packed) || is_listed(key_, rules_.dropped) ? Json::Kind::text
                                                                                       : Json::Kind::list);
    }
    bool end_object() { return finish(); }
    bool end_array() { return finish(); }

    bool key(std::string& name) {
        key_ = std::move(name);
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const nlohmann::detail::exception& error) {
        count_lines();
        fault_ = cause_of(error, text_, position);
        return false;
    }

private:
    static bool is_listed(std::string_view key, std::span<const std::string_view> keys) {
        return std::ranges::find(keys, key) != keys.end();
    }

    bool number(double value, std::string digits) {
        if (Json& packed = open_.back(); packed.kind == Json::Kind::text) {
            packed.text.append(packed.text.empty() ? "" : ",")
                .append(digits.empty() ? fmt::format("{}", value) : digits);
            return true;
        }
        return add({.kind = Json::Kind::number, .number = value, .text = std::move(digits)});
    }

    bool add(Json value) { return keep(placed(std::move(value))); }

    bool keep(Json value) {
        if (is_listed(value.key, rules_.dropped)) {
            return true;
        }
        if (++values_ > rules_.max_values) {
            fault_ = fmt::format("the file holds over {} values, which is the limit", rules_.max_values);
            return false;
        }
        open_.back().items.push_back(std::move(value));
        return true;
    }

    bool start(Json::Kind kind) {
        open_.push_back(placed({.kind = kind}));
        if (open_.size() > rules_.max_depth + 1) {
            fault_ = "brackets are nested more than " + std::to_string(rules_.max_depth) + " deep";
        }
        return fault_.empty();
    }

    bool finish() {
        Json finished = std::move(open_.back());
        open_.pop_back();
        return keep(std::move(finished));
    }

    Json placed(Json value) {
        count_lines();
        value.line = rules_.keeps_lines ? line_ : 0;
        value.key = std::exchange(key_, {});
        return value;
    }

    /// Leaves out the last character read, which after a number is the one that ended it.
    void count_lines() {
        const std::streamoff read = stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        for (; counted_ + 1 < static_cast<std::size_t>(read); ++counted_) {
            line_ += text_[counted_] == '\n' ? 1 : 0;
        }
    }

    std::string_view text_;
    JsonRules rules_;
    std::istringstream stream_;
    std::vector<Json> open_; ///< Unfinished lists and objects, after one that holds the root.
    std::string key_;
    std::string fault_;
    std::size_t values_ = 0;
    std::size_t counted_ = 0;
    std::size_t line_ = 1;
};

} // namespace

std::string read_json_text(const std::filesystem::path& file) {
    std::string text = read_text_file(file, max_bytes);
    blank_trailing_commas(text);
    return text;
}

Json parse_json(std::string text, const std::filesystem::path& file, const JsonRules& rules) {
    blank_trailing_commas(text);
    return TreeBuilder{text, rules}.build(file);
}

std::vector<std::string> top_level_keys(std::string_view text) {
    std::vector<std::string> keys;
    std::string_view last_text;
    std::ptrdiff_t depth = 0;
    for (std::size_t i = 0; i < text.size(); i = end_of_token(text, i) + 1) {
        depth += text[i] == '{' || text[i] == '[' ? 1 : 0;
        depth -= text[i] == '}' || text[i] == ']' ? 1 : 0;
        if (text[i] == '"') {
            last_text = text.substr(i + 1, end_of_token(text, i) - i - 1);
        } else if (text[i] == ':' && depth == 1) {
            keys.emplace_back(std::exchange(last_text, {}));
        }
    }
    return keys;
}

} // namespace wend::io
