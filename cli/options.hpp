// Every command and option as data, free of the library that parses them.
#pragma once

#include "arguments.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace wend::cli {

/// What an option takes.
struct Value {
    std::string placeholder{};                     ///< Empty for a flag.
    std::string expected{};                        ///< Completes "must be".
    std::function<bool(std::string_view)> store{}; ///< False if the text is no such value.
    bool repeats = false;                          ///< Each time that it is given counts, not just the last.
};

struct Option {
    std::string names{};
    Value value{};
    std::string help{};
    bool required = false;
};

struct OptionGroup {
    std::string title{};
    std::vector<Option> options{};
};

struct CommandSyntax {
    Command command = Command::help;
    decltype(Arguments::run) run = nullptr;
    std::string name{};
    std::string help{};
    std::string examples{};
    std::vector<OptionGroup> groups{};
};

/// Their options store into `arguments`, which must outlive them.
std::vector<CommandSyntax> describe_commands(Arguments& arguments);

/// Gives a command these options again, as Arguments::given lists them.
void store_options(Command command, const decltype(Arguments::given)& given, Arguments& arguments);

} // namespace wend::cli
