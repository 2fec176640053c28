// The container of a .wend file: a signature, a version, and checksummed chunks.
#pragma once

#include "base/bytes.hpp"

#include <wend/result.hpp>

#include <string_view>

namespace wend::detail {

struct Chunk {
    std::string_view tag; ///< Four letters.
    std::span<const std::byte> payload;
};

class ChunkWriter {
public:
    ChunkWriter();
    void add(std::string_view tag, std::span<const std::byte> payload);
    std::vector<std::byte> finish();

private:
    ByteWriter out_;
};

/// The chunks of a whole, undamaged file, less optional ones (whose tag starts in lower case) and the end mark.
Result<std::vector<Chunk>> read_chunks(std::span<const std::byte> bytes);

} // namespace wend::detail
