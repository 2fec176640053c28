#include "grid/prepared.hpp"

#include <limits>

namespace wend::detail {
namespace {

constexpr std::uint64_t max_bytes_per_cell = 32;
constexpr std::uint64_t max_addressable_bytes = std::numeric_limits<std::ptrdiff_t>::max();
constexpr std::size_t most_opened = 256;

} // namespace

std::optional<PreparedGrid> PreparedGrid::make(const BitPlane& open, const Stepping& stepping) {
    const std::uint64_t max_bytes = std::min(max_bytes_per_cell * open.size().x * open.size().y, max_addressable_bytes);
    JumpGraph graph(open, stepping);
    const std::uint64_t bytes = graph.bytes() + graph.jump_map().bytes();
    if (!graph.can_build() || bytes > max_bytes) {
        return {};
    }
    // Landmarks come first, so that their working memory and the graph never take room at once.
    Landmarks landmarks(graph.map(), stepping, max_bytes - bytes, max_bytes - graph.unbuilt_bytes());
    graph.build();
    return PreparedGrid(std::move(graph), std::move(landmarks));
}

PreparedGrid::PreparedGrid(JumpGraph graph, Landmarks landmarks)
    : graph_(std::move(graph)), landmarks_(std::move(landmarks)), to_landmarks_(graph_.jump_map()) {
    for (Index corner = 0; corner < graph_.map().corners(); ++corner) {
        if (landmarks_.is_landmark(corner)) {
            to_landmarks_.add_stop(graph_.map().open(), graph_.map().cell(corner));
        }
    }
}

void PreparedGrid::find_exits(Point cell, Vector<Point>& exits) const {
    const CornerMap& map = graph_.map();
    const auto add_if_corner = [&](Point passed) {
        if (map.is_corner(map.open().bit_of(passed))) {
            exits.push_back(passed);
        }
    };
    exits.clear();
    add_if_corner(cell);
    if (exits.empty()) {
        with_constant(graph_.stepping().rule, [&](auto rule) {
            Jumper<rule()>(map.open(), to_landmarks_)
                .jump(cell, all_headings, [&](Point end, Heading) { exits.push_back(end); }, add_if_corner);
        });
    }
}

bool PreparedGrid::note_change(Point cell, bool is_open) {
    if (graph_.map().open().at(cell)) {
        closed_ += is_open ? -1 : 1;
    } else if (!is_open) {
        std::erase(opened_, cell);
    } else {
        opened_.push_back(cell);
    }
    return opened_.size() <= most_opened;
}

Preparation PreparedGrid::summary() const {
    return {graph_.map().corners(), landmarks_.number(),
            static_cast<std::size_t>(graph_.bytes()) + landmarks_.bytes() + to_landmarks_.bytes()};
}

Length PreparedGrid::trusted_length(Point from, Point to) const {
    if (!graph_.map().open().at(from) || !graph_.map().open().at(to)) {
        return -1;
    }
    // A diagonal step may need a cell that it only passes.
    const Stepping& stepping = graph_.stepping();
    const Length saved_by_passing = 2 * straight_length - stepping.diagonal_length;
    Length trusted = std::numeric_limits<Length>::max() / 2;
    for (const Point cell : opened_) {
        trusted = std::min(trusted, stepping.distance(cell - from) + stepping.distance(to - cell) - saved_by_passing);
    }
    return trusted;
}

} // namespace wend::detail
