// Assertions about messages.
#pragma once

#include <wend/io/failure.hpp>

#include <gtest/gtest.h>

#include <string_view>

namespace wend::test {

inline testing::AssertionResult says(std::string_view text, std::string_view words) {
    return testing::AssertionResult{text.find(words) != std::string_view::npos} << "the text is: " << text;
}

template <class T> testing::AssertionResult refused(const Result<T>& result, std::string_view words) {
    return result ? testing::AssertionFailure() << "it was accepted" : says(result.error().message, words);
}

template <class T> testing::AssertionResult accepted(const Result<T>& result) {
    return result ? testing::AssertionSuccess() : testing::AssertionFailure() << result.error().message;
}

/// Some input, and words that its error must hold.
struct Refusal {
    std::string input;
    std::string words;
};

} // namespace wend::test
