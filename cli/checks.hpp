// What the arguments may ask for: before any slow work, and once the source has been read.
#pragma once

#include "arguments.hpp"

#include <wend/io/area_table.hpp>
#include <wend/io/source.hpp>

namespace wend::cli {

/// Options that need or exclude each other, and outputs that can't be written.
void check_arguments(const Arguments& arguments);

/// An error if any output is the same file as `input`.
void check_not_overwritten(const Arguments& arguments, const std::filesystem::path& input);

/// Whether the command works on the source's cells alone, and cuts no mesh of its own.
bool works_on_cells(const Arguments& arguments, const io::Source& source);
/// Whether `explain` is asked about a path that goes cell by cell. A point then means its cell.
bool explains_cells(const Arguments& arguments, const io::Source& source);

/// An error for an option that can't apply to this source, and a warning for one that changes nothing.
void check_applicable(const Arguments& arguments, const io::Source& source);

/// A source with a grid has no `surface`. It warns of what changes nothing.
io::AreaTable choose_areas(const Arguments& arguments, const io::Source& source, const std::optional<Surface>& surface,
                           std::span<const Surface> parts);

} // namespace wend::cli
