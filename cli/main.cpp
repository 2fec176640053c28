#include "checks.hpp"
#include "console.hpp"

#include <wend/allocator.hpp>
#include <wend/io/words.hpp>

#include <cstdio>
#include <exception>

namespace wend::cli {
namespace {

constexpr const char* out_of_memory = "it needs more memory than there is";

// A thread of the pool has nobody to throw to.
void end_when_memory_runs_out(const Arguments& arguments) {
    static std::string message;
    message = "wend: error: " + io::located({.message = out_of_memory}, arguments.source).message + '\n';
    const auto allocate = [](void* /*context*/, std::size_t size, std::size_t alignment) {
        void* const block = operator new(size, std::align_val_t{alignment}, std::nothrow);
        if (block == nullptr) {
            static_cast<void>(std::fputs(message.c_str(), stderr));
            std::_Exit(static_cast<int>(Outcome::bad_input));
        }
        return block;
    };
    const auto deallocate = [](void* /*context*/, void* block, std::size_t /*size*/, std::size_t alignment) {
        operator delete(block, std::align_val_t{alignment});
    };
    or_throw(set_allocator({allocate, deallocate}));
}

Outcome run_program(int argc, const char* const* argv) {
    Arguments arguments;
    try {
        arguments = parse_arguments(argc, argv);
        check_arguments(arguments);
        end_when_memory_runs_out(arguments);
        print_result(arguments, arguments.help);
        const ThreadPool pool{arguments.threads};
        const Outcome outcome = arguments.run != nullptr ? arguments.run(arguments, pool.scheduler()) : Outcome::done;
        if (std::fflush(stdout) != 0) {
            throw Error{.code = ErrorCode::file_access, .message = "standard output can't be written"};
        }
        return outcome;
    } catch (const Error& error) {
        print_error(arguments, error);
    } catch (const std::bad_alloc&) {
        print_error(arguments, io::located({.message = out_of_memory}, arguments.source));
    }
    return Outcome::bad_input;
}

} // namespace
} // namespace wend::cli

int main(int argc, char** argv) {
    try {
        return static_cast<int>(wend::cli::run_program(argc, argv));
    } catch (const std::exception& error) {
        // A full disk under standard output. Unwinding has removed any temporary file.
        for (const char* text : {"wend: error: ", error.what(), "\n"}) {
            static_cast<void>(std::fputs(text, stderr));
        }
        return static_cast<int>(wend::cli::Outcome::bad_input);
    }
}
