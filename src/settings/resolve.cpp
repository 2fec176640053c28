#include "settings/resolve.hpp"

namespace wend::detail {

void SettingsChecker::refuse_choice(const char* name) {
    if (result_) {
        result_ = Error{ErrorCode::invalid_argument, text(name, " is none of its named values"), {name}};
    }
}

void SettingsChecker::refuse_number(const Bounded& number) {
    if (result_) {
        result_ = check_ranges({number});
    }
}

double fallback_in_units(const Setting& setting, double unit) {
    const double fallback = setting.fallback.value_or(0);
    switch (setting.unit) {
    case Unit::horizontal_length:
    case Unit::length:
    case Unit::speed:
    case Unit::acceleration:
        return fallback / unit;
    case Unit::area:
        return fallback / unit / unit;
    default:
        return fallback;
    }
}

} // namespace wend::detail
