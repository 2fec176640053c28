// The bake: a surface from a level's triangles.
//
// It checks the level (setup, survey), sorts the triangles into tiles and bakes each on its own (raw_tiles,
// tile_baker), drops the small islands that span tiles (small_islands), and adds drops and jumps (finish_tiles). No
// agent radius is involved; that comes later, in the cut.
#include "bake/finish_tiles.hpp"
#include "bake/survey.hpp"

namespace wend {
namespace detail {
namespace {

// Moves the samples off the round coordinates that walls tend to stand on. In pitches.
constexpr Vec2d sample_offset{-613, -587};

// In the game's units.
double floor_area(const RawTiles& raw) {
    double area = 0;
    for (const Layer* layer : raw.list(raw.all()).layers) {
        area += raw.job.parameters.to_square_units(area_of(layer->outline));
    }
    return area;
}

Result<RawLevel> bake_tiles(BakeJob job, Faces faces) {
    job.parameters.recipe.faces = faces;
    auto raw = RawLevel::sort(job);
    if (const Result<> baked = raw ? raw->bake(raw->usual().all()) : raw.error(); !baked) {
        return baked.error();
    }
    return raw;
}

// Open ground that is inside out mostly faces down. Closed shapes that are inside out look like rooms, but leave
// next to no floor.
Result<RawLevel> bake_right_way_out(const BakeJob& job, const Survey& survey, Vector<Warning>& warnings) {
    const bool faces_down = survey.downward > 2 * survey.upward;
    Result<RawLevel> baked = bake_tiles(job, faces_down ? Faces::back : Faces::front);
    bool is_flipped = faces_down;
    const bool is_mostly_turned =
        baked && 2 * baked->usual().soup->turned_area > std::max(survey.downward, survey.upward);
    if (baked && !faces_down && survey.volume < 0 &&
        (is_mostly_turned || 4 * floor_area(baked->usual()) < survey.downward)) {
        Result<RawLevel> flipped = bake_tiles(job, Faces::back);
        is_flipped = is_mostly_turned || !flipped || floor_area(flipped->usual()) > 4 * floor_area(baked->usual());
        baked = std::move(is_flipped ? flipped : baked);
    }
    if (is_flipped) {
        warnings.push_back({"the level's triangles seem to be wound inside out, so their backs were taken as their "
                            "fronts. If that is wrong, say which side is the outside.",
                            {"faces", "front"}});
    }
    return baked;
}

void warn_of_turned_pieces(const Soup& soup, Vector<Warning>& warnings) {
    if (const Vector<Vec3>& places = soup.turned_places; !places.empty()) {
        warnings.push_back(
            {text("a closed piece at ", places.front(), " is wound inside out",
                  places.size() > 1 ? text(", as are those of ", places.size() - 1, " more objects") : "",
                  ". It was baked the right way out; flip its faces in the model.")});
    }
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

} // namespace
} // namespace detail

Result<Surface> bake(const Triangles& level, const BakeSettings& settings, const Scheduler& scheduler,
                     BakeProgress* progress) {
    return detail::bake_level(level, settings, scheduler, progress);
}

Result<std::vector<Warning>> check_level(const Triangles& level, const BakeSettings& settings) {
    const auto parameters = detail::resolve(settings);
    const auto bounds = parameters ? detail::check_triangles(level) : parameters.error();
    detail::Vector<Warning> warnings;
    const auto checked = bounds ? detail::check_survey(level, *bounds, detail::survey(level, *bounds, *parameters),
                                                       *parameters, warnings)
                                : bounds.error();
    return checked ? Result<std::vector<Warning>>({warnings.begin(), warnings.end()}) : checked.error();
}

Result<Surface> detail::bake_level(const LevelView& level, const BakeSettings& settings, const Scheduler& scheduler,
                                   BakeProgress* progress) {
    auto parameters = resolve(settings);
    const auto bounds = parameters ? check_triangles(level) : parameters.error();
    if (!bounds) {
        return bounds.error();
    }
    const Survey overview = survey(level, *bounds, *parameters);
    Vector<Warning> warnings;
    auto checked = settings.check_level ? check_survey(level, *bounds, overview, *parameters, warnings) : Result<>();
    checked = checked ? place_lattice(*bounds, *parameters) : checked;
    if (!checked) {
        return checked.error();
    }
    parameters->origin = parameters->origin + sample_offset;
    parameters->recipe = recipe_of(settings);
    parameters->recipe.extent = box_of(*bounds, *parameters);

    BakeProgress unwatched;
    const BakeJob job{&level, *parameters, scheduler, progress != nullptr ? progress : &unwatched};
    job.progress->tiles_done = job.progress->tiles_total = 0;
    auto baked = settings.faces == Faces::automatic ? bake_right_way_out(job, overview, warnings)
                                                    : bake_tiles(job, settings.faces);
    auto tiles = baked ? finish_tiles(*baked, baked->usual().all(), baked->usual().all()) : baked.error();
    if (!tiles || std::all_of(tiles->begin(), tiles->end(), [](const auto& tile) { return tile->layers.empty(); })) {
        return tiles ? no_floor(overview, *parameters) : tiles.error();
    }
    warn_of_turned_pieces(*baked->usual().soup, warnings);
    auto surface = make_surface_data(baked->job.parameters, std::move(*tiles));
    surface->warnings = std::move(warnings);
    return Surface(std::move(surface));
}

} // namespace wend
