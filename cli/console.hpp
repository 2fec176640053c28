// Results, warnings and errors, each on its stream.
#pragma once

#include "arguments.hpp"

#include <string>
#include <string_view>

namespace wend::cli {

/// On standard output, unless an output file has taken that.
void print_result(const Arguments& arguments, std::string_view text);
void print_warning(const Arguments& arguments, const Warning& warning);
void print_error(const Arguments& arguments, const Error& error);
void print_note(const Arguments& arguments, const Warning& note);

/// Such as "--climb 0.6".
std::string as_option(const Mend& mend);
/// The option or the scene's key, whichever counts here. Empty if there is neither.
std::string way_to_set(const Arguments& arguments, const Mend& mend);

/// "1 island", "2 islands".
std::string counted(std::size_t count, std::string_view noun);
/// A name from a file stays one word, and plain text, when it is pasted into a shell.
std::string shell_word(std::string_view text);

} // namespace wend::cli
