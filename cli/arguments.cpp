#include "arguments.hpp"

#include "options.hpp"

#include <wend/io/words.hpp>

#include <CLI/CLI.hpp>

namespace wend::cli {
namespace {

constexpr const char* overview = R"(Examples:
  wend bake castle.obj -o castle.wend --picture castle.png
  wend path castle.wend --from -3,0,2 --to 18,4,-7
  wend path dungeon.map --from 1,1 --to 40,30 --picture path.png
  wend explain castle.obj --from -3,0,2 --to 18,4,-7
  wend run scene.json --trace walk.csv
  wend view castle.obj

`wend COMMAND --help` lists a command's options.
Exit status: 0 done, 1 a single path isn't complete or something is in the way, 2 bad input.)";

void add_option(CLI::App& command, const std::string& group, const Option& option, Arguments& arguments) {
    const auto store = [&option, &arguments](const std::string& text) {
        arguments.given.emplace_back(option.names, text);
        if (!option.value.store(text)) {
            throw CLI::ValidationError{option.names + " must be " + option.value.expected + ", not " +
                                       io::in_quotes(text)};
        }
    };
    if (option.value.placeholder.empty()) {
        command.add_flag_callback(
                   option.names, [store] { store(""); }, option.help)
            ->disable_flag_override()
            ->group(group);
        return;
    }
    if (option.value.repeats && !option.names.starts_with('-')) {
        const auto store_all = [store](const std::vector<std::string>& texts) { std::ranges::for_each(texts, store); };
        command.add_option_function<std::vector<std::string>>(option.names, store_all, option.help)
            ->type_name(option.value.placeholder)
            ->required(option.required)
            ->group(group);
        return;
    }
    command.add_option_function<std::string>(option.names, store, option.help)
        ->type_name(option.value.placeholder)
        ->trigger_on_parse(option.value.repeats)
        ->required(option.required)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast)
        ->group(group);
}

void add_command(CLI::App& app, const CommandSyntax& syntax, Arguments& arguments) {
    CLI::App& command = *app.add_subcommand(syntax.name, syntax.help)->group("Commands");
    command.footer("Examples:\n" + syntax.examples);
    command.preparse_callback([&](std::size_t /*remaining*/) {
        arguments.command = syntax.command;
        arguments.run = syntax.run;
    });
    for (const OptionGroup& group : syntax.groups) {
        for (const Option& option : group.options) {
            add_option(command, group.title, option, arguments);
        }
    }
}

/// The commands, or once there is one, its long options.
std::vector<std::string_view> known_words(const std::vector<CommandSyntax>& commands, Command chosen) {
    std::vector<std::string_view> words;
    for (const CommandSyntax& command : commands) {
        if (chosen == Command::help) {
            words.emplace_back(command.name);
        } else if (chosen == command.command) {
            for (const OptionGroup& group : command.groups) {
                for (const Option& option : group.options) {
                    words.push_back(std::string_view{option.names}.substr(option.names.find(',') + 1));
                }
            }
        }
    }
    return words;
}

std::string unexpected(const std::string& word, const std::vector<CommandSyntax>& commands, Command chosen) {
    const auto nearest = io::nearest_word(word.substr(0, word.find('=')), known_words(commands, chosen));
    return (chosen == Command::help ? "unknown command " : "unexpected argument ") + io::in_quotes(word) +
           (nearest ? "; did you mean " + std::string{*nearest} + "?" : "");
}

Error misuse(const CLI::App& app, const std::string& message) {
    const auto chosen = app.get_subcommands();
    return {.message = message + "\nSee `wend " + (chosen.empty() ? "" : chosen[0]->get_name() + " ") + "--help`."};
}

} // namespace

Arguments parse_arguments(int argc, const char* const* argv) {
    Arguments arguments;
    const std::vector<CommandSyntax> commands = describe_commands(arguments);
    CLI::App app{"Wend finds the floor in a level, and the ways across it.", "wend"};
    app.footer(overview)->require_subcommand(0, 1)->set_version_flag("--version", "wend " WEND_VERSION);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    for (const CommandSyntax& command : commands) {
        add_command(app, command, arguments);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::CallForHelp&) {
        return Arguments{.help = app.help()};
    } catch (const CLI::CallForVersion& version) {
        return Arguments{.help = std::string{version.what()} + '\n'};
    } catch (const CLI::ParseError& error) {
        const std::vector<std::string> extra = app.remaining(true);
        throw misuse(app,
                     extra.empty() ? io::printable(error.what()) : unexpected(extra[0], commands, arguments.command));
    }
    if (arguments.command == Command::help) {
        throw Error{.message = "a command is needed\n\n" + app.help()};
    }
    return arguments;
}

} // namespace wend::cli
