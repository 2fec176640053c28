// A temporary folder for one test.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace wend::test {

class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch(Scratch&&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    Scratch& operator=(Scratch&&) = delete;

    [[nodiscard]] std::filesystem::path operator/(std::string_view name) const { return folder_ / name; }
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;
    [[nodiscard]] std::string read(std::string_view name) const;
    /// Of everything in the folder, sorted, with a space between them.
    [[nodiscard]] std::string names() const;

private:
    std::filesystem::path folder_;
};

} // namespace wend::test
