#include "links/baked_room.hpp"

#include "surface/surface_walk.hpp"

namespace wend::detail {
namespace {

// Outlines, and so meshes, are only this true to the triangles.
constexpr double outline_leeway = 0.4 * cell_pitches;
constexpr double anchor_rounding = 2;

} // namespace

BakedRoom::BakedRoom(const BakedLink& link, const Mesh& mesh)
    : link_(&link), mesh_(&mesh), falls_(link.kind != LinkKind::jump),
      out_(normalized(to_vec2d(link.landing.at - link.ledge.at))),
      across_(left_of(out_) * (leads_up(link.kind) ? -1 : 1)), half_(std::max(link.width / 2.0 - mesh.radius, 0.0)),
      spare_(std::max(link.max_radius - mesh.radius, 0)) {}

Anchors BakedRoom::find_anchors(AnchorFinder& finder, double offset) const {
    const Vec2d ledge = to_vec2d(link_->ledge.at);
    const Located top = finder.find(ledge + across_ * offset, link_->ledge.height);
    const double aside = dot(to_vec2d(top.spot.at) - ledge, across_);
    if (!top.spot.found() || !has_room_at(aside)) {
        return {};
    }
    const Vec2d landing = to_vec2d(link_->landing.at);
    const Located foot = finder.find(landing + across_ * aside + out_ * least_out(aside), link_->landing.height);
    const Vec2d found = to_vec2d(foot.spot.at) - landing;
    const double further = dot(found, out_) - least_out(dot(found, across_));
    if (!foot.spot.found() || !has_room_at(dot(found, across_)) ||
        (falls_ && (further < -anchor_rounding || further > 2 * spare_ + anchor_rounding))) {
        return {};
    }
    const double edge = std::max(edge_height(link_->ledge, aside, -outline_leeway),
                                 falls_ ? -infinity : edge_height(link_->landing, aside, 0));
    // Beyond the span, only the room over the link's own ends is known.
    const double own = std::max(link_->ledge.height, falls_ ? link_->ledge.height : link_->landing.height);
    const bool is_in_span = std::abs(aside) <= half_ + anchor_rounding && 2 * mesh_->radius <= link_->width;
    const std::optional<double> arc_height =
        arc_over(std::max(top.ground.height, foot.ground.height), edge, is_in_span ? edge : std::min(edge, own));
    constexpr std::int32_t graze = 4;
    if (!arc_height || finder.is_obstructed(high_point_of(top), high_point_of(foot), std::max(0, mesh_->radius - graze),
                                            *arc_height)) {
        return {};
    }
    return leads_up(link_->kind) ? Anchors{foot, top, arc_height} : Anchors{top, foot, arc_height};
}

bool BakedRoom::has_room_at(double aside) const { return std::abs(aside) <= std::max(half_, spare_) + anchor_rounding; }

// From the link's lower end to the nearest place that the body can fall to.
double BakedRoom::least_out(double aside) const {
    const double off = std::clamp(std::abs(aside) - half_, 0.0, spare_);
    const double bend = spare_ - std::sqrt(spare_ * spare_ - off * off);
    return falls_ ? std::max(mesh_->radius - BakedLink::room_before_landing + bend, 0.0) : 0;
}

double BakedRoom::edge_height(const HighPoint& end, double aside, double out) const {
    const double range = mesh_->parameters().height / 3;
    const Point at = rounded(to_vec2d(end.at) + across_ * aside + out_ * out);
    return floor_at(*mesh_->surface, at, end.height - range, end.height + range).value_or(end.height);
}

// A kerb comes early in the hop, so it takes more than its own height.
std::optional<double> BakedRoom::arc_over(double start, double edge, double measured_from) const {
    const double cell = mesh_->parameters().cell;
    const double kerb = std::abs(edge - start) > cell / 16 ? edge - start : 0;
    const double most = kerb + measured_from - edge + link_->arc_height + link_->headroom;
    const double height = std::clamp<double>(most, 0, link_->arc_height + 2 * std::max(kerb, 0.0));
    return most >= std::max(kerb, 0.0) - cell / 16 ? std::optional(height) : std::nullopt;
}

} // namespace wend::detail
