// A CostField is the views of one flood, with a copy of each polygon that they see, so that it outlasts a recut.
#include <wend/cost_field.hpp>

#include "base/checks.hpp"
#include "base/sort.hpp"
#include "mesh_api/in_world.hpp"
#include "mesh_api/mesh_point.hpp"
#include "mesh_api/shared_mesh.hpp"
#include "path/flood.hpp"

namespace wend {
namespace detail {

struct CostFieldData {
    struct Patch {
        Index first_corner = 0;
        Index end_corner = 0;
        Index first_view = 0;
        Index end_view = 0;
        Area area = 0;
        const Layer* layer = nullptr;
        std::shared_ptr<const Tile> tile; ///< It owns the layer.
    };

    std::shared_ptr<const SharedMesh> mesh;
    Vec3 start;
    AreaSet excluded;
    double limit = 0; ///< In pitches.
    Vector<View> views;
    Vector<Point> corners;
    Vector<Patch> patches;
    SplitGrid patch_grid;

    void make_patches() {
        const Mesh& source = mesh->mesh;
        Vector<Box> boxes;
        // No cost depends on the order of one polygon's views.
        quicksort(views.begin(), views.end(), [](const View& a, const View& b) { return a.polygon < b.polygon; });
        for (Index first = 0, end = 0; first < count(views); first = end) {
            const Index polygon = views[first].polygon;
            for (; end < count(views) && views[end].polygon == polygon; ++end) {
            }
            const Index first_corner = count(corners);
            for (Index edge = source.polygons[polygon].first; edge < source.polygons[polygon].end; ++edge) {
                corners.push_back(source.edges[edge].from);
            }
            patches.push_back({first_corner, count(corners), first, end, source.polygons[polygon].area,
                               source.polygons[polygon].layer, source.tiles[source.tile_of(polygon)].source});
        }
        // Polygons' numbers depend on the edits that led to a mesh, and random points mustn't.
        const auto place_of = [&](const Patch& patch) {
            const Point first = corners[patch.first_corner];
            return std::tuple(first, corners[patch.first_corner + 1], height_in(patch, first));
        };
        quicksort(patches.begin(), patches.end(),
                  [&](const Patch& a, const Patch& b) { return place_of(a) < place_of(b); });
        for (const Patch& patch : patches) {
            boxes.push_back(
                Box::of(std::span(corners).subspan(patch.first_corner, patch.end_corner - patch.first_corner)));
        }
        patch_grid = SplitGrid(std::move(boxes));
    }

    [[nodiscard]] std::span<const View> views_of(const Patch& patch) const {
        return std::span(views).subspan(patch.first_view, patch.end_view - patch.first_view);
    }
    [[nodiscard]] static double height_in(const Patch& patch, Point point) {
        return patch.layer->heights.at(to_vec2d(point)).height;
    }

    /// Infinite outside it.
    [[nodiscard]] double cost_in(const Patch& patch, Point point) const {
        for (Index from = patch.end_corner - 1, to = patch.first_corner; to < patch.end_corner; from = to++) {
            if (side(corners[from], corners[to], point) < 0) {
                return infinity;
            }
        }
        double least = infinity;
        for (const View& view : views_of(patch)) {
            least = std::min(least, view.cost_at(point));
        }
        return least <= limit ? least : infinity;
    }

    /// It holds all of the patch that costs at most so much.
    [[nodiscard]] Box bounds_within(Index patch, double most) const {
        Box bounds;
        for (const View& view : views_of(patches[patch])) {
            if (view.cost <= most) {
                bounds.add(Box::around(to_vec2d(view.root),
                                       std::min((most - view.cost) / view.area_cost, 2.0 * lattice_limit)));
            }
        }
        return bounds.within(patch_grid.box(patch));
    }
};

} // namespace detail

using namespace detail;

Result<CostField> NavMesh::cost_field(Vec3 from, double most_cost, const Filter& filter) const {
    auto checked =
        is_usable(from) ? check_ranges({{"most_cost", most_cost, 0, infinity}}) : unusable_point("the start", from);
    checked = checked ? check_filter(filter) : checked;
    if (!checked) {
        return checked.error();
    }
    const Mesh& mesh = data_->mesh;
    auto field = make_shared_object<CostFieldData>();
    field->mesh = data_;
    field->start = from;
    field->excluded = excluded_by(filter);
    field->limit = mesh.parameters().to_pitches(most_cost);
    if (const Spot start = locate(mesh, take_aboard(mesh, from), snap_distance(), field->excluded).spot;
        start.found()) {
        data_->floods.lease()->list_views(mesh, filter, start, field->limit, field->views);
        field->make_patches();
    }
    return CostField(std::move(field));
}

Result<double> CostField::cost(Vec3 point) const {
    if (!is_usable(point)) {
        return unusable_point("the point", point);
    }
    const Mesh& mesh = data_->mesh->mesh;
    const Located place = locate(mesh, take_aboard(mesh, point), snap_distance_of(mesh), data_->excluded);
    double least = infinity;
    if (const Point at = place.spot.at; place.spot.found()) {
        data_->patch_grid.each({at, at}, [&](Index number) {
            const CostFieldData::Patch& patch = data_->patches[number];
            if (const double cost = data_->cost_in(patch, at);
                cost < least &&
                std::abs(CostFieldData::height_in(patch, at) - place.ground.height) < mesh.parameters().height / 2) {
                least = cost;
            }
        });
    }
    return mesh.parameters().to_units(least);
}

Result<std::optional<MeshPoint>> CostField::random_point(double least_cost, double most_cost, Random& random) const {
    constexpr int most_draws = 10'000;
    if (auto checked = check_ranges({{"most_cost", most_cost, 0, infinity}, {"least_cost", least_cost, 0, most_cost}});
        !checked) {
        return checked.error();
    }
    const Parameters& parameters = data_->mesh->mesh.parameters();
    const double most = std::min(parameters.to_pitches(most_cost), data_->limit);
    Vector<double> sums;
    sums.reserve(data_->patches.size());
    double area = 0;
    for (Index patch = 0; patch < count(data_->patches); ++patch) {
        const Box box = data_->bounds_within(patch, most);
        area += box.empty() ? 0 : (box.size().x + 1.0) * (box.size().y + 1.0);
        sums.push_back(area);
    }
    for (int draw = 0; draw < most_draws && area > 0; ++draw) {
        const auto number =
            static_cast<Index>(std::upper_bound(sums.begin(), sums.end() - 1, random.fraction() * area) - sums.begin());
        const Box box = data_->bounds_within(number, most);
        if (box.empty()) {
            continue;
        }
        const Point at = box.min + Point{floor_to_int(random.fraction() * (box.size().x + 1.0)),
                                         floor_to_int(random.fraction() * (box.size().y + 1.0))};
        const CostFieldData::Patch& patch = data_->patches[number];
        if (const double cost = data_->cost_in(patch, at);
            cost <= most && cost < infinity && cost >= parameters.to_pitches(least_cost)) {
            const Ground ground = patch.layer->heights.at(to_vec2d(at));
            return std::optional(mesh_point(data_->mesh->mesh, parameters.to_world(to_vec2d(at), ground.height), ground,
                                            patch.area, data_->start));
        }
    }
    return std::optional<MeshPoint>();
}

} // namespace wend
