// Divides a level into regions, and stores that.
#include "shards/bake_plan.hpp"

#include "bake/outside.hpp"
#include "bake/partial_bake.hpp"
#include "base/chunks.hpp"
#include "base/digest.hpp"
#include "base/ordered.hpp"
#include "shards/mesh_survey.hpp"
#include "surface/surface_file.hpp"

namespace wend {
namespace detail {
namespace {

constexpr std::int32_t usual_region_tiles = 24;
constexpr std::size_t most_regions = 1'000'000;

// Regions are counted from the game's origin, so that they stay when the level grows. This is the column and row of
// the one that holds tile (0, 0), and that tile's place in it.
struct RegionOrigin {
    Point region;
    Point tile;
};

RegionOrigin region_origin(const BakePlanData& plan) {
    const Vec2d tiles = plan.parameters.origin * (1.0 / plan.parameters.tile_pitches());
    const Vec2d whole{std::floor(tiles.x + 0.5), std::floor(tiles.y + 0.5)};
    const Vec2d region{std::floor(whole.x / plan.region_tiles), std::floor(whole.y / plan.region_tiles)};
    return {rounded(region), rounded(whole - region * plan.region_tiles)};
}

// All but the user's data.
ByteWriter write_plan(const BakePlanData& plan) {
    ByteWriter out;
    const Vector<std::byte> settings = write_surface_settings(plan.parameters, 0);
    out.varint(settings.size());
    out.raw(settings);
    out.u8(plan.is_side_automatic ? 1 : 0);
    write_survey(out, plan.survey);
    out.varint(static_cast<Index>(plan.region_tiles));
    out.varint(plan.meshes.size());
    for (const auto& [bounds, digest] : plan.meshes) {
        out.u64(digest);
        out.u8(bounds.empty() ? 0 : 1);
        for (const std::int32_t side : {bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y}) {
            out.signed_varint(bounds.empty() ? 0 : side);
        }
    }
    return out;
}

Result<BakePlan> with_regions(BakePlanData plan) {
    const RegionOrigin origin = region_origin(plan);
    const auto region_at = [&](Point place) {
        place = place + origin.tile;
        return origin.region +
               Point{floor_divide(place.x, plan.region_tiles), floor_divide(place.y, plan.region_tiles)};
    };
    Set<Point> regions;
    for (const PlannedMesh& mesh : plan.meshes) {
        if (mesh.bounds.empty()) {
            continue;
        }
        const Box places = places_under(mesh.bounds.grown(bake_margin(plan.parameters)), plan.parameters);
        const Box box{region_at(places.min), region_at(places.max)};
        for (Point at = box.min; at.x <= box.max.x;
             at = at.y < box.max.y ? at + Point{0, 1} : Point{at.x + 1, box.min.y}) {
            if (regions.insert(at); regions.size() > most_regions) {
                return Error{
                    ErrorCode::limit_exceeded,
                    text("the level covers more than the limit of ", most_regions, " regions; use larger ones"),
                    {"region_size"}};
            }
        }
    }
    for (const Point at : regions) {
        BakeRegion& region = plan.regions.emplace_back(BakeRegion{at.x, at.y, {}});
        const Box places = plan.places_of(region);
        const auto corner = [&](Point place) {
            return plan.parameters.horizontal_of(
                plan.parameters.to_world(to_vec2d(place) * plan.parameters.tile_pitches(), 0));
        };
        region.bounds = {corner(places.min), corner(places.max + Point{1, 1})};
    }
    ByteWriter stamped = write_plan(plan);
    stamped.raw(std::as_bytes(std::span(std::string_view(WEND_VERSION))));
    plan.stamp = digest_of(stamped.bytes());
    return BakePlan(make_shared_object<BakePlanData>(std::move(plan)));
}

Result<std::int32_t> tiles_along_region(const std::optional<double>& size, const Parameters& parameters) {
    if (size && (std::isnan(*size) || *size <= 0)) {
        return Error{ErrorCode::invalid_argument, text("region_size must be above 0, not ", *size), {"region_size"}};
    }
    const double tiles = size ? parameters.to_pitches(*size) / parameters.tile_pitches() : usual_region_tiles;
    return floor_to_int(std::clamp(tiles + 0.5, 1.0, max_cells_across));
}

Result<Vector<MeshSurvey>> read_surveys(std::span<const std::vector<std::byte>> surveys) {
    Vector<MeshSurvey> meshes;
    for (const std::vector<std::byte>& bytes : surveys) {
        Result<MeshSurvey> mesh = MeshSurvey::from_bytes(bytes);
        if (!mesh) {
            return Error{mesh.error().code, text("survey ", meshes.size(), ": ", mesh.error().message)};
        }
        meshes.push_back(std::move(*mesh));
    }
    return meshes;
}

} // namespace

Vector<Parameters> BakePlanData::sides() const {
    Vector<Parameters> all{parameters};
    if (is_side_automatic && may_be_inside_out(survey)) {
        all.emplace_back(parameters).recipe.faces = Faces::back;
    }
    return all;
}

Box BakePlanData::places_of(const BakeRegion& region) const {
    const RegionOrigin origin = region_origin(*this);
    const Point first = (Point{region.column, region.row} - origin.region) * region_tiles - origin.tile;
    return Box{first, first + Point{region_tiles - 1, region_tiles - 1}}.within(
        places_under(usable_lattice, parameters));
}

std::string name_of_region(const BakePlanData& plan, std::size_t region) {
    return text("region ", region, " (column ", plan.regions[region].column, ", row ", plan.regions[region].row, ")");
}

} // namespace detail

using namespace detail;

Result<BakePlan> BakePlan::make(std::span<const std::vector<std::byte>> surveys, const BakeSettings& settings,
                                const ShardSettings& sharding) {
    const auto parameters = resolve(settings);
    const auto tiles = parameters ? tiles_along_region(sharding.region_size, *parameters) : parameters.error();
    const auto meshes = tiles ? read_surveys(surveys) : tiles.error();
    if (!meshes) {
        return meshes.error();
    }
    const MeshSurvey all = MeshSurvey::sum(*meshes, settings.up);
    BakePlanData plan{
        *parameters, settings.faces == Faces::automatic, all.survey, *tiles, {}, sharding.user_data, {}, 0, {}};
    Result<> checked = all.is_empty() ? Error{ErrorCode::invalid_level, "the level has no triangles"} : Result<>();
    if (checked && settings.check_level) {
        checked = check_survey(all.sample, all.bounds, all.survey, plan.parameters, plan.warnings);
    }
    if (checked = checked ? set_up_bake(all.bounds, settings, plan.parameters) : checked; !checked) {
        return checked.error();
    }
    plan.parameters.recipe.faces = plan.is_side_automatic ? first_side(all.survey) : settings.faces;
    for (const MeshSurvey& mesh : *meshes) {
        plan.meshes.push_back({mesh.is_empty() ? Box{} : box_of(mesh.bounds, plan.parameters), mesh.digest});
    }
    return with_regions(std::move(plan));
}

std::span<const BakeRegion> BakePlan::regions() const { return data_->regions; }

const std::string& BakePlan::user_data() const { return data_->user_data; }

std::span<const Warning> BakePlan::warnings() const { return data_->warnings; }

std::vector<std::byte> BakePlan::to_bytes() const {
    ByteWriter out = write_plan(*data_);
    out.raw(std::as_bytes(std::span(data_->user_data)));
    ChunkWriter file(latest_file_version);
    file.add(bake_plan_tag, out.bytes());
    return to_std_vector(file.finish());
}

Result<BakePlan> BakePlan::from_bytes(std::span<const std::byte> bytes) {
    const auto chunks = read_chunks(bytes, bake_plan_tag);
    ByteReader in(chunks ? chunks->front().payload : bytes);
    const auto parameters =
        chunks ? read_surface_settings(ByteReader(in.raw(in.varint())), version_of(bytes), 0) : chunks.error();
    if (!parameters) {
        return parameters.error();
    }
    BakePlanData plan;
    plan.parameters = *parameters;
    plan.is_side_automatic = in.index(2) == 1;
    plan.survey = read_survey(in);
    plan.region_tiles = static_cast<std::int32_t>(in.index(static_cast<Index>(max_cells_across) + 1));
    plan.meshes.resize(in.item_count(13));
    const auto side = [&in] { return static_cast<std::int32_t>(in.signed_varint(-usable_limit, usable_limit)); };
    for (PlannedMesh& mesh : plan.meshes) {
        mesh.digest = in.u64();
        const bool has_triangles = in.index(2) == 1;
        const Box bounds{{side(), side()}, {side(), side()}};
        mesh.bounds = has_triangles ? bounds : Box{};
    }
    if (!in.require(plan.region_tiles > 0 && plan.parameters.recipe.is_baked())) {
        return Error{ErrorCode::invalid_file, "the file is damaged: its plan is invalid"};
    }
    plan.user_data.assign(reinterpret_cast<const char*>(in.rest().data()), in.rest().size());
    return with_regions(std::move(plan));
}

Result<> BakePlan::save(const FilePath& file) const { return replace_file(file, to_bytes()); }

Result<BakePlan> BakePlan::load(const FilePath& file) { return load_stored<BakePlan>(file); }

} // namespace wend
