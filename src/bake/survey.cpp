#include "bake/survey.hpp"

#include "base/sort.hpp"

#include <array>

namespace wend::detail {
namespace {

constexpr std::string_view override_advice = " If it is meant to be so, turn the level check off.";

double longest_side(const Vec3& size) { return std::max({size.x, size.y, size.z}); }

double apart(const Vec3& a, const Vec3& b) {
    return longest_side({std::abs(a.x - b.x), std::abs(a.y - b.y), std::abs(a.z - b.z)});
}

// A stray vertex is the only one in its half of the level, so it is the first or the last vertex along the longest
// side of the bounds, and the rest fit in a small part of that side.
Result<> check_strays(const LevelView& level, const Bounds& bounds, const Survey& survey,
                      const Parameters& parameters) {
    const double size = longest_side(bounds.size());
    if (size < 100 * parameters.height) {
        return {};
    }
    const Vec3 first = level.vertices[level.indices.front()[0]];
    std::array<Bounds, 2> groups; // Near the first vertex, and far from it.
    std::array<Index, 2> members{};
    for (const auto& triangle : level.indices) {
        for (const Index vertex : triangle) {
            const std::size_t group = apart(level.vertices[vertex], first) > size / 2 ? 1 : 0;
            groups[group].add(level.vertices[vertex]);
            members[group] = vertex;
        }
        if (longest_side(groups[0].size()) > 0 && longest_side(groups[1].size()) > 0) {
            return {};
        }
    }
    const std::size_t lone = longest_side(groups[1].size()) == 0 ? 1 : 0;
    const double rest = longest_side(groups[1 - lone].size());
    // With the first vertex in the very middle, none is far from it.
    if (rest < 0 || rest > size / 3) {
        return {};
    }
    return Error{ErrorCode::invalid_level,
                 text(survey.is_sum ? "the vertex" : text("vertex ", members[lone], " (counted from 0)"), " at ",
                      groups[lone].min, " is a stray: it stretches the level to ", size,
                      " across, and all the rest is ", rest, " across. Move or remove it.", override_advice),
                 {"check_level", "false"}};
}

Result<> check_up_axis(const Bounds& bounds, const Survey& survey, const Parameters& parameters,
                       Vector<Warning>& warnings) {
    const bool is_y = parameters.up == Up::y;
    const double tall = parameters.up_of(bounds.size());
    const double other_tall = is_y ? bounds.size().z : bounds.size().y;
    const double level_area = std::max(survey.upward, survey.downward);
    if (survey.other_upward <= 1.5 * level_area || other_tall >= tall) {
        return {};
    }
    const Mend mend{"up", is_y ? "z" : "y"};
    const std::string message =
        text("the level seems to be ", is_y ? "Z" : "Y", "-up: an area of ", survey.other_upward,
             " faces that way, and only ", survey.upward, " faces up along ", is_y ? "Y" : "Z", ".");
    const bool is_open_ground = survey.other_upward - survey.other_downward > 4 * level_area;
    if (is_open_ground || (tall > 4 * parameters.height && survey.other_upward > 1.5 * survey.sideways &&
                           survey.other_upward > 2 * level_area && tall > 1.5 * other_tall)) {
        return Error{ErrorCode::invalid_level, text(message, override_advice), mend};
    }
    if (tall > 4 * parameters.height) {
        warnings.push_back({message, mend});
    }
    return {};
}

// The median over some triangles of their shortest side.
double typical_detail(const LevelView& level) {
    Vector<double> sides;
    for (std::size_t t = 0; t < level.indices.size(); t += 1 + level.indices.size() / 1000) {
        const auto& [a, b, c] = level.indices[t];
        const auto& vertices = level.vertices;
        sides.push_back(std::min(
            {apart(vertices[a], vertices[b]), apart(vertices[b], vertices[c]), apart(vertices[c], vertices[a])}));
    }
    quicksort(sides.begin(), sides.end());
    return sides[sides.size() / 2];
}

// The heights of upright triangles; 0 if there are none.
struct WallHeights {
    double low = 0;     ///< A tenth of them are lower,
    double typical = 0; ///< half of them,
    double main = 0;    ///< and half of their area, in which clutter counts for little.
};

WallHeights wall_heights(const LevelView& level, const Parameters& parameters) {
    Vector<std::pair<double, double>> walls;
    double area = 0;
    for (std::size_t t = 0; t < level.indices.size(); t += 1 + level.indices.size() / 10000) {
        const Vec3 normal = doubled_area_vector(level, t);
        const Vec2 across = parameters.horizontal_of(normal);
        if (const double size = length(Vec2d{across.x, across.y}); size > 10 * std::abs(parameters.up_of(normal))) {
            const auto up = [&](std::size_t i) { return parameters.up_of(level.vertices[level.indices[t][i]]); };
            walls.emplace_back(std::max({up(0), up(1), up(2)}) - std::min({up(0), up(1), up(2)}), size);
            area += size;
        }
    }
    if (walls.empty()) {
        return {};
    }
    quicksort(walls.begin(), walls.end());
    auto main = walls.begin();
    double lower = main->second;
    while (lower < area / 2 && main + 1 != walls.end()) {
        lower += (++main)->second;
    }
    return {walls[walls.size() / 10].first, walls[walls.size() / 2].first, main->first};
}

Result<> check_unit(const LevelView& level, const Bounds& bounds, const Parameters& parameters,
                    Vector<Warning>& warnings) {
    const double size = longest_side(bounds.size()) / parameters.height;
    if (size < 100) {
        return {};
    }
    const WallHeights walls = wall_heights(level, parameters);
    const double detail = typical_detail(level);
    const bool is_coarse = size >= 250 && detail > 4 * parameters.height;
    const Mend mend{"unit", is_coarse ? "cm" : ""};
    const std::string message =
        text("the level may be in ", is_coarse ? "centimetres" : "a smaller unit than it was taken for", ": it is ",
             size * parameters.height, " across, ",
             walls.main > 0 ? "its typical wall is " : "its typical triangle is ", walls.main > 0 ? walls.main : detail,
             walls.main > 0 ? " high" : " wide", ", and the agent is ", parameters.height, " high.");
    if (is_coarse && walls.typical > 8 * parameters.height) {
        return Error{ErrorCode::invalid_level, text(message, override_advice), mend};
    }
    // A level of the agent's own scale has kerbs and steps that it can climb.
    const bool dwarfs_agent =
        walls.main >= (walls.low > parameters.climb && walls.typical > parameters.height ? 8 : 75) * parameters.height;
    if ((is_coarse && size >= 500) || dwarfs_agent) {
        warnings.push_back({message, mend});
    }
    return {};
}

} // namespace

Survey survey(const LevelView& level, const Bounds& bounds, const Parameters& parameters) {
    Survey sums;
    const auto add = [](double along, double total, double& positive, double& negative) {
        if (2 * along * along >= total) {
            (along > 0 ? positive : negative) += std::abs(along) / 2;
        }
    };
    double unused = 0;
    for (std::size_t triangle = 0; triangle < level.indices.size(); ++triangle) {
        const Vec3 normal = doubled_area_vector(level, triangle);
        const double total = normal.x * normal.x + normal.y * normal.y + normal.z * normal.z;
        add(parameters.up_of(normal), total, sums.upward, sums.downward);
        add(parameters.horizontal_of(normal).y, total, sums.other_upward, sums.other_downward);
        add(normal.x, total, sums.sideways, unused);
        const Vec3& corner = level.vertices[level.indices[triangle][0]];
        sums.volume += ((corner.x - bounds.min.x) * normal.x + (corner.y - bounds.min.y) * normal.y +
                        (corner.z - bounds.min.z) * normal.z) /
                       6;
    }
    return sums;
}

Result<> check_survey(const LevelView& level, const Bounds& bounds, const Survey& survey, const Parameters& parameters,
                      Vector<Warning>& warnings) {
    auto checked = check_strays(level, bounds, survey, parameters);
    checked = checked ? check_up_axis(bounds, survey, parameters, warnings) : checked;
    return checked ? check_unit(level, bounds, parameters, warnings) : checked;
}

Error no_floor(const Survey& survey, const Parameters& parameters) {
    const auto error = [](std::string_view why, Mend mend) {
        return Error{ErrorCode::invalid_level, text("the level has no floor: ", why), std::move(mend)};
    };
    if (survey.upward > 0) {
        return error(text("an area of ", survey.upward, " faces up, but all of it is steeper than ", parameters.slope,
                          " degrees, has less than ", parameters.height,
                          " of headroom, is inside solids, or is in specks. Check the unit and the agent's size"),
                     {"min_island_area", "0"});
    }
    if (survey.downward > 0) {
        return error("its level triangles all face down", {"faces", "back"});
    }
    return error("none of its triangles is level; it may have another up axis",
                 {"up", parameters.up == Up::y ? "z" : "y"});
}

} // namespace wend::detail
