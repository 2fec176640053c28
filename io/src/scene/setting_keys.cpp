#include <wend/io/setting_keys.hpp>

#include "settings/agent.hpp"
#include "settings/bake.hpp"
#include "settings/behaviours.hpp"
#include "settings/group.hpp"
#include "settings/queries.hpp"
#include "settings/world.hpp"

#include <wend/io/vocabulary.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <cmath>
#include <type_traits>
#include <vector>

namespace wend::io {
namespace {

template <class Member> struct WithoutOptional {
    using Type = Member;
};
template <class Value> struct WithoutOptional<std::optional<Value>> {
    using Type = Value;
};
template <class Member> using ValueOf = WithoutOptional<Member>::Type;
template <class Member>
concept IsScalar = std::is_scalar_v<ValueOf<Member>>;

struct UnitWords {
    std::string_view quantity;
    std::string_view suffix{}; ///< Only where a default follows the level's unit.
};

UnitWords words_of(detail::Unit unit) {
    switch (unit) {
    case detail::Unit::horizontal_length:
    case detail::Unit::length:
        return {"LENGTH", " m"};
    case detail::Unit::area:
        return {"AREA", " m²"};
    case detail::Unit::speed:
        return {"SPEED", " m/s"};
    case detail::Unit::acceleration:
        return {"ACCELERATION", " m/s²"};
    case detail::Unit::seconds:
        return {"SECONDS"};
    case detail::Unit::degrees:
    case detail::Unit::degrees_per_second:
        return {"DEGREES"};
    case detail::Unit::plain:
        break;
    }
    return {"NUMBER"};
}

/// A limit in cells is left to the core, which knows the cell.
Range told_range(const detail::Range& range) {
    const bool open = range.least == detail::Range::tiny;
    const double least = range.least <= -detail::Range::huge ? -detail::infinity : range.least;
    return {open ? 0 : least, range.most >= detail::Range::huge ? detail::infinity : range.most, open};
}

SettingKey key_without_kind(const char* name, const detail::Setting& setting) {
    SettingKey key{.name = name,
                   .help = setting.help,
                   .quantity = words_of(setting.unit).quantity,
                   .range = told_range(setting.range)};
    if (setting.fallback) {
        key.default_text = fmt::format("{:.3g}{}", *setting.fallback, words_of(setting.unit).suffix);
    } else if (setting.fallback_rule != nullptr) {
        key.default_text = setting.fallback_rule;
    }
    return key;
}

template <class Value> std::string value_text(Value value) {
    if constexpr (std::is_enum_v<Value>) {
        return std::string{detail::choices<Value>[static_cast<std::size_t>(value)]};
    } else {
        return fmt::format("{}", value);
    }
}

template <class Member> SettingKey key_for(const char* name, const detail::Setting& setting, const Member& initial) {
    using Value = ValueOf<Member>;
    SettingKey key = key_without_kind(name, setting);
    if constexpr (std::is_enum_v<Value>) {
        key.kind = SettingKey::Kind::word;
        key.words = detail::choices<Value>;
    } else if constexpr (std::is_floating_point_v<Value>) {
        key.kind = SettingKey::Kind::number;
    } else if constexpr (!std::is_same_v<Value, bool>) {
        using Limits = std::numeric_limits<Value>;
        const Range& range = key.range;
        key.kind = SettingKey::Kind::whole_number;
        const double least = range.open ? 1 : range.least;
        key.least = std::isinf(range.least) ? Limits::min() : static_cast<Value>(least);
        key.most = std::isinf(range.most) ? Limits::max() : static_cast<Value>(range.most);
    }
    if constexpr (std::is_same_v<Member, Value>) {
        key.default_text = value_text(initial);
    }
    return key;
}

template <class Value> std::optional<Value> converted(const SettingValue& given) {
    return std::visit(
        [](const auto& value) -> std::optional<Value> {
            constexpr bool is_word = std::is_same_v<decltype(value), const std::string&>;
            if constexpr (is_word != std::is_enum_v<Value>) {
                return std::nullopt;
            } else if constexpr (is_word) {
                return Vocabulary<Value>{detail::choices<Value>}(value);
            } else {
                return static_cast<Value>(value);
            }
        },
        given);
}

} // namespace

std::string Range::in_words() const {
    if (std::isinf(least)) {
        return std::isinf(most) ? "a finite number" : fmt::format("a finite number of at most {:g}", most);
    }
    if (std::isinf(most)) {
        return fmt::format("a finite number {} {:g}", open ? "above" : "of at least", least);
    }
    return open ? fmt::format("a number above {:g} and at most {:g}", least, most)
                : fmt::format("a number from {:g} to {:g}", least, most);
}

std::optional<std::string> SettingKey::parse_word(std::string_view text) const {
    // As C++ spells it.
    const auto place = find_word(words, lower_case(text) == "automatic" ? "auto" : text);
    return place ? std::optional{std::string{words[*place]}} : std::nullopt;
}

template <class Settings> std::span<const SettingKey> SettingKeys<Settings>::all() {
    static const std::vector<SettingKey> keys = [] {
        std::vector<SettingKey> plain;
        const Settings defaults{};
        detail::SettingsTable<Settings>::each([&](const char* name, const detail::Setting& setting, auto get) {
            if constexpr (IsScalar<std::remove_cvref_t<decltype(get(defaults))>>) {
                if (setting.is_plain_key) {
                    plain.push_back(key_for(name, setting, get(defaults)));
                }
            }
        });
        return plain;
    }();
    return keys;
}

template <class Settings>
void SettingKeys<Settings>::set(Settings& settings, std::string_view name, const SettingValue& value) {
    detail::SettingsTable<Settings>::each([&](const char* member, const detail::Setting&, auto get) {
        using Member = std::remove_cvref_t<decltype(get(settings))>;
        if constexpr (IsScalar<Member>) {
            if (const auto fitting = name == member ? converted<ValueOf<Member>>(value) : std::nullopt) {
                const ValueOf<Member> plain = *fitting;
                get(settings) = plain;
            }
        }
    });
}

template struct SettingKeys<BakeSettings>;
template struct SettingKeys<AgentSettings>;
template struct SettingKeys<GroupSettings>;
template struct SettingKeys<Movement>;
template struct SettingKeys<Link>;
template struct SettingKeys<ObstacleSettings>;
template struct SettingKeys<PlatformSettings>;
template struct SettingKeys<PatrolSettings>;
template struct SettingKeys<Senses>;
template struct SettingKeys<EnemySettings>;
template struct SettingKeys<PathOptions>;
template struct SettingKeys<GridPathOptions>;

} // namespace wend::io
