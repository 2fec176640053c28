// A surface from exact polygons.
#include "bake/setup.hpp"
#include "bake/sheet.hpp"
#include "geometry/overlay.hpp"

namespace wend {
namespace detail {
namespace {

// Calls `visit(outline, its name)` for the outlines, the holes and the areas, in that order.
template <class Visit> void each_outline(const Floor& floor, const Visit& visit) {
    for (std::size_t i = 0; i < floor.outlines.size(); ++i) {
        visit(floor.outlines[i], "outline", i);
    }
    for (std::size_t i = 0; i < floor.holes.size(); ++i) {
        visit(floor.holes[i], "hole", i);
    }
    for (std::size_t i = 0; i < floor.areas.size(); ++i) {
        visit(floor.areas[i].outline, "area", i);
    }
}

Result<Bounds> check_floor(const Floor& floor, const Parameters& parameters) {
    std::string fault = floor.outlines.empty() ? "the floor has no outline" : "";
    Bounds bounds;
    each_outline(floor, [&](const Outline& outline, const char* name, std::size_t index) {
        if (fault.empty() && outline.size() < 3) {
            fault = text(name, " ", index, " has ", outline.size(), " points; it needs at least 3");
        }
        for (const Vec2 corner : outline) {
            const Vec3 point = parameters.compose(corner, floor.elevation);
            if (fault.empty() && !is_usable(point)) {
                fault = unusable_point(text("a point of ", name, " ", index), point).message;
            }
            bounds.add(point);
        }
    });
    return fault.empty() ? Result<Bounds>(bounds) : Error{ErrorCode::invalid_level, fault};
}

// Every outline is a shape of its own, so that their windings don't cancel.
void arrange(const Floor& floor, const Parameters& parameters, Overlay& overlay) {
    Index shape = 0;
    Vector<Point> corners;
    each_outline(floor, [&](const Outline& outline, const char*, std::size_t) {
        corners.clear();
        for (const Vec2 corner : outline) {
            corners.push_back(rounded(parameters.to_lattice(corner)));
        }
        overlay.add_loop(corners, shape++);
    });
    overlay.arrange();
    const Index first_hole = count(floor.outlines);
    const Index first_area = first_hole + count(floor.holes);
    overlay.label([&](const Overlay::Windings& windings) -> Index {
        const auto any_in = [&](Index first, Index end) {
            return std::any_of(windings.nonzero.begin(), windings.nonzero.end(),
                               [&](Index wound) { return wound >= first && wound < end; });
        };
        if (!any_in(0, first_hole) || any_in(first_hole, first_area)) {
            return none;
        }
        return windings.topmost() >= first_area ? floor.areas[windings.topmost() - first_area].area : 0;
    });
}

Sheet sheet_of(Overlay& overlay) {
    const Triangulation& mesh = overlay.triangulation();
    Sheet sheet;
    for (Index vertex = 0; vertex < mesh.vertices(); ++vertex) {
        sheet.vertices.push_back({mesh.point(vertex), 0});
    }
    for (Index t = 0; t < mesh.triangles(); ++t) {
        if (overlay.label_of_triangle(t) != none) {
            sheet.triangles.push_back({mesh.origin(3 * t), mesh.origin(3 * t + 1), mesh.origin(3 * t + 2)});
            sheet.terrains.emplace_back(static_cast<Area>(overlay.label_of_triangle(t)));
        }
    }
    find_neighbours(sheet);
    return sheet;
}

} // namespace
} // namespace detail

Result<Surface> surface_from_floor(const Floor& floor, const BakeSettings& settings) {
    using namespace detail;
    auto parameters = resolve(settings);
    if (!parameters) {
        return parameters.error();
    }
    const auto bounds = check_floor(floor, *parameters);
    if (!bounds) {
        return bounds.error();
    }
    if (auto placed = place_lattice(*bounds, *parameters); !placed) {
        return placed.error();
    }
    parameters->base_height = floor.elevation;
    Overlay overlay;
    arrange(floor, *parameters, overlay);
    const Sheet sheet = sheet_of(overlay);
    if (sheet.triangles.empty()) {
        return Error{ErrorCode::invalid_level,
                     "the floor is empty: its outlines have no area, or its holes cover them"};
    }
    return surface_from_sheet(sheet, *parameters);
}

} // namespace wend
