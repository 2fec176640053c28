#include "commands.hpp"
#include "console.hpp"
#include "finding.hpp"
#include "trip.hpp"

namespace wend::cli {
namespace {

void draw_finding(const Arguments& arguments, const Ground& ground, const Finding& finding) {
    if (arguments.picture.empty()) {
        return;
    }
    io::Picture picture = finding_picture(finding);
    if (finding.to) {
        picture.paths.push_back(
            drawn_path(attempted_path(arguments, ground, finding.from, *finding.to), finding.from, *finding.to));
    }
    write_picture(arguments, ground, std::move(picture));
}

} // namespace

Outcome explain_command(const Arguments& arguments, const Scheduler& scheduler) {
    if (arguments.plays()) {
        return run_command(arguments, scheduler);
    }
    if (!arguments.from || arguments.at) {
        throw Error{.message = arguments.at ? "--at is for who waits for whom, and can't go with --from or --to"
                                            : "explain needs --from for one point, or --from and --to for a way"};
    }
    auto ground = load_ground_to_explain(arguments, scheduler);
    const Finding finding = investigate(arguments, ground, *arguments.from, arguments.to);
    draw_finding(arguments, ground, finding);
    print_result(arguments, arguments.json ? finding_json(finding) : finding_text(finding));
    return finding.remarks.empty() ? Outcome::done : Outcome::no;
}

} // namespace wend::cli
