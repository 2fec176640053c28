// A finding as text, as JSON and in a picture.
#include "finding.hpp"

#include "console.hpp"
#include "json_text.hpp"

#include <wend/io/names.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <cmath>

namespace wend::cli {
namespace {

std::string headline(const Finding& finding) {
    const std::string radius = io::length_text(finding.radius);
    if (finding.remarks.empty()) {
        return finding.to ? "Nothing is in the way: there is a complete path for radius " + radius
                          : fmt::format("Nothing is in the way: an agent of radius {} can stand there", radius);
    }
    if (!finding.to) {
        return fmt::format("An agent of radius {} can't stand there", radius);
    }
    const std::size_t count = finding.remarks.size();
    return fmt::format("No path for radius {}: {} {} in the way", radius, counted(count, "thing"),
                       count == 1 ? "is" : "are");
}

std::string_view check_text(Check check) {
    switch (check) {
    case Check::passed:
        return " (checked)";
    case Check::lacks_level:
        return " (not checked: that needs the level's triangles)";
    case Check::none:
        return " (not checked)";
    case Check::needless:
        break;
    }
    return "";
}

std::string short_number(double value) { return io::length_text(std::round(value * 100) / 100); }

std::string_view link_fault(const Barrier& barrier) {
    const std::string setting = barrier.mends.empty() ? "" : barrier.mends.front().setting;
    if (setting == "two_way" || setting == "enabled") {
        return setting == "enabled" ? "is off" : "is one-way";
    }
    return setting == "max_radius" ? "is too small" : "ends off the floor";
}

std::string short_label(const Remark& remark) {
    const Barrier& barrier = remark.barrier;
    const std::string& name = remark.name;
    const std::string measure = short_number(barrier.measure);
    const std::string limit = short_number(barrier.limit);
    const bool at_point = remark.is_at_point;
    switch (barrier.reason) {
    case Reason::narrow:
        if (at_point) {
            return fmt::format("{} from the edge, radius is {}", measure, limit);
        }
        return fmt::format("opening {} wide, needs {}", measure,
                           barrier.measure < barrier.limit && measure != limit ? limit : "a little more");
    case Reason::step:
        return fmt::format("step {} high, climb is {}", measure, limit);
    case Reason::slope:
        return fmt::format("slope of {:.1f}°, limit is {}°", barrier.measure, limit);
    case Reason::headroom:
        return fmt::format("headroom of {}, needs {}", measure, limit);
    case Reason::gap:
        if (!std::isfinite(barrier.measure)) {
            return "no floor";
        }
        return at_point ? fmt::format("nearest floor, {} away", measure) : fmt::format("gap {} wide", measure);
    case Reason::area:
        return name.empty() ? fmt::format("area {} is excluded", barrier.area) : name + " is excluded";
    case Reason::speck:
        return "too little floor";
    case Reason::platform:
        return barrier.measure > 0 ? "on a moving platform" : "on a platform that meets no floor";
    case Reason::link:
        return fmt::format("link {} {}", name, link_fault(barrier));
    default:
        return fmt::format("{}{}{}", io::name_of(barrier.reason), name.empty() ? "" : ": ", name);
    }
}

/// A number, a truth or a point as such, and anything else as text.
Json mend_value_json(const std::string& value) {
    if (value == "true" || value == "false") {
        return value == "true";
    }
    if (const auto number = io::parse_number(value)) {
        return *number;
    }
    const auto place = io::parse_place(value);
    const Vec3* point = place ? std::get_if<Vec3>(&*place) : nullptr;
    return point != nullptr ? point_json(*point) : Json(value);
}

Json advice_json(const Advice& advice, const Barrier& barrier) {
    Json settings = Json::object();
    for (const Mend& mend : barrier.mends) {
        if (mend.setting != "excluded") { // Its number means nothing to a scene; the options give the name.
            settings[mend.setting] = mend_value_json(mend.value);
        }
    }
    return {{"action", advice.action}, {"text", advice.text}, {"settings", settings}, {"options", advice.options}};
}

Json remark_json(const Remark& remark) {
    const auto& [barrier, name, advice, is_at_point] = remark;
    const bool is_measured = barrier.measure != 0 || barrier.limit != 0;
    return {{"reason", io::name_of(barrier.reason)},
            {"message", barrier.message},
            {"position", point_json(barrier.position)},
            {"from", point_json(barrier.from)},
            {"to", point_json(barrier.to)},
            {"measure", is_measured ? Json(barrier.measure) : Json{}},
            {"limit", is_measured ? Json(barrier.limit) : Json{}},
            {"name", name.empty() ? Json{} : Json(name)},
            {"advice", advice_json(advice, barrier)},
            {"checked", advice.check == Check::passed}};
}

} // namespace

std::string finding_text(const Finding& finding) {
    std::string text = headline(finding) + ".\n";
    std::size_t number = 0;
    std::size_t with_options = 0;
    for (const auto& [barrier, name, advice, is_at_point] : finding.remarks) {
        text += fmt::format("{}. {}\n   {}{}\n", ++number, barrier.message, advice.text, check_text(advice.check));
        with_options += advice.options.empty() ? 0 : 1;
    }
    return with_options > 1 ? fmt::format("{}The options together: {}\n", text, finding.options) : text;
}

io::Picture finding_picture(const Finding& finding) {
    io::Picture picture{.caption = headline(finding)};
    picture.barriers.reserve(finding.remarks.size());
    for (const Remark& remark : finding.remarks) {
        const Barrier& barrier = remark.barrier;
        const bool has_own_arrow = barrier.reason == Reason::link;
        picture.barriers.push_back({short_label(remark), barrier.position,
                                    has_own_arrow ? barrier.position : barrier.from,
                                    has_own_arrow ? barrier.position : barrier.to, barrier.reason == Reason::narrow});
    }
    if (!finding.to) {
        picture.agents.push_back({.radius = finding.radius, .trail = {.points = {finding.from}, .complete = true}});
    }
    return picture;
}

std::string finding_json(const Finding& finding) {
    Json barriers = list_json(finding.remarks, remark_json);
    return line_of({{"status", barriers.empty() ? "clear" : "blocked"},
                    {"reason", barriers.empty() ? Json{} : barriers[0]["reason"]},
                    {"radius", finding.radius},
                    {"barriers", barriers},
                    {"options", finding.options},
                    {"milliseconds", finding.milliseconds}});
}

} // namespace wend::cli
