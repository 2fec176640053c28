// The YAML file that places a robot's occupancy map in the world, as ROS's map server defines it.
#include "image/image_ground.hpp"

#include "text/text_file.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

namespace wend::io {
namespace {

constexpr std::size_t max_yaml_file_bytes = std::size_t{1} << 20U;
/// Far more than a map's seven keys need. yaml-cpp takes hundreds of bytes for each of these, and recurses on them.
constexpr std::ptrdiff_t max_yaml_marks = 400;
constexpr double dearest_ros_cost = 10;

constexpr Vocabulary<RosMap::Mode, 3> ros_modes{{"trinary", "scale", "raw"}};
constexpr std::array<std::string_view, 7> ros_keys{"image", "resolution",      "origin",     "negate",
                                                   "mode",  "occupied_thresh", "free_thresh"};

std::size_t yaml_line(const YAML::Mark& mark) { return mark.is_null() ? 0 : mark.line + 1; }

/// The map saver writes a full path, which is wrong once the pair has moved to another machine.
std::filesystem::path find_ros_image(std::string name, const std::filesystem::path& folder) {
    std::ranges::replace(name, '\\', '/');
    const std::filesystem::path named = folder / std::u8string{name.begin(), name.end()};
    std::error_code absent;
    return std::filesystem::exists(named, absent) ? named : folder / named.filename();
}

class RosReader {
public:
    RosReader(const YAML::Node& root, std::filesystem::path file) : root_(root), map_{.file = std::move(file)} {}

    RosMap read() {
        check_spelling();
        if (!root_["image"] || !root_["resolution"]) {
            complain({}, fmt::format(R"(a ROS map needs "{}")", root_["image"] ? "resolution" : "image"));
        }

        read_placing();
        read_shading();
        return map_;
    }

private:
    /// Other programs add keys of their own, so only a slip for one that is missing is an error.
    void check_spelling() {
        for (const auto& member : root_) {
            const std::string& key = member.first.Scalar();
            const auto meant = nearest_word(key, ros_keys);
            if (meant && !root_[std::string{*meant}]) {
                complain(member.first, fmt::format(R"(unknown key {}; did you mean "{}"?)", in_quotes(key), *meant));
            }
        }
    }

    void read_placing() {
        expect(!root_["image"].Scalar().empty(), root_["image"], "image", "a file's name");
        map_.image = find_ros_image(root_["image"].Scalar(), map_.file.parent_path());
        map_.resolution = number(root_["resolution"], "resolution", 1e-6, 1e6);
        const YAML::Node origin = root_["origin"];
        if (origin) {
            expect(origin.IsSequence() && origin.size() >= 2 && origin.size() <= 3, origin, "origin", "[x, y, yaw]");
            map_.origin = {number(origin[0], "origin", -1e9, 1e9), number(origin[1], "origin", -1e9, 1e9)};
            // Some map savers write "nan" for no turn.
            map_.yaw = origin.size() == 3 ? parse_number(origin[2].Scalar()).value_or(0) : 0;
        }
    }

    void read_shading() {
        if (const YAML::Node negate = root_["negate"]) {
            const std::string word = lower_case(negate.Scalar());
            map_.negate = word == "1" || word == "true";
            expect(map_.negate || word == "0" || word == "false", negate, "negate", "0 or 1");
        }
        if (const YAML::Node mode = root_["mode"]) {
            expect(ros_modes(mode.Scalar()).has_value(), mode, "mode", ros_modes.listed());
            map_.mode = ros_modes(mode.Scalar()).value_or(map_.mode);
        }
        if (const YAML::Node occupied = root_["occupied_thresh"]) {
            map_.occupied_above = number(occupied, "occupied_thresh", 0, 1);
        }
        if (const YAML::Node free = root_["free_thresh"]) {
            map_.free_below = number(free, "free_thresh", 0, map_.occupied_above);
        }
    }

    double number(const YAML::Node& node, std::string_view key, double least, double most) {
        const double value = parse_number(node.Scalar()).value_or(least - 1);
        expect(value >= least && value <= most, node, key, fmt::format("a number from {:g} to {:g}", least, most));
        return value;
    }

    void expect(bool holds, const YAML::Node& node, std::string_view key, std::string_view expected) {
        if (!holds) {
            complain(node, fmt::format(R"("{}" must be {}{})", key, expected,
                                       node.IsScalar() ? ", not " + in_quotes(node.Scalar()) : ""));
        }
    }

    [[noreturn]] void complain(const YAML::Node& node, std::string_view message) const {
        throw file_error(map_.file, yaml_line(node.Mark()), message);
    }

    const YAML::Node root_; // NOLINT(*-avoid-const-or-ref-data-members): or looking a key up would add it
    RosMap map_;
};

std::ptrdiff_t count_yaml_marks(std::string_view text) {
    std::ptrdiff_t marks = 0;
    while (!text.empty()) {
        const std::string_view line = trimmed(take_line(text));
        const auto is_mark = [](char letter) {
            return std::string_view{"[{,:?-"}.find(letter) != std::string_view::npos;
        };
        marks += line.starts_with('#') ? 0 : std::ranges::count_if(line, is_mark);
    }
    return marks;
}

} // namespace

std::optional<CellData> RosMap::cell_of(const Pixel& pixel) const {
    const double all = 3.0 * pixel.full;
    const double light = pixel.red + pixel.green + pixel.blue;
    const double shaded = (negate ? light : all - light) / all;
    // A raw value is a percentage.
    const double occupancy = mode == Mode::raw ? light * 255 / (all * 100) : shaded;
    if (pixel.alpha < pixel.full || occupancy > 1) {
        return std::nullopt;
    }
    if (occupancy >= occupied_above || occupancy <= free_below) {
        return CellData{.open = occupancy < occupied_above};
    }
    if (mode == Mode::trinary) {
        return std::nullopt;
    }
    const double share = (occupancy - free_below) / std::max(occupied_above - free_below, 1e-9);
    return CellData{.cost = static_cast<float>(1 + (dearest_ros_cost - 1) * share)};
}

bool is_yaml_file(const std::filesystem::path& file) {
    return extension_of(file) == ".yaml" || extension_of(file) == ".yml";
}

RosMap parse_ros_map(const std::string& text, const std::filesystem::path& file) {
    if (count_yaml_marks(text) > max_yaml_marks) {
        throw file_error(file, 0, fmt::format("it has over {} keys and items, too many for a ROS map", max_yaml_marks),
                         ErrorCode::limit_exceeded);
    }
    try {
        const YAML::Node root = YAML::Load(text);
        if (!root.IsMap()) {
            throw file_error(file, 0, R"(this is not a ROS map, which has lines such as "image: map.pgm")");
        }
        return RosReader{root, file}.read();
    } catch (const YAML::Exception& fault) {
        throw file_error(file, yaml_line(fault.mark), "this is not valid YAML: " + printable(fault.msg));
    }
}

RosMap read_ros_map(const std::filesystem::path& file) {
    return parse_ros_map(read_text_file(file, max_yaml_file_bytes), file);
}

std::optional<RosMap> ros_map_beside(const std::filesystem::path& image) {
    for (const char* extension : {".yaml", ".yml", ".YAML", ".YML"}) {
        const auto file = std::filesystem::path{image}.replace_extension(extension);
        const auto text = attempt([&] { return read_text_file(file, max_yaml_file_bytes); });
        if (text && text->find("resolution") != std::string::npos) {
            return parse_ros_map(*text, file);
        }
    }
    return {};
}

} // namespace wend::io
