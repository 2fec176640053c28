#include "path/visibility_graph.hpp"

#include "base/digest.hpp"
#include "base/parallel.hpp"

namespace wend::detail {
namespace {

// Nodes look in rounds that each take them from all over the mesh, so that it soon shows when to give up.
constexpr Index rounds_of_looks = 32;

Index identity_of(std::initializer_list<Point> points, Index number, double weight) {
    std::uint64_t mixed = number;
    for (const Point point : points) {
        mixed = (mixed ^ std::bit_cast<std::uint64_t>(point)) * 0x9E3779B97F4A7C15ULL + (mixed >> 29U);
    }
    Digest digest;
    digest.add(mixed ^ std::bit_cast<std::uint64_t>(weight));
    return static_cast<Index>(digest.value()) | 1U;
}

} // namespace

class VisibilityGraph::Eye {
public:
    Eye(const VisibilityGraph& graph, Point tip, Vector<Leg>& legs, TileSet* tiles)
        : graph_(&graph), mesh_(graph.mesh_), tip_(tip), legs_(&legs), tiles_(tiles) {
        legs.clear();
    }

    void enter(Index polygon, Point right, Point left) {
        if (tiles_ != nullptr && std::exchange(layer_, mesh_->polygons[polygon].layer) != layer_) {
            tiles_->add(mesh_->parameters().tile_of(layer_->box.min + Point{1, 1}));
        }
        for (Index node = graph_->first_end_in_.find(polygon); node != none;
             node = graph_->next_end_[node - graph_->first_lane_end_]) {
            if (const Point heading = graph_->place_of(node) - tip_; is_between(right, left, heading)) {
                legs_->push_back({heading, 2 * node});
            }
        }
    }
    void see(Index spoke) {
        const Point heading = mesh_->edges[spoke].from - tip_;
        if (const Bend bend = bend_at(*mesh_, mesh_->edges[spoke].corner, heading);
            bend != none && heading != Point{}) {
            legs_->push_back({heading, bend});
        }
    }
    static bool passes(Index /*edge*/) { return true; }

private:
    const VisibilityGraph* graph_;
    const Mesh* mesh_;
    Point tip_;
    Vector<Leg>* legs_;
    TileSet* tiles_;
    const Layer* layer_ = nullptr;
};

Spot VisibilityGraph::spot_of(Index node) const {
    if (is_corner(node)) {
        return mesh_->spot_of(mesh_->corners[node]);
    }
    const Lane& lane = mesh_->lanes[lane_of(node)];
    return is_lane_start(node) ? lane.from : lane.to;
}

std::uint64_t VisibilityGraph::look_from(Spot spot, Sight& sight) const {
    Eye eye(*this, spot.at, sight.legs, nullptr);
    return sight.look.round(*mesh_, spot, eye);
}

void VisibilityGraph::mark(std::span<const Index> tiles) {
    has_changed_ = true;
    for (const Index tile : legs_.empty() ? std::span<const Index>() : tiles) {
        changed_tiles_.insert(mesh_->surface->tiles[tile]->at);
    }
    // In a streamed world that nobody asks for paths, the marks would grow for ever.
    if (changed_tiles_.size() > 2 * mesh_->tiles.size()) {
        *this = VisibilityGraph(*mesh_);
    }
}

void VisibilityGraph::number_nodes() {
    if (const Index corners = count(mesh_->corners); legs_.empty() || corners > first_lane_end_) {
        *this = VisibilityGraph(*mesh_);
        first_lane_end_ = (corners + corners / 4 + 64) / 2 * 2;
    }
    const Index ends = 2 * mesh_->lanes.limit();
    legs_.resize(first_lane_end_ + ends);
    views_.resize(legs_.size());
    next_end_.resize(ends);
    first_end_in_.clear();
    for (Index end = 0; end < ends; ++end) {
        if (const Spot spot = spot_of(first_lane_end_ + end); spot.found()) {
            next_end_[end] = std::exchange(first_end_in_[spot.polygon], first_lane_end_ + end);
        }
    }
}

Vector<Index> VisibilityGraph::identities() const {
    Vector<Index> identities(legs_.size());
    for (Index node = 0; node < count(mesh_->corners); ++node) {
        const Corner& corner = mesh_->corners[node];
        identities[node] = identity_of({corner.at, corner.to_before, corner.to_after}, corner.wall_in, 0);
    }
    for (const Index unused : mesh_->unused_corners) {
        identities[unused] = 0;
    }
    for (Index node = first_lane_end_; node < nodes(); ++node) {
        if (const Lane& lane = mesh_->lanes[lane_of(node)]; lane.from.found()) {
            identities[node] = identity_of({lane.from.at, lane.to.at}, spot_of(node).polygon, lane.weight);
        }
    }
    return identities;
}

// A node on a border is seen from the tiles on both sides.
void VisibilityGraph::note_tiles_round(Point at) {
    for (const Point corner : Box{at, at}.grown(1).corners()) {
        changed_tiles_.insert(mesh_->parameters().tile_of(corner));
    }
}

bool VisibilityGraph::has_seen_change(const View& view, std::uint64_t changed_bits) const {
    if ((view.tiles.bits & changed_bits) == 0) {
        return false;
    }
    const Box& bounds = view.tiles.bounds;
    for (auto tile = changed_tiles_.lower_bound(bounds.min); tile != changed_tiles_.end() && tile->x <= bounds.max.x;
         ++tile) {
        if (bounds.holds(*tile) && (view.tiles.bits & TileSet::bit_of(*tile)) != 0) {
            return true;
        }
    }
    return false;
}

void VisibilityGraph::find_outdated() {
    const bool is_new = legs_.empty() || count(mesh_->corners) > first_lane_end_;
    number_nodes();
    const Vector<Index> present = identities();
    for (Index node = 0; node < nodes(); ++node) {
        View& view = views_[node];
        if (!is_new && view.identity == present[node]) {
            continue;
        }
        const Point at = present[node] != 0 ? spot_of(node).at : place_of(node);
        if (!is_new) {
            note_tiles_round(view.identity != 0 ? place_of(node) : at);
            note_tiles_round(at);
        }
        count_legs(node, -1);
        legs_[node] = {{}, at};
        view = {present[node], present[node] != 0};
        replaced_.push_back(node);
    }
    std::uint64_t changed_bits = 0;
    for (const Point tile : changed_tiles_) {
        changed_bits |= TileSet::bit_of(tile);
    }
    for (View& view : views_) {
        view.is_waiting = view.is_waiting || has_seen_change(view, changed_bits);
    }
    waiting_.clear();
    for (Index round = 0; round < rounds_of_looks; ++round) {
        for (Index node = round; node < nodes(); node += rounds_of_looks) {
            views_[node].is_waiting ? waiting_.push_back(node) : void();
        }
    }
    changed_tiles_.clear();
    has_changed_ = false;
}

void VisibilityGraph::count_legs(Index node, int sign) {
    for (const Leg& leg : legs_[node].all) {
        total_legs_ += static_cast<std::uint64_t>(sign);
        total_length_ += sign * std::floor(length(leg.heading));
    }
}

std::uint64_t VisibilityGraph::look_again(Index node, Sight& sight) {
    View& view = views_[node];
    view.is_waiting = false;
    view.tiles = {};
    Eye eye(*this, place_of(node), sight.legs, &view.tiles);
    const std::uint64_t polygons = sight.look.round(*mesh_, spot_of(node), eye);
    const auto own_bend = [&](const Leg& leg) { return is_corner(node) ? bend_at(*mesh_, node, leg.heading) : 0; };
    std::erase_if(sight.legs, [&](const Leg& leg) {
        return node_of(leg.to) == node || own_bend(leg) == none || (is_corner(node) && leg.heading == Point{});
    });
    NodeLegs& own = legs_[node];
    own.turns_freely = !is_corner(node) || mesh_->corners[node].is_full_turn;
    const auto first_on_right =
        std::partition(sight.legs.begin(), sight.legs.end(), [&](const Leg& leg) { return own_bend(leg) % 2 == 0; });
    const auto sort_side = [&](auto first, auto last, std::int64_t turn) {
        std::sort(first, last, [&](const Leg& a, const Leg& b) {
            const std::int64_t apart = own.turns_freely ? 0 : cross(b.heading, a.heading);
            return apart != 0 ? turn * apart > 0 : a.to < b.to;
        });
        return std::unique(first, last, [](const Leg& a, const Leg& b) { return a.to == b.to; });
    };
    const auto left_end = sort_side(sight.legs.begin(), first_on_right, 1);
    const auto right_end = sort_side(first_on_right, sight.legs.end(), -1);
    own.on_left = static_cast<Index>(left_end - sight.legs.begin());
    sight.legs.erase(right_end, sight.legs.end());
    sight.legs.erase(left_end, first_on_right);
    own.all = Vector<Leg>(sight.legs.begin(), sight.legs.end());
    return polygons / Look::polygons_in_work + sight.legs.size();
}

bool VisibilityGraph::is_too_dense() const {
    constexpr std::uint64_t most_legs_for_a_node = 256; // On average.
    constexpr std::uint64_t most_legs = std::uint64_t{1} << 26U;
    const std::uint64_t in_use = mesh_->info.corners + next_end_.size();
    const std::uint64_t looked = in_use - std::min<std::uint64_t>(in_use, waiting_.size()) + rounds_of_looks;
    return total_legs_ > most_legs_for_a_node * looked || total_legs_ * in_use > most_legs * looked;
}

void VisibilityGraph::mend(std::uint64_t& allowed, const Scheduler& scheduler, Vector<Index>& renewed) {
    if (has_changed_) {
        find_outdated();
        allowed -= std::min<std::uint64_t>(allowed, nodes() / 8);
    }
    const std::size_t most_at_once = scheduler.workers > 1 ? waiting_.size() / rounds_of_looks + 16 : 16;
    while (allowed > 0 && !waiting_.empty() && !is_too_dense()) {
        const std::span<const Index> batch = std::span(waiting_).last(std::min(waiting_.size(), most_at_once));
        std::for_each(batch.begin(), batch.end(), [this](Index node) { count_legs(node, -1); });
        std::atomic<std::uint64_t> work{0};
        parallel_for<Sight>(scheduler, count(batch),
                            [&](Sight& sight, Index item) { work += look_again(batch[item], sight); });
        std::for_each(batch.begin(), batch.end(), [this](Index node) { count_legs(node, 1); });
        renewed.insert(renewed.end(), batch.begin(), batch.end());
        waiting_.resize(waiting_.size() - batch.size());
        allowed -= std::min<std::uint64_t>(allowed, work);
    }
    if (waiting_.empty()) {
        waiting_.shrink_to_fit();
    }
}

} // namespace wend::detail
