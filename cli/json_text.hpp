// What all reports in JSON share.
#pragma once

#include <wend/io/failure.hpp>
#include <wend/types.hpp>

#include <nlohmann/json.hpp>

#include <string>

namespace wend::cli {

using io::attempt;
using io::or_throw;
using Json = nlohmann::ordered_json;

/// A file's name need not be UTF-8.
inline std::string line_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// Adding zero turns -0 into 0.
inline Json point_json(Vec3 point) { return Json::array({point.x + 0.0, point.y + 0.0, point.z + 0.0}); }

template <class Items, class Convert> Json list_json(const Items& items, Convert convert) {
    Json list = Json::array();
    for (const auto& item : items) {
        list.push_back(convert(item));
    }
    return list;
}

} // namespace wend::cli
