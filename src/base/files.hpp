// Files in and out.
#pragma once

#include "base/function_ref.hpp"
#include "base/memory.hpp"

#include <wend/result.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

namespace wend {
class FilePath;
} // namespace wend

namespace wend::detail {

/// The path in UTF-8, for messages.
std::string name_of(const FilePath& file);

Result<Vector<std::byte>> read_file(const FilePath& name, std::uintmax_t max_size);

/// A file that stays open, to be read in parts by any number of threads.
class OpenFile {
public:
    static Result<std::shared_ptr<OpenFile>> open(const FilePath& name);

    OpenFile() = default;
    OpenFile(const OpenFile&) = delete;
    OpenFile(OpenFile&&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    OpenFile& operator=(OpenFile&&) = delete;
    virtual ~OpenFile() = default;

    [[nodiscard]] virtual std::string name() const = 0;
    [[nodiscard]] virtual std::uint64_t size() const = 0;
    /// There are fewer bytes where the file ends first.
    virtual Result<> read(std::uint64_t offset, std::size_t most, Vector<std::byte>& bytes) = 0;
};

/// Writes beside the file and renames, so that a failure leaves an existing file as it was.
Result<> replace_file(const FilePath& name, std::span<const std::byte> bytes);
/// The same for contents that `next` gives in pieces, until one is empty. `key` names the temporary file, so that two
/// writers of different contents don't share it.
using NextBytes = FunctionRef<Result<std::span<const std::byte>>()>;
Result<> replace_file(const FilePath& name, std::uint64_t key, NextBytes next);

} // namespace wend::detail
