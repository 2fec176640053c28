#include "model/assimp_screening.hpp"

#include "model/limits.hpp"
#include "model/little_endian.hpp"
#include "model/ply_screening.hpp"
#include "model/xml_screening.hpp"
#include "text/text_file.hpp"

#include <wend/io/words.hpp>

#include <algorithm>
#include <vector>

namespace wend::io {
namespace {

/// Binary STL and PLY begin with words too.
bool is_text_model(std::string_view bytes, const std::filesystem::path& file) {
    const auto start = decode_text(std::string{bytes.substr(0, 1024)}, file);
    if (!start || start->find("format binary") != std::string::npos) {
        return false;
    }
    constexpr std::array<std::string_view, 10> openings{"solid", "ply",     "off",  "<",           ";",
                                                        "fbx",   "*3dsmax", "ac3d", "xof 0302txt", "xof 0303txt"};
    const std::string lower = lower_case(trimmed(*start));
    return std::ranges::any_of(openings, [&](std::string_view opening) { return lower.starts_with(opening); });
}

Result<> check_braces(std::string_view text) {
    std::uint64_t depth = 0;
    for (const char letter : text) {
        depth += letter == '{' ? 1 : 0;
        depth -= letter == '}' && depth > 0 ? 1 : 0;
        if (depth > node_depth_limit.most) {
            return node_depth_limit.exceeded();
        }
    }
    return {};
}

/// What a record's first property unpacks to, if it is an array.
std::uint64_t fbx_array_bytes(std::string_view property) {
    const std::size_t kind = property.empty() ? std::string_view::npos : std::string_view{"fidl"}.find(property[0]);
    return kind == std::string_view::npos ? 0 : number_at(property, 1) << (2 + kind / 2);
}

/// A record is its end, the count and size of its properties, its name, those properties and then its children.
Result<> check_binary_fbx(std::string_view bytes) {
    constexpr std::size_t version_at = 23;
    const std::size_t word = number_at(bytes, version_at) >= 7500 ? 8 : 4;
    Allowance unpacked{decoded_limit};
    std::vector<std::uint64_t> ends;
    for (std::size_t at = version_at + 4; at < bytes.size();) {
        while (!ends.empty() && ends.back() <= at) {
            ends.pop_back();
        }
        const std::uint64_t end = number_at(bytes, at, word);
        const std::uint64_t size = number_at(bytes, at + 2 * word, word);
        const std::size_t properties = at + 3 * word + 1 + number_at(bytes, at + 3 * word, 1);
        if (end == 0 && ends.empty()) {
            break;
        }
        if (std::max<std::uint64_t>({end, size, properties}) > bytes.size()) {
            return model_fault("the file is cut off or damaged: a record runs past its end");
        }
        ends.push_back(end);
        if (ends.size() > node_depth_limit.most) {
            return node_depth_limit.exceeded();
        }
        if (const auto taken = unpacked.take(fbx_array_bytes(bytes.substr(properties, size))); !taken) {
            return taken;
        }
        at = static_cast<std::size_t>(std::min<std::uint64_t>(properties + size, bytes.size()));
    }
    return {};
}

/// After its keyword come the counts of vertices and faces, and then a line for each.
Result<> check_off(std::string_view text) {
    const auto lines = std::ranges::count(text, '\n');
    std::vector<std::int64_t> counts;
    while (counts.size() < 2 && !text.empty()) {
        std::string_view line = take_line(text);
        for (line = line.substr(0, line.find('#')); !line.empty();) {
            if (const auto count = parse_integer(take_word(line))) {
                counts.push_back(std::clamp<std::int64_t>(*count, 0, lines + 1));
            }
        }
    }
    if (counts.size() >= 2 && counts[0] + counts[1] > lines) {
        return model_fault("the file is cut off: it has fewer vertices and faces than its header says");
    }
    return {};
}

Result<> check_model_bytes(std::string_view bytes, std::string_view extension) {
    if (extension == ".ply") {
        return check_ply(bytes);
    }
    if (extension == ".off") {
        return check_off(bytes);
    }
    if (extension == ".dae" || extension == ".x3d") {
        return check_xml_model(bytes);
    }
    if (bytes.starts_with("Kaydara FBX Binary")) {
        return check_binary_fbx(bytes);
    }
    const bool has_braces = extension == ".fbx" || (bytes.starts_with("xof") && bytes.find("txt") == 8);
    return has_braces ? check_braces(bytes) : Result<>{};
}

} // namespace

Result<std::string> screen_for_assimp(std::string bytes, const std::filesystem::path& file) {
    auto plain =
        is_text_model(bytes, file) ? decode_text(std::move(bytes), file) : Result<std::string>{std::move(bytes)};
    if (const auto checked = plain ? check_model_bytes(*plain, extension_of(file)) : Result<>{}; !checked) {
        return located(checked.error(), file);
    }
    return plain;
}

} // namespace wend::io
