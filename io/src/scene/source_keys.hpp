// The keys of a scene that say how its source is read and baked.
#pragma once

#include "json/field.hpp"

#include <wend/io/bake_options.hpp>

namespace wend::io {

BakeOptions read_bake_options(const Field& root);

} // namespace wend::io
