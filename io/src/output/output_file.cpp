#include <wend/io/output_file.hpp>

#include "text/text_file.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <random>
#include <system_error>
#include <utility>

#include <unistd.h>

namespace wend::io {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

/// A descriptor may lead to an ordinary file, but replacing that would cut it off from whoever opened it.
bool is_descriptor(const fs::path& file) {
    return file.parent_path() == "/dev/fd" || file.parent_path() == "/proc/self/fd";
}

/// Unlike `canonical`, this also follows a link to a file that doesn't exist yet.
fs::path follow_links(fs::path file) {
    constexpr int most_links = 40;
    std::error_code ignored;
    for (int i = 0; i < most_links && !is_descriptor(file) && fs::is_symlink(file, ignored); ++i) {
        file = file.parent_path() / fs::read_symlink(file, ignored);
    }
    return file;
}

bool is_stream(const fs::path& file) {
    std::error_code ignored;
    return file == "-" || is_descriptor(follow_links(file)) || fs::is_other(file, ignored);
}

/// Renaming would replace a read-only file without asking, so this asks as writing in place would.
std::error_code check_replaceable(const fs::path& target) {
    std::FILE* existing = std::fopen(target.string().c_str(), "r+b");
    if (existing == nullptr) {
        return errno == ENOENT && target.has_filename() ? std::error_code{} : last_error();
    }
    return std::fclose(existing) == 0 ? std::error_code{} : last_error();
}

/// Without this, a power cut just after the rename can leave an empty file.
bool reach_disk(std::FILE* stream) { return fsync(fileno(stream)) == 0 || errno == EINVAL; }

bool begins_formula(std::string_view cell) {
    cell.remove_prefix(std::min(cell.find_first_not_of(" \""), cell.size()));
    // The last four are the full-width forms.
    constexpr std::array<std::string_view, 8> signs{"=", "+", "-", "@", "\uFF1D", "\uFF0B", "\uFF0D", "\uFF20"};
    return std::ranges::any_of(signs, [&](std::string_view sign) { return cell.starts_with(sign); });
}

} // namespace

struct OutputFile::State {
    fs::path name{};
    fs::path target{};
    fs::path temporary{}; ///< Empty for a stream, and once committed.
    std::FILE* stream = nullptr;
    std::error_code failure{};

    void check(bool succeeded) { failure = failure || succeeded ? failure : last_error(); }

    void throw_any_failure() const {
        if (failure) {
            throw file_error(name, 0, "can't be written: " + failure.message(), ErrorCode::file_access);
        }
    }

    void open_temporary() {
        target = follow_links(name);
        failure = check_replaceable(target);
        const fs::path beside = target.parent_path() / fmt::format(".wend-{:08x}.tmp", std::random_device{}());
        stream = failure ? nullptr : std::fopen(beside.string().c_str(), "wbx");
        temporary = stream == nullptr ? fs::path{} : beside;
    }

    void close() {
        std::FILE* closing = std::exchange(stream, nullptr);
        check(closing == nullptr || closing == stdout || std::fclose(closing) == 0);
    }

    void replace_target() {
        std::error_code absent;
        if (const fs::file_status old = fs::status(target, absent); !absent) {
            fs::permissions(temporary, old.permissions(), absent);
        }
        fs::rename(temporary, target, failure);
        if (!failure) {
            temporary.clear();
        }
    }
};

void OutputFile::Discard::operator()(State* state) const {
    const std::unique_ptr<State> owned{state};
    owned->close();
    if (std::error_code ignored; !owned->temporary.empty()) {
        fs::remove(owned->temporary, ignored);
    }
}

OutputFile OutputFile::open(const fs::path& file) {
    OutputFile output;
    output.state_.reset(new State{.name = file});
    State& state = *output.state_;
    if (is_stream(file)) {
        state.stream = is_standard_output(file) ? stdout : std::fopen(file.string().c_str(), "ab");
    } else {
        state.open_temporary();
    }
    state.check(state.stream != nullptr);
    state.throw_any_failure();
    return output;
}

void OutputFile::write(std::string_view bytes) {
    state_->check(state_->failure || std::fwrite(bytes.data(), 1, bytes.size(), state_->stream) == bytes.size());
}

void OutputFile::commit() {
    State& state = *state_;
    state.check(std::fflush(state.stream) == 0 && (state.temporary.empty() || reach_disk(state.stream)));
    state.close();
    if (!state.failure && !state.temporary.empty()) {
        state.replace_target();
    }
    state.throw_any_failure();
}

void write_file(const fs::path& file, std::string_view bytes) {
    auto output = OutputFile::open(file);
    output.write(bytes);
    output.commit();
}

void check_writable(const fs::path& file) {
    if (!is_stream(file)) {
        OutputFile::open(file);
    }
}

bool is_standard_output(const fs::path& file) {
    const fs::path target = follow_links(file);
    return file == "-" || (is_descriptor(target) && target.filename() == "1");
}

std::string csv_field(std::string_view text) {
    const std::string shown = printable(text);
    std::string field;
    for (std::size_t i = 0; i < shown.size(); ++i) {
        // Where lists go by semicolons, a spreadsheet starts a cell after each, in spite of the quotes.
        if ((i == 0 || shown[i - 1] == ';') && begins_formula(std::string_view{shown}.substr(i))) {
            field += '\'';
        }
        const char letter = shown[i];
        field.append(letter == '"' ? 2 : 1, letter);
    }
    return field.find_first_of(",;\"") == std::string::npos ? field : '"' + field + '"';
}

} // namespace wend::io
