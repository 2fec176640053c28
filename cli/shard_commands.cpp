// plan, region and join: a bake that is spread over the jobs of a build farm.
#include "checks.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "ground.hpp"
#include "json_text.hpp"
#include "options.hpp"
#include "progress_bar.hpp"

#include <wend/io/words.hpp>
#include <wend/sharding.hpp>

#include <fmt/core.h>

namespace wend::cli {
namespace {

namespace fs = std::filesystem;

std::string shown(const fs::path& file) { return io::printable(file.string()); }

fs::path folder_of(const fs::path& plan) { return fs::absolute(plan).parent_path(); }

/// How to read the meshes again. Their names are relative to the plan, so the two may move together. CBOR keeps a name
/// that isn't UTF-8.
std::string reading_of(const Arguments& arguments) {
    const auto relative = [&](const fs::path& file) {
        return fs::proximate(file, folder_of(arguments.output)).generic_string();
    };
    auto options = arguments.given;
    std::erase_if(options, [](const auto& option) { return option.first == "FILES" || option.first == "-o,--output"; });
    std::string bytes;
    Json::to_cbor({{"files", list_json(arguments.files, relative)}, {"options", options}}, bytes);
    return bytes;
}

/// Those with which the plan was made.
Arguments arguments_of(const BakePlan& plan, const fs::path& file) {
    const Json reading = Json::from_cbor(plan.user_data(), true, false);
    if (!reading.contains("files") || !reading.contains("options")) {
        throw Error{.message = shown(file) + " names no files, since it wasn't made by `wend plan`"};
    }
    Arguments planned;
    store_options(Command::plan, reading.at("options"), planned);

    for (const std::string name : reading.at("files")) {
        planned.files.push_back(fs::proximate(fs::canonical(folder_of(file)) / name));
    }
    return planned;
}

/// It adds the names of objects that the options give and the file lacks.
io::Source read_mesh(const Arguments& arguments, const fs::path& file, std::vector<std::string>& unmatched) {
    io::BakeOptions options = arguments.bake;
    options.model.unmatched = &unmatched;
    io::Source source = io::read_source(file, options);
    if (source.kind != io::GroundKind::level || source.scene) {
        throw Error{.message = shown(file) + " is no 3D model; a plan is made of those alone"};
    }
    return source;
}

/// A file may state its own axes and unit, and call for both faces.
void merge_settings(const Arguments& arguments, const io::Source& source, std::optional<BakeSettings>& settings) {
    if (settings && (settings->up != source.settings.up || settings->unit != source.settings.unit)) {
        throw Error{.message = fmt::format("{} has another up axis or unit than {}", shown(source.ground_file),
                                           shown(arguments.files.front()))};
    }
    settings = settings && source.settings.faces != Faces::both ? settings : source.settings;
}

} // namespace

Outcome plan_command(const Arguments& arguments, const Scheduler& /*scheduler*/) {
    std::vector<std::vector<std::byte>> surveys;
    std::optional<BakeSettings> settings;
    std::vector<std::string> never_matched;
    for (const fs::path& file : arguments.files) {
        std::vector<std::string> unmatched;
        const io::Source source = accepted(arguments, read_mesh(arguments, file, unmatched));
        std::erase_if(unmatched, [&](const std::string& name) {
            return !surveys.empty() && std::ranges::count(never_matched, name) == 0;
        });
        never_matched = unmatched;
        merge_settings(arguments, source, settings);
        surveys.push_back(io::reworded([&] { return or_throw(survey_mesh(source.triangles)); },
                                       [&](const Error& error) { return io::located(error, file); }));
    }
    if (!never_matched.empty()) {
        throw Error{.message = io::in_quotes(never_matched.front()) + " matches no object or material in any file"};
    }
    const BakePlan plan = or_throw(
        BakePlan::make(surveys, settings.value_or(BakeSettings{}), {arguments.region_size, reading_of(arguments)}));
    for (const Warning& warning : plan.warnings()) {
        print_warning(arguments, warning);
    }
    or_throw(plan.save(arguments.output));
    const auto region_json = [](const BakeRegion& region) {
        const auto [low, high] = region.bounds;
        return Json{{"column", region.column}, {"row", region.row}, {"min", {low.x, low.y}}, {"max", {high.x, high.y}}};
    };
    print_result(arguments, arguments.json ? line_of({{"regions", list_json(plan.regions(), region_json)}})
                                           : fmt::format("source    {}\nregions   {}, numbered from 0\nwrote     {}\n",
                                                         counted(surveys.size(), "file"), plan.regions().size(),
                                                         shown(arguments.output)));
    return Outcome::done;
}

Outcome region_command(const Arguments& arguments, const Scheduler& scheduler) {
    const BakePlan plan = or_throw(BakePlan::load(arguments.source));
    const Arguments planned = arguments_of(plan, arguments.source);
    fs::path last;
    const MeshReader read = [&](std::size_t mesh) {
        last = planned.files.at(mesh);
        std::vector<std::string> unmatched;
        return attempt([&] { return read_mesh(planned, last, unmatched).triangles; });
    };
    ProgressBar bar;
    const auto outcome = plan.bake_region(arguments.region, read, arguments.output, scheduler, &bar.progress());
    if (!outcome) {
        throw outcome.error().code == ErrorCode::wrong_state ? io::located(outcome.error(), last) : outcome.error();
    }
    print_result(arguments, fmt::format("{:10}{}\n", *outcome == RegionOutcome::baked ? "wrote" : "kept",
                                        shown(arguments.output)));
    return Outcome::done;
}

Outcome join_command(const Arguments& arguments, const Scheduler& /*scheduler*/) {
    const BakePlan plan = or_throw(BakePlan::load(arguments.source));
    const std::vector<FilePath> regions(arguments.files.begin(), arguments.files.end());
    for (const Warning& warning : or_throw(plan.join(regions, arguments.output))) {
        print_warning(arguments, warning);
    }
    print_result(arguments, fmt::format("wrote     {}\n", shown(arguments.output)));
    return Outcome::done;
}

} // namespace wend::cli
