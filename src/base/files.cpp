#include "base/files.hpp"

#include "base/bytes.hpp"
#include "base/text.hpp"

#include <wend/file_path.hpp>

#include <cerrno>
#include <fstream>
#include <limits>
#include <mutex>
#include <system_error>

namespace wend::detail {
namespace {

namespace fs = std::filesystem;

Error access_error(std::string_view verb, const fs::path& file, const std::error_code& cause) {
    return {ErrorCode::file_access, text("can't ", verb, " ", name_of(file), ": ", cause.message())};
}

std::error_code stream_failure() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

// Errors name `shown`.
Result<> write_directly(const fs::path& file, const fs::path& shown, NextBytes next) {
    errno = 0;
    std::ofstream out(file, std::ios::binary);
    for (bool is_done = false; out && !is_done;) {
        const auto bytes = next();
        if (!bytes) {
            return bytes.error();
        }
        errno = 0;
        out.write(reinterpret_cast<const char*>(bytes->data()), static_cast<std::streamsize>(bytes->size()));
        is_done = bytes->empty();
    }
    out.close();
    return out ? Result<>() : access_error("write", shown, stream_failure());
}

Result<> write_and_rename(const fs::path& file, const fs::path& shown, std::uint64_t key, NextBytes next) {
    fs::path temporary = file;
    temporary += text(".", key, ".tmp");
    Result<> written = write_directly(temporary, shown, next);
    std::error_code ignored;
    if (const fs::file_status old = fs::status(file, ignored); written && fs::exists(old)) {
        fs::permissions(temporary, old.permissions(), ignored);
    }
    if (std::error_code failure; written) {
        fs::rename(temporary, file, failure);
        written = failure ? access_error("write", shown, failure) : written;
    }
    if (!written) {
        fs::remove(temporary, ignored);
    }
    return written;
}

class OpenStream final : public OpenFile {
public:
    OpenStream(const fs::path& file, std::uint64_t size) : file_(file), size_(size), in_(file, std::ios::binary) {}

    [[nodiscard]] bool is_open() const { return in_.is_open(); }
    [[nodiscard]] std::string name() const override { return name_of(file_); }
    [[nodiscard]] std::uint64_t size() const override { return size_; }
    Result<> read(std::uint64_t offset, std::size_t most, Vector<std::byte>& bytes) override {
        const std::scoped_lock lock(mutex_);
        bytes.resize(most);
        errno = 0;
        in_.clear();
        in_.seekg(static_cast<std::streamoff>(offset));
        in_.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(most));
        bytes.resize(static_cast<std::size_t>(in_.gcount()));
        return in_.bad() ? access_error("read", file_, stream_failure()) : Result<>();
    }

private:
    fs::path file_;
    std::uint64_t size_;
    std::mutex mutex_;
    std::ifstream in_;
};

} // namespace

Result<std::shared_ptr<OpenFile>> OpenFile::open(const FilePath& name) {
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(name.path(), failure);
    if (failure) {
        return access_error("read", name.path(), failure);
    }
    errno = 0;
    auto stream = make_shared_object<OpenStream>(name.path(), size);
    if (!stream->is_open()) {
        return access_error("read", name.path(), stream_failure());
    }
    return std::shared_ptr<OpenFile>(std::move(stream));
}

std::string name_of(const FilePath& file) {
    const std::u8string name = file.path().u8string();
    return {name.begin(), name.end()};
}

Result<Vector<std::byte>> read_file(const FilePath& name, std::uintmax_t max_size) {
    const fs::path& file = name.path();
    max_size = std::min<std::uintmax_t>(max_size, std::numeric_limits<std::ptrdiff_t>::max());
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(file, failure);
    if (failure) {
        return access_error("read", file, failure);
    }
    if (size > max_size) {
        return Error{ErrorCode::limit_exceeded, text(name_of(file), " has ", size, " bytes; the limit is ", max_size)};
    }
    Vector<std::byte> bytes(static_cast<std::size_t>(size));
    errno = 0;
    std::ifstream in(file, std::ios::binary);
    if (!in.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) {
        return access_error("read", file, stream_failure());
    }
    return bytes;
}

Result<> replace_file(const FilePath& name, std::span<const std::byte> bytes) {
    return replace_file(name, crc32(bytes),
                        [&] { return Result<std::span<const std::byte>>(std::exchange(bytes, {})); });
}

Result<> replace_file(const FilePath& name, std::uint64_t key, NextBytes next) {
    const fs::path& file = name.path();
    std::error_code ignored;
    // Renaming would replace a device or a pipe, and a link rather than the file behind it.
    const bool special = fs::is_other(fs::status(file, ignored));
    const fs::path behind_links = fs::canonical(file, ignored);
    return special ? write_directly(file, file, next)
                   : write_and_rename(behind_links.empty() ? file : behind_links, file, key, next);
}

} // namespace wend::detail
