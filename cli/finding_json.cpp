#include "finding_report.hpp"
#include "json_text.hpp"

#include <wend/io/names.hpp>
#include <wend/io/words.hpp>

namespace wend::cli {
namespace {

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

std::string finding_json(const Finding& finding) {
    Json barriers = Json::array();
    for (const Remark& remark : finding.remarks) {
        barriers.push_back(remark_json(remark));
    }
    return line_of({{"status", barriers.empty() ? "clear" : "blocked"},
                    {"reason", barriers.empty() ? Json{} : barriers[0]["reason"]},
                    {"radius", finding.radius},
                    {"barriers", barriers},
                    {"options", finding.options},
                    {"milliseconds", finding.milliseconds}});
}

} // namespace wend::cli
