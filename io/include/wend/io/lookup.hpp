// Searches in small fixed tables.
#pragma once

#include <functional>
#include <iterator>

namespace wend::io {

/// The first row for which `matches` is true, or null. Unlike the iterator of a std::array, it is a pointer with every
/// compiler.
template <class Rows, class Matches> auto find_row(const Rows& rows, Matches matches) -> decltype(std::data(rows)) {
    for (const auto& row : rows) {
        if (matches(row)) {
            return &row;
        }
    }
    return nullptr;
}

/// The first row that equals `value`, or whose `member` does.
template <class Rows, class Value, class Member = std::identity>
auto find_equal_row(const Rows& rows, const Value& value, Member member = {}) -> decltype(std::data(rows)) {
    return find_row(rows, [&](const auto& row) { return std::invoke(member, row) == value; });
}

} // namespace wend::io
