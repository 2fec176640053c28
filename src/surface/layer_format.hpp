// A layer as bytes; docs/file-format.md describes them.
#pragma once

#include "base/bytes.hpp"
#include "surface/layer.hpp"

namespace wend::detail {

/// Coordinates are stored relative to `tile`.
void write_layer(ByteWriter& out, const Layer& layer, const Box& tile);

/// The layer is safe to use if `in` is still ok.
Layer read_layer(ByteReader& in, const Box& tile);

} // namespace wend::detail
