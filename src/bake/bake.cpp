// The bake: a surface from a level's triangles.
//
// It checks the level (setup, survey), sorts the triangles into tiles and bakes each on its own (raw_tiles,
// tile_baker), drops the small islands that span tiles (small_islands), and adds drops and jumps (finish_tiles). No
// agent radius is involved; that comes later, in the cut.
#include "bake/finish_tiles.hpp"
#include "bake/outside.hpp"

namespace wend {
namespace detail {
namespace {

Result<RawLevel> bake_tiles(BakeJob job, Faces faces) {
    job.parameters.recipe.faces = faces;
    auto raw = RawLevel::sort(job);
    if (const Result<> baked = raw ? raw->bake(raw->usual().all()) : raw.error(); !baked) {
        return baked.error();
    }
    return raw;
}

Result<RawLevel> bake_right_way_out(const BakeJob& job, const Survey& survey, Vector<Warning>& warnings) {
    Result<RawLevel> baked = bake_tiles(job, first_side(survey));
    if (const auto front = baked ? SideYield::of(baked->usual()) : SideYield{}; baked && doubts_front(survey, front)) {
        Result<RawLevel> back = bake_tiles(job, Faces::back);
        baked = std::move(!back || prefers_back(survey, front, SideYield::of(back->usual())) ? back : baked);
    }
    if (baked && baked->job.parameters.recipe.faces == Faces::back) {
        warnings.push_back(inside_out_warning());
    }
    return baked;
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
    checked = checked ? set_up_bake(*bounds, settings, *parameters) : checked;
    if (!checked) {
        return checked.error();
    }

    BakeProgress unwatched;
    const BakeJob job{&level, *parameters, scheduler, progress != nullptr ? progress : &unwatched};
    job.progress->tiles_done = job.progress->tiles_total = 0;
    auto baked = settings.faces == Faces::automatic ? bake_right_way_out(job, overview, warnings)
                                                    : bake_tiles(job, settings.faces);
    auto tiles = baked ? finish_tiles(*baked, baked->usual().all(), baked->usual().all()) : baked.error();
    if (!tiles || std::all_of(tiles->begin(), tiles->end(), [](const auto& tile) { return tile->layers.empty(); })) {
        return tiles ? no_floor(overview, *parameters) : tiles.error();
    }
    warn_of_turned_pieces(baked->usual(), all_places, warnings);
    auto surface = make_surface_data(baked->job.parameters, std::move(*tiles));
    surface->warnings = std::move(warnings);
    return Surface(std::move(surface));
}

} // namespace wend
