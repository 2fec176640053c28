// A file's name as a C caller gives it.
#pragma once

#include "capi/reader.hpp"

#include <wend/file_path.hpp>

namespace wend::capi {

struct FileName {
    const char* text;
};

FilePath take(Reader& reader, FileName file);

} // namespace wend::capi
