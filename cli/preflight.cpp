// Mistakes that can be found before any slow work.
#include "checks.hpp"

#include "view/server.hpp"

#include <wend/io/output_file.hpp>
#include <wend/io/words.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <vector>

namespace wend::cli {
namespace {

namespace fs = std::filesystem;

Error mistake(std::string message) { return {.message = std::move(message)}; }

std::vector<fs::path> outputs_of(const Arguments& arguments) {
    std::vector outputs{arguments.output, arguments.trace, arguments.picture, arguments.html};
    std::erase(outputs, fs::path{});
    return outputs;
}

void check_ends(const Arguments& arguments) {
    const bool has_pairs = !arguments.pairs.empty();
    if (has_pairs && arguments.cell_options.record) {
        throw mistake("--show-search shows one search, so it can't go with --pairs");
    }
    if (has_pairs && (arguments.from || !arguments.goals.empty())) {
        throw mistake("--pairs can't go with --from or --to");
    }
    if (arguments.command == Command::path && !has_pairs && (!arguments.from || arguments.goals.empty())) {
        throw mistake("path needs both --from and --to, or --pairs");
    }
}

void check_picture(const Arguments& arguments) {
    const io::PictureOptions& options = arguments.picture_options;
    if (!arguments.picture.empty()) {
        io::picture_format(arguments.picture);
    } else if (options.view || options.hide_above || options.turn != 0 || options.width != io::PictureOptions{}.width) {
        throw mistake("--view, --hide-above, --turn and --picture-width need --picture");
    }
}

/// A name that promises another format would mislead whatever opens the file next.
void check_output_format(const Arguments& arguments) {
    constexpr std::array<std::string_view, 10> formats{".obj",  ".wend", ".map", ".mesh", ".json",
                                                       ".gltf", ".glb",  ".fbx", ".png",  ".svg"};
    const std::string named = io::extension_of(arguments.output);
    auto [written, fits] =
        std::pair<std::string, bool>{".obj, .gltf or .glb", named == ".obj" || named == ".gltf" || named == ".glb"};
    if (arguments.command != Command::export_mesh) {
        const std::map<Command, std::string> own{
            {Command::bake, ".wend"}, {Command::join, ".wend"}, {Command::plan, ".plan"}, {Command::region, ".region"}};
        written = own.contains(arguments.command) ? own.at(arguments.command) : ".json";
        fits = named == written;
    }
    if (!fits && std::ranges::count(formats, named) > 0) {
        throw mistake(io::printable(arguments.output.string()) + ": this command writes a " + written + " file, not " +
                      named);
    }
}

void check_page(const Arguments& arguments) {
    if (view::page().empty() && (arguments.command == Command::view || !arguments.html.empty())) {
        throw mistake("this program was built without its viewer, which needs Node.js and npm; install them, and run "
                      "./dev build again");
    }
}

void check_outputs(const Arguments& arguments) {
    std::vector<fs::path> seen;
    for (const fs::path& output : outputs_of(arguments)) {
        io::check_writable(output);
        std::error_code ignored;
        seen.push_back(fs::weakly_canonical(fs::absolute(output, ignored), ignored));
        if (std::ranges::count(seen, seen.back()) > 1) {
            throw mistake(io::printable(output.string()) + " is named for two outputs");
        }
    }
}

} // namespace

void check_arguments(const Arguments& arguments) {
    for (const fs::path& input : {arguments.source, arguments.pairs}) {
        check_not_overwritten(arguments, input);
    }
    for (const fs::path& input : arguments.files) {
        check_not_overwritten(arguments, input);
    }
    for (const auto check : {check_ends, check_picture, check_output_format, check_page, check_outputs}) {
        check(arguments);
    }
}

void check_not_overwritten(const Arguments& arguments, const fs::path& input) {
    for (const fs::path& output : outputs_of(arguments)) {
        if (std::error_code absent; fs::equivalent(input, output, absent)) {
            throw mistake(io::printable(output.string()) + " is an input, and would be lost; name another output");
        }
    }
}

} // namespace wend::cli
