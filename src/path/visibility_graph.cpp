#include "path/visibility_graph.hpp"

#include "base/digest.hpp"
#include "base/parallel.hpp"
#include "base/sort.hpp"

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
        : graph_(&graph), mesh_(graph.mesh_), area_costs_(graph.area_costs_), has_borders_(area_costs_->make_borders()),
          tip_(tip), legs_(&legs), tiles_(tiles) {
        legs.clear();
    }

    /// It looks over ground that costs as this does.
    void take_area_of(Index polygon) { area_ = mesh_->polygons[polygon].area; }

    void enter(Index polygon, Point right, Point left) {
        if (tiles_ != nullptr && std::exchange(layer_, mesh_->polygons[polygon].layer) != layer_) {
            tiles_->add(mesh_->parameters().tile_of(layer_->box.min + Point{1, 1}));
        }
        for (Index number = graph_->first_sighting_in_[polygon]; number != none;) {
            const auto [node, through, next] = graph_->sightings_[number];
            if (const Point heading = graph_->place_of(node) - tip_;
                is_between(right, left, heading) && (through == none || leaves_by(through, heading))) {
                const BorderNode* border = graph_->border_node(node);
                const bool goes_on_dearer = border != nullptr && !border->is_vertex && through == none;
                legs_->push_back({heading, 2 * node + (goes_on_dearer ? 1 : 0), area_});
            }
            number = next;
        }
    }
    void see(Index spoke) {
        const Point heading = mesh_->edges[spoke].from - tip_;
        const Index corner = mesh_->edges[spoke].corner;
        if (const Bend bend = bend_at(*mesh_, corner, heading);
            bend != none && heading != Point{} && !(has_borders_ && mesh_->corners[corner].is_on_border)) {
            legs_->push_back({heading, bend, area_});
        }
    }
    [[nodiscard]] bool passes(Index edge) const {
        if (!has_borders_) {
            return true;
        }
        const Area area = mesh_->polygons[mesh_->edges[edge].polygon].area;
        return (*area_costs_)[area] == (*area_costs_)[area_] && !area_costs_->excluded()[area];
    }

private:
    [[nodiscard]] bool leaves_by(Index edge, Point heading) const {
        const Point right = mesh_->edges[edge].from - tip_;
        const Point left = mesh_->to(edge) - tip_;
        return cross(right, left) > 0 && is_between(right, left, heading);
    }

    const VisibilityGraph* graph_;
    const Mesh* mesh_;
    const AreaCostTable* area_costs_;
    bool has_borders_;
    Area area_ = 0;
    Point tip_;
    Vector<Leg>* legs_;
    TileSet* tiles_;
    const Layer* layer_ = nullptr;
};

Spot VisibilityGraph::spot_of(Index node) const {
    if (is_corner(node)) {
        return mesh_->spot_of(mesh_->corners[node]);
    }
    if (!is_on_lane(node)) {
        return border_nodes_[node - first_border_node_].spot;
    }
    const Lane& lane = mesh_->lanes[lane_of(node)];
    return is_lane_start(node) ? lane.from : lane.to;
}

std::uint64_t VisibilityGraph::look_round(Spot spot, const BorderNode* border, Sight& sight, TileSet* tiles) const {
    Eye eye(*this, spot.at, sight.legs, tiles);
    if (!area_costs_->make_borders()) {
        eye.take_area_of(spot.polygon);
        return sight.look.round(*mesh_, spot, eye);
    }
    std::uint64_t polygons = 0;
    each_containing_polygon(*mesh_, spot, area_costs_->excluded(), [&](Index polygon) {
        eye.take_area_of(polygon);
        sight.look.begin_in(*mesh_, {polygon, spot.at}, eye);
        polygons += sight.look.follow(*mesh_, spot.at, eye);
    });
    if (border != nullptr && side(mesh_->edges[border->edge].from, mesh_->to(border->edge), spot.at) > 0) {
        eye.take_area_of(mesh_->edges[mesh_->edges[border->edge].twin].polygon);
        sight.look.begin_through(*mesh_, spot.at, border->edge);
        polygons += sight.look.follow(*mesh_, spot.at, eye);
    }
    return polygons;
}

std::uint64_t VisibilityGraph::look_from(Spot spot, Sight& sight) const {
    return look_round(spot, nullptr, sight, nullptr);
}

void VisibilityGraph::mark(std::span<const Index> tiles) {
    has_changed_ = true;
    for (const Index tile : legs_.empty() ? std::span<const Index>() : tiles) {
        changed_tiles_.insert(mesh_->surface->tiles[tile]->at);
    }
    // In a streamed world that nobody asks for paths, the marks would grow for ever.
    if (changed_tiles_.size() > 2 * mesh_->tiles.size()) {
        *this = VisibilityGraph(*mesh_, *area_costs_);
    }
}

// True if all have new numbers.
bool VisibilityGraph::number_nodes() {
    if (area_costs_->make_borders()) {
        update_border_nodes(*mesh_, *area_costs_, border_nodes_);
    }
    const Index corners = count(mesh_->corners);
    const Index on_borders = count(border_nodes_);
    const bool is_new =
        legs_.empty() || corners > first_border_node_ || first_border_node_ + on_borders > first_lane_end_;
    if (is_new) {
        Vector<BorderNode> kept = std::move(border_nodes_);
        *this = VisibilityGraph(*mesh_, *area_costs_);
        border_nodes_ = std::move(kept);
        first_border_node_ = (corners + corners / 4 + 64) / 2 * 2;
        first_lane_end_ = first_border_node_ +
                          (area_costs_->make_borders() ? (on_borders + on_borders / 2 + corners / 8 + 256) / 2 * 2 : 0);
    }
    legs_.resize(first_lane_end_ + 2 * mesh_->lanes.limit());
    views_.resize(legs_.size());
    list_sightings();
    return is_new;
}

// For one that is no corner.
bool VisibilityGraph::is_in_use(Index node) const {
    if (!is_on_lane(node)) {
        return border_node(node) != nullptr && border_node(node)->spot.found();
    }
    const Lane& lane = mesh_->lanes[lane_of(node)];
    const AreaSet& excluded = area_costs_->excluded();
    return lane.from.found() && !excluded[lane.tag.area] && !excluded[mesh_->polygons[lane.from.polygon].area] &&
           !excluded[mesh_->polygons[lane.to.polygon].area];
}

void VisibilityGraph::list_sightings() {
    first_sighting_in_.assign(mesh_->polygons.size(), none);
    sightings_.clear();
    for (Index node = first_border_node_; node < nodes(); ++node) {
        const auto add = [&](Index polygon, Index through) {
            sightings_.push_back({node, through, std::exchange(first_sighting_in_[polygon], count(sightings_))});
        };
        if (!is_in_use(node)) {
            continue;
        }
        const BorderNode* border = border_node(node);
        if (border != nullptr && border->is_vertex) {
            mesh_->each_spoke(border->edge, area_costs_->excluded(),
                              [&](Index spoke) { add(mesh_->edges[spoke].polygon, none); });
            continue;
        }
        add(spot_of(node).polygon, none);
        if (border != nullptr) {
            const Index twin = mesh_->edges[border->edge].twin;
            add(mesh_->edges[twin].polygon, twin);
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
    for (Index node = 0; node < count(mesh_->corners) && area_costs_->make_borders(); ++node) {
        if (identities[node] != 0 && (mesh_->corners[node].is_on_border ||
                                      area_costs_->excluded()[mesh_->polygons[spot_of(node).polygon].area])) {
            identities[node] = 0;
        }
    }
    for (Index node = first_border_node_; node < nodes(); ++node) {
        if (!is_in_use(node)) {
            continue;
        }
        if (const BorderNode* border = border_node(node)) {
            identities[node] = identity_of({border->spot.at}, border->edge, 0);
        } else {
            const Lane& lane = mesh_->lanes[lane_of(node)];
            identities[node] = identity_of({lane.from.at, lane.to.at}, spot_of(node).polygon, cost_of_lane(node));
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

void VisibilityGraph::list_waiting() {
    waiting_.clear();
    for (Index round = 0; round < rounds_of_looks; ++round) {
        for (Index node = round; node < nodes(); node += rounds_of_looks) {
            views_[node].is_waiting != 0 ? waiting_.push_back(node) : void();
        }
    }
}

std::uint64_t VisibilityGraph::find_outdated() {
    if (!has_changed_) {
        return 0;
    }
    const bool is_new = number_nodes();
    const Vector<Index> present = identities();
    nodes_in_use_ = nodes() - static_cast<Index>(std::count(present.begin(), present.end(), 0));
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
        view.is_waiting != 0 ? void() : count_legs(node, -1);
        legs_[node] = {{}, at};
        view = {.identity = present[node], .is_waiting = present[node] != 0 ? 1U : 0U};
        replaced_.push_back(node);
    }
    std::uint64_t changed_bits = 0;
    for (const Point tile : changed_tiles_) {
        changed_bits |= TileSet::bit_of(tile);
    }
    for (Index node = 0; node < nodes(); ++node) {
        if (View& view = views_[node]; view.is_waiting == 0 && has_seen_change(view, changed_bits)) {
            view.is_waiting = 1;
            count_legs(node, -1);
        }
    }
    list_waiting();
    changed_tiles_.clear();
    has_changed_ = false;
    return nodes() / (area_costs_->make_borders() ? 2 : 8);
}

void VisibilityGraph::count_legs(Index node, int sign) {
    total_work_ += static_cast<std::uint64_t>(sign) * views_[node].work;
    for (const Leg& leg : legs_[node].all) {
        total_legs_ += static_cast<std::uint64_t>(sign);
        total_length_ += sign * std::floor(length(leg.heading));
    }
}

// None if no cheapest path leaves the node by it.
Bend VisibilityGraph::own_bend(Index node, const Leg& leg) const {
    if (node_of(leg.to) == node) {
        return none;
    }
    if (is_corner(node)) {
        return leg.heading != Point{} ? bend_at(*mesh_, node, leg.heading) : none;
    }
    const BorderNode* border = border_node(node);
    const bool is_dearer =
        border != nullptr && !border->is_vertex &&
        (*area_costs_)[static_cast<Area>(leg.area)] > (*area_costs_)[mesh_->polygons[border->spot.polygon].area];
    return 2 * node + (is_dearer ? 1 : 0);
}

void VisibilityGraph::look_again(Index node, Sight& sight) {
    View& view = views_[node];
    view.is_waiting = 0;
    view.tiles = {};
    const std::uint64_t polygons = look_round(spot_of(node), border_node(node), sight, &view.tiles);
    std::erase_if(sight.legs, [&](const Leg& leg) { return own_bend(node, leg) == none; });
    NodeLegs& own = legs_[node];
    own.height = ground_at(*mesh_, spot_of(node).polygon, to_vec2d(own.at)).height;
    own.turns_freely = !is_corner(node) || mesh_->corners[node].is_full_turn;
    const auto first_on_right = std::partition(sight.legs.begin(), sight.legs.end(),
                                               [&](const Leg& leg) { return own_bend(node, leg) % 2 == 0; });
    const auto sort_side = [&](auto first, auto last, std::int64_t turn) {
        quicksort(first, last, [&](const Leg& a, const Leg& b) {
            const std::int64_t apart = own.turns_freely ? 0 : cross(b.heading, a.heading);
            if (apart != 0) {
                return turn * apart > 0;
            }
            return a.to != b.to ? a.to < b.to : cost_of(a) < cost_of(b);
        });
        return std::unique(first, last, [](const Leg& a, const Leg& b) { return a.to == b.to; });
    };
    const auto left_end = sort_side(sight.legs.begin(), first_on_right, 1);
    const auto right_end = sort_side(first_on_right, sight.legs.end(), -1);
    own.on_left = static_cast<Index>(left_end - sight.legs.begin());
    sight.legs.erase(right_end, sight.legs.end());
    sight.legs.erase(left_end, first_on_right);
    own.all = Vector<Leg>(sight.legs.begin(), sight.legs.end());
    view.work = static_cast<Index>(polygons / Look::polygons_in_work + sight.legs.size());
}

bool VisibilityGraph::is_too_dense() const {
    constexpr std::uint64_t most_legs_for_a_node = 256; // On average.
    constexpr std::uint64_t most_legs = std::uint64_t{1} << 26U;
    constexpr Index most_nodes = 1U << 23U; // Legs number them in so many bits.
    const std::uint64_t in_use = nodes_in_use_;
    const std::uint64_t looked = in_use - std::min<std::uint64_t>(in_use, waiting_.size()) + rounds_of_looks;
    // With borders it always pays, and paths would show which edits had led to giving up.
    return nodes() > most_nodes || (total_legs_ > most_legs_for_a_node * looked && !area_costs_->make_borders()) ||
           total_legs_ * in_use > most_legs * looked;
}

void VisibilityGraph::mend(std::uint64_t& allowed, std::uint64_t most_work, const Scheduler& scheduler,
                           Vector<Index>& renewed) {
    const std::size_t most_at_once = scheduler.workers > 1 ? waiting_.size() / rounds_of_looks + 16 : 16;
    while (allowed > 0 && !waiting_.empty() && total_work_ < most_work && !is_too_dense()) {
        const std::span<const Index> batch = std::span(waiting_).last(std::min(waiting_.size(), most_at_once));
        parallel_for<Sight>(scheduler, count(batch), [&](Sight& sight, Index item) { look_again(batch[item], sight); });
        const std::uint64_t before = total_work_;
        std::for_each(batch.begin(), batch.end(), [this](Index node) { count_legs(node, 1); });
        renewed.insert(renewed.end(), batch.begin(), batch.end());
        waiting_.resize(waiting_.size() - batch.size());
        allowed -= std::min(allowed, total_work_ - before);
    }
    if (waiting_.empty()) {
        waiting_.shrink_to_fit();
    }
}

} // namespace wend::detail
