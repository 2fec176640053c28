// glTF's two kinds of compression.
#pragma once

#include "model/limits.hpp"

#include <wend/types.hpp>

#include <span>

namespace wend::io {

using ByteSpan = std::span<const unsigned char>;

/// As EXT_meshopt_compression has them.
struct MeshoptLayout {
    std::size_t count = 0;
    std::size_t stride = 0;
    std::string_view mode{};
    std::string_view filter{};
};

std::vector<unsigned char> decode_meshopt(ByteSpan bytes, const MeshoptLayout& layout, Allowance& decoded);

/// `positions` is that attribute's id.
Triangles decode_draco(ByteSpan bytes, std::size_t positions, Allowance& decoded);

} // namespace wend::io
