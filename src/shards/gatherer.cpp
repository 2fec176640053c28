#include "shards/gatherer.hpp"

#include "bake/raw_tiles.hpp"
#include "base/sort.hpp"

namespace wend::detail {
namespace {

// Most parts that cross the edge of a box end within this of it, and so need no second search.
constexpr std::int32_t search_margin = 192 * cell_pitches;

bool is_before(const HighPoint& a, const HighPoint& b) { return a.at != b.at ? a.at < b.at : a.height < b.height; }

bool meets_any(std::span<const Box> boxes, const Box& box) {
    return std::any_of(boxes.begin(), boxes.end(), [&](const Box& other) { return other.meets(box); });
}

void sort_vertices(Vector<HighPoint>& vertices) {
    quicksort(vertices.begin(), vertices.end(), is_before);
    const auto are_same = [](const HighPoint& a, const HighPoint& b) { return !is_before(a, b); };
    vertices.erase(std::unique(vertices.begin(), vertices.end(), are_same), vertices.end());
}

// Whether a part has to be taken whole. Two vast ones must also be told apart where a face of one of them may close a
// solid, and for that it is enough to have all but the largest.
Vector<bool> parts_to_follow(const Soup& soup, std::span<const PartSize> sizes, std::span<const Index> near,
                             const BakePlanData& plan) {
    Vector<bool> is_followed(sizes.size());
    Index largest = none;
    std::array<bool, 2> has_winding{};
    for (const Index triangle : near) {
        const Index part = soup.part_of(triangle);
        is_followed[part] = true;
        if (sizes[part].is_vast(plan.parameters)) {
            largest = largest == none || sizes[part].triangles > sizes[largest].triangles ? part : largest;
            const auto [a, b, c] = soup.triangles[triangle];
            const std::int64_t area = side(soup.vertices[a].at, soup.vertices[b].at, soup.vertices[c].at);
            has_winding[area > 0 ? 1 : 0] |= area != 0;
        }
    }
    const bool may_close_solids = has_winding[0] && has_winding[1];
    for (Index part = 0; part < count(sizes); ++part) {
        if (sizes[part].is_vast(plan.parameters) && (part == largest || !may_close_solids)) {
            is_followed[part] = false;
        }
    }
    return is_followed;
}

} // namespace

Result<bool> Gatherer::gather(std::span<const Box> boxes) {
    const std::size_t before = level_.indices.size();
    Vector<Box> fresh;
    for (const Box& box : boxes) {
        wanted_.push_back(box);
        if (!was_searched(box)) {
            searched_.push_back(fresh.emplace_back(box.grown(search_margin)));
        }
    }
    Result<> state = search_meshes(fresh, {});
    for (Vertices ends; state && !(ends = loose_ends()).empty();) {
        state = search_meshes({}, ends);
        asked_.insert(asked_.end(), ends.begin(), ends.end());
        sort_vertices(asked_);
        if (!has_grown_) {
            break;
        }
    }
    return state ? Result<bool>(level_.indices.size() > before) : state.error();
}

bool Gatherer::was_searched(const Box& box) const {
    return std::any_of(searched_.begin(), searched_.end(), [&](const Box& other) { return box.within(other) == box; });
}

// The vertices at which triangles that matter may be missing. Those of a vast part matter only where it is near, for
// the rims of its floor.
Gatherer::Vertices Gatherer::loose_ends() {
    Soup soup = make_soup(level_, plan_->parameters);
    const Vector<PartSize> sizes = find_parts(soup);
    Vector<Index> near;
    Vector<bool> matters(soup.vertices.size());
    for (Index triangle = 0; triangle < count(soup.triangles); ++triangle) {
        if (meets_any(wanted_, soup.box_of(triangle))) {
            near.push_back(triangle);
            for (const Index vertex : soup.triangles[triangle]) {
                matters[vertex] = true;
            }
        }
    }
    const Vector<bool> is_followed = parts_to_follow(soup, sizes, near, *plan_);
    Vertices ends;
    for (Index vertex = 0; vertex < count(soup.vertices); ++vertex) {
        const HighPoint& point = soup.vertices[vertex];
        if ((matters[vertex] || is_followed[soup.parts[vertex]]) && !was_searched({point.at, point.at}) &&
            !std::binary_search(asked_.begin(), asked_.end(), point, is_before)) {
            ends.push_back(point);
        }
    }
    sort_vertices(ends);
    return ends;
}

Result<> Gatherer::search_meshes(std::span<const Box> boxes, const Vertices& vertices) {
    has_grown_ = false;
    for (Index mesh = 0; mesh < count(plan_->meshes); ++mesh) {
        const Box& bounds = plan_->meshes[mesh].bounds;
        const auto first = std::partition_point(vertices.begin(), vertices.end(),
                                                [&](const HighPoint& vertex) { return vertex.at.x < bounds.min.x; });
        const auto end = std::partition_point(first, vertices.end(),
                                              [&](const HighPoint& vertex) { return vertex.at.x <= bounds.max.x; });
        if (meets_any(boxes, bounds) ||
            std::any_of(first, end, [&](const HighPoint& vertex) { return bounds.holds(vertex.at); })) {
            if (Result<> searched = search_mesh(mesh, boxes, vertices); !searched) {
                return searched;
            }
        }
    }
    if (has_grown_) {
        level_ = {};
        for (const auto& [mesh, taken] : taken_) {
            const Index offset = count(level_.vertices);
            level_.vertices.insert(level_.vertices.end(), taken.level.vertices.begin(), taken.level.vertices.end());
            level_.areas.insert(level_.areas.end(), taken.level.areas.begin(), taken.level.areas.end());
            for (const auto [a, b, c] : taken.level.indices) {
                level_.indices.push_back({offset + a, offset + b, offset + c});
            }
        }
    }
    return {};
}

Result<> Gatherer::search_mesh(Index mesh, std::span<const Box> boxes, const Vertices& vertices) {
    const Result<Triangles> read = progress_->cancel ? cancelled_bake() : (*read_)(mesh);
    if (!read) {
        return read.error();
    }
    if (digest_of(*read) != plan_->meshes[mesh].digest || !check_triangles(*read)) {
        return Error{ErrorCode::wrong_state,
                     text("mesh ", mesh, " (counted from 0) has changed since the plan was made; make it again")};
    }
    Soup soup = make_soup(*read, plan_->parameters);
    Taken& taken = taken_[mesh];
    taken.is_taken.resize(soup.triangles.size());
    const auto is_asked = [&](Index vertex) {
        return std::binary_search(vertices.begin(), vertices.end(), soup.vertices[vertex], is_before);
    };
    Vector<Index> triangles;
    for (Index triangle = 0; triangle < count(soup.triangles); ++triangle) {
        const Corners& corners = soup.triangles[triangle];
        if (!taken.is_taken[triangle] &&
            (meets_any(boxes, soup.box_of(triangle)) || std::any_of(corners.begin(), corners.end(), is_asked))) {
            triangles.push_back(triangle);
        }
    }
    if (triangles.empty()) {
        return {};
    }
    Vector<bool> is_part_taken(find_parts(soup).size());
    for (const Index triangle : std::exchange(triangles, {})) {
        is_part_taken[soup.part_of(triangle)] = true;
    }
    for (Index triangle = 0; triangle < count(soup.triangles); ++triangle) {
        if (taken.is_taken[triangle] || is_part_taken[soup.part_of(triangle)]) {
            taken.is_taken[triangle] = true;
            triangles.push_back(triangle);
        }
    }
    taken.level = {};
    taken.level.append(*read, triangles);
    has_grown_ = true;
    return {};
}

} // namespace wend::detail
