// The argument of `save` and `load`.
#pragma once

#include <concepts>
#include <filesystem>
#include <utility>

namespace wend {

/// A std::filesystem::path, or anything that converts to one. Unlike that class it can be declared ahead, which spares
/// the core's own files from compiling <filesystem>.
class FilePath {
public:
    // NOLINTNEXTLINE(modernize-pass-by-value): it may be an array of characters.
    template <std::convertible_to<std::filesystem::path> Name> FilePath(const Name& name) : path_(name) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace wend
