#include "checks.hpp"
#include "console.hpp"

#include <cstdio>
#include <exception>

namespace wend::cli {
namespace {

Outcome run_program(int argc, const char* const* argv) {
    Arguments arguments;
    try {
        arguments = parse_arguments(argc, argv);
        check_arguments(arguments);
        print_result(arguments, arguments.help);
        const ThreadPool pool{arguments.threads};
        const Outcome outcome = arguments.run != nullptr ? arguments.run(arguments, pool.scheduler()) : Outcome::done;
        if (std::fflush(stdout) != 0) {
            throw Error{.code = ErrorCode::file_access, .message = "standard output can't be written"};
        }
        return outcome;
    } catch (const Error& error) {
        print_error(arguments, error);
        return Outcome::bad_input;
    }
}

} // namespace
} // namespace wend::cli

int main(int argc, char** argv) {
    try {
        return static_cast<int>(wend::cli::run_program(argc, argv));
    } catch (const std::exception& error) {
        // A full disk under standard output, or no memory. Unwinding has removed any temporary file.
        for (const char* text : {"wend: error: ", error.what(), "\n"}) {
            static_cast<void>(std::fputs(text, stderr));
        }
        return static_cast<int>(wend::cli::Outcome::bad_input);
    }
}
