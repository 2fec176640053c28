#include "commands.hpp"
#include "console.hpp"
#include "finding_report.hpp"

namespace wend::cli {
namespace {

Result<> draw_finding(const Arguments& arguments, const Ground& ground, const Finding& finding) {
    if (arguments.picture.empty()) {
        return {};
    }
    io::Picture picture = finding_picture(finding);
    if (finding.to) {
        const auto path = attempted_path(arguments, ground, finding.from, *finding.to);
        if (!path) {
            return path.error();
        }
        picture.paths.push_back({path->points, finding.from, *finding.to, path->status == PathStatus::complete});
        for (const PathLink& link : path->links) {
            picture.paths.back().links.push_back(link.point);
        }
    }
    return write_picture(arguments, ground, std::move(picture));
}

} // namespace

Result<Outcome> explain_command(const Arguments& arguments, const Scheduler& scheduler) {
    if (arguments.plays()) {
        return run_command(arguments, scheduler);
    }
    if (!arguments.from || arguments.at) {
        return Error{.message = arguments.at ? "--at is for who waits for whom, and can't go with --from or --to"
                                             : "explain needs --from for one point, or --from and --to for a way"};
    }
    auto ground = load_ground_to_explain(arguments, scheduler);
    const auto finding = ground ? investigate(arguments, *ground, *arguments.from, arguments.to) : ground.error();
    if (const auto drawn = finding ? draw_finding(arguments, *ground, *finding) : finding.error(); !drawn) {
        return drawn.error();
    }
    print_result(arguments, arguments.json ? finding_json(*finding) : finding_text(*finding));
    return finding->remarks.empty() ? Outcome::done : Outcome::no;
}

} // namespace wend::cli
