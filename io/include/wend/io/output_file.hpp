// The one way out for every file, so that a failure never harms an existing one.
#pragma once

#include <wend/io/failure.hpp>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace wend::io {

/// Writes to a temporary file beside the target, which takes its place on `commit` or else is removed.
/// A symbolic link is followed and permissions are kept. Devices and pipes are written directly.
class OutputFile {
public:
    static OutputFile open(const std::filesystem::path& file);

    /// A failure is reported by `commit`.
    void write(std::string_view bytes);
    /// The last call.
    void commit();

private:
    struct State;
    struct Discard {
        void operator()(State* state) const;
    };

    OutputFile() = default;

    std::unique_ptr<State, Discard> state_;
};

void write_file(const std::filesystem::path& file, std::string_view bytes);
/// Finds out early, and without touching `file`, whether it could be written.
void check_writable(const std::filesystem::path& file);
/// True for "-", "/dev/stdout" and its other names.
bool is_standard_output(const std::filesystem::path& file);

/// `text` as one CSV field that a spreadsheet shows rather than runs.
std::string csv_field(std::string_view text);

} // namespace wend::io
