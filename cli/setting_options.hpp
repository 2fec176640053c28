// Options made from the core's tables of settings.
#pragma once

#include "options.hpp"

#include <wend/io/setting_keys.hpp>

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wend::cli {

/// Such as "--tile-cells". A flag that is on by default has "--no-" before its name.
std::string option_name(const io::SettingKey& key);

/// For the settings of one section of a scene. They store into `to`, which must outlive them.
std::vector<Option> source_options(io::BakeOptions& to, std::string_view section);

/// An option for each key. A group of the help takes those that it wants by name, and one group takes the rest.
class SettingOptions {
public:
    using Store = std::function<void(std::string_view name, const io::SettingValue& value)>;

    SettingOptions(std::span<const io::SettingKey> keys, const Store& store);
    void add(const std::vector<Option>& more) { options_.insert(options_.end(), more.begin(), more.end()); }

    /// They store into `settings`, which must outlive them.
    template <class Settings> static SettingOptions of(Settings& settings) {
        return {io::keys_of<Settings>(), [&settings](std::string_view name, const io::SettingValue& value) {
                    io::SettingKeys<Settings>::set(settings, name, value);
                }};
    }

    /// `name` must be one that is left. A `help` replaces the table's.
    Option take(std::string_view name, std::string_view help = {});
    void move_rest_to(std::vector<Option>& options);

private:
    std::vector<Option> options_;
};

} // namespace wend::cli
