#include "preflight.hpp"

#include "view/page.hpp"

#include <wend/io/output_file.hpp>
#include <wend/io/words.hpp>

#include <algorithm>
#include <array>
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

Result<> check_ends(const Arguments& arguments) {
    if (arguments.command != Command::path) {
        return {};
    }
    if (!arguments.pairs.empty() && arguments.cell_options.record) {
        return mistake("--show-search shows one search, so it can't go with --pairs");
    }
    if (!arguments.pairs.empty()) {
        return arguments.from || !arguments.goals.empty() ? mistake("--pairs can't go with --from or --to")
                                                          : Result<>{};
    }
    return arguments.from && !arguments.goals.empty() ? Result<>{}
                                                      : mistake("path needs both --from and --to, or --pairs");
}

Result<> check_picture(const Arguments& arguments) {
    if (!arguments.picture.empty()) {
        const auto format = io::picture_format(arguments.picture);
        return format ? Result<>{} : format.error();
    }
    const io::PictureOptions& options = arguments.picture_options;
    const bool given =
        options.view || options.hide_above || options.turn != 0 || options.width != io::PictureOptions{}.width;
    return given ? mistake("--view, --hide-above, --turn and --picture-width need --picture") : Result<>{};
}

/// A name that promises another format would mislead whatever opens the file next.
Result<> check_output_format(const Arguments& arguments) {
    constexpr std::array<std::string_view, 10> formats{".obj",  ".wend", ".map", ".mesh", ".json",
                                                       ".gltf", ".glb",  ".fbx", ".png",  ".svg"};
    const std::string named = io::extension_of(arguments.output);
    auto [written, fits] =
        std::pair<std::string, bool>{".obj, .gltf or .glb", named == ".obj" || named == ".gltf" || named == ".glb"};
    if (arguments.command != Command::export_mesh) {
        written = arguments.command == Command::bake ? ".wend" : ".json";
        fits = named == written;
    }
    if (!fits && std::ranges::count(formats, named) > 0) {
        return mistake(io::printable(arguments.output.string()) + ": this command writes a " + written + " file, not " +
                       named);
    }
    return {};
}

Result<> check_page(const Arguments& arguments) {
    if (view::page().empty() && (arguments.command == Command::view || !arguments.html.empty())) {
        return mistake("this program was built without its viewer, which needs Node.js and npm; install them, and run "
                       "./dev build again");
    }
    return {};
}

Result<> check_outputs(const Arguments& arguments) {
    std::vector<fs::path> seen;
    for (const fs::path& output : outputs_of(arguments)) {
        if (auto writable = io::check_writable(output); !writable) {
            return writable;
        }
        std::error_code ignored;
        seen.push_back(fs::weakly_canonical(fs::absolute(output, ignored), ignored));
        if (std::ranges::count(seen, seen.back()) > 1) {
            return mistake(io::printable(output.string()) + " is named for two outputs");
        }
    }
    return {};
}

} // namespace

Result<> check_arguments(const Arguments& arguments) {
    for (const fs::path& input : {arguments.source, arguments.pairs}) {
        if (auto kept = check_not_overwritten(arguments, input); !kept) {
            return kept;
        }
    }
    for (const auto check : {check_ends, check_picture, check_output_format, check_page, check_outputs}) {
        if (auto passed = check(arguments); !passed) {
            return passed;
        }
    }
    return {};
}

Result<> check_not_overwritten(const Arguments& arguments, const fs::path& input) {
    for (const fs::path& output : outputs_of(arguments)) {
        if (std::error_code absent; fs::equivalent(input, output, absent)) {
            return mistake(io::printable(output.string()) + " is an input, and would be lost; name another output");
        }
    }
    return {};
}

} // namespace wend::cli
