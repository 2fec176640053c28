#include "commands.hpp"
#include "console.hpp"
#include "view/server.hpp"
#include "view/session.hpp"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <thread>

namespace wend::cli {
namespace {

// No shell reads the address. Some openers last as long as the browser, so another thread waits.
void open_in_browser(const Arguments& arguments, std::string address) {
    std::string opener = "xdg-open";
    const std::array<char*, 3> words{opener.data(), address.data(), nullptr};
    pid_t child = 0;
    if (posix_spawnp(&child, opener.c_str(), nullptr, nullptr, words.data(), environ) != 0) {
        print_warning(arguments, {"there is no xdg-open to start a browser with; open the address yourself"});
        return;
    }
    std::thread{[child] { waitpid(child, nullptr, 0); }}.detach();
}

} // namespace

Outcome view_command(const Arguments& arguments, const Scheduler& scheduler) {
    view::Session session{arguments, scheduler};
    session.open();
    const auto answer = [&](std::string_view call, std::string_view request) { return session.answer(call, request); };
    const auto ready = [&](const std::string& address) {
        fmt::print("The viewer is at {}\nCtrl+C ends it. Edits that you haven't saved come back at the next start.\n",
                   address);
        static_cast<void>(std::fflush(stdout));
        if (arguments.opens_browser) {
            open_in_browser(arguments, address);
        }
    };
    view::serve(arguments.port, answer, ready);
    return Outcome::done;
}

} // namespace wend::cli
