// Bakes one region of a plan, unless its file is current.
#include "bake/partial_bake.hpp"
#include "base/digest.hpp"
#include "shards/gatherer.hpp"
#include "shards/region_file.hpp"
#include "surface/surface_file.hpp"

namespace wend {
namespace detail {
namespace {

// The tiles of a file, and the head that counts them.
struct RegionContents {
    RegionHead head;
    Vector<Vector<std::byte>> tiles;

    // Empty if it is absent or damaged. Another kind of file is an error, since it would be lost.
    static Result<std::optional<RegionContents>> read(const FilePath& name) {
        Vector<std::byte> room;
        const auto any = OpenFile::open(name);
        if (any && (*any)->read(0, 40, room) && room.size() == 40 && first_tag(room) != region_tag) {
            return Error{ErrorCode::file_access,
                         text(name_of(name), " is no region's file, and would be lost; name another")};
        }
        const auto file = RegionFile::open(name);
        std::optional<RegionContents> contents = file ? std::optional(RegionContents{file->head, {}}) : std::nullopt;
        for (Index tile = 0; contents && tile < count(file->tiles); ++tile) {
            if (const auto payload = file->read(tile, room)) {
                contents->tiles.emplace_back(payload->begin(), payload->end());
            } else {
                contents.reset();
            }
        }
        return contents;
    }

    [[nodiscard]] Result<> write(const FilePath& name) const {
        ChunkWriter out(latest_file_version);
        out.add(region_tag, head.to_payload());
        for (const Vector<std::byte>& tile : tiles) {
            out.add(tile_tag, tile);
        }
        return replace_file(name, out.finish());
    }
};

// Of the triangles within the reach as the bake sees them, with their parts numbered as they come.
void add_soup(const Soup& soup, const Box& reach, Digest& digest) {
    Vector<Index> numbers(soup.vertices.size(), none);
    Index parts = 0;
    for (Index triangle = 0; triangle < count(soup.triangles); ++triangle) {
        if (!soup.box_of(triangle).meets(reach)) {
            continue;
        }
        for (const Index vertex : soup.triangles[triangle]) {
            const auto [at, height] = soup.vertices[vertex];
            digest.add(std::uint64_t{static_cast<Index>(at.x)} << 32U | static_cast<Index>(at.y));
            digest.add(double{height});
        }
        const Index part = soup.part_of(triangle);
        if (numbers[part] == none) {
            numbers[part] = parts++;
            if (const auto plane = soup.undersides.empty() ? std::nullopt : soup.undersides[part]) {
                for (const double value : {plane->at.x, plane->at.y, plane->height, plane->rise.x, plane->rise.y}) {
                    digest.add(value);
                }
            }
        }
        const Index area = soup.areas.empty() ? 0 : soup.areas[triangle];
        digest.add(std::uint64_t{numbers[part]} << 32U | area << 16U | Index{soup.floor_rims[triangle]} << 8U |
                   static_cast<Index>(soup.facings[triangle]));
    }
}

class RegionBaker {
public:
    RegionBaker(const BakePlanData& plan, const BakeRegion& region, const MeshReader& read, const Scheduler& scheduler,
                BakeProgress& progress)
        : plan_(&plan), places_(plan.places_of(region)), reach_(reach_of_places(places_, plan.parameters)),
          gatherer_(plan, read, progress), view_(gatherer_.level()), job_{&view_, {}, scheduler, &progress} {}

    // Only sorting the triangles shows which shells depend on the floor beneath them, which is then gathered too.
    Result<> load() {
        Result<bool> has_grown = gatherer_.gather(std::array{reach_});
        for (bool is_sorted = false; has_grown.ok() && (*has_grown || !is_sorted); is_sorted = true) {
            if (Result<> sorted = sort(); !sorted) {
                return sorted;
            }
            const Vector<Box> shells = shells_beyond_reach();
            has_grown = shells.empty() ? Result<bool>(false) : gatherer_.gather(shells);
        }
        return has_grown.ok() ? Result<>() : has_grown.error();
    }

    [[nodiscard]] std::uint64_t input_digest() const {
        Digest digest;
        digest.raw(std::as_bytes(std::span(std::string_view(WEND_VERSION))));
        for (const RawLevel& side : sides_) {
            Parameters parameters = side.job.parameters;
            parameters.recipe.extent = places_; // The level's own bears on no tile.
            digest.raw(write_surface_settings(parameters, 0));
            for (const RawTiles& raw : side.floors) {
                add_soup(*raw.soup, reach_, digest);
            }
        }
        return digest.value();
    }

    Result<> bake(RegionContents& contents) {
        for (RawLevel& level : sides_) {
            const Parameters& parameters = level.job.parameters;
            const auto tiles_in = [&](const Box& box) {
                return level.usual().tiles_where(
                    [&](Index tile) { return box.holds(level.usual().tiling->tiles[tile]); });
            };
            const Vector<Index> around = tiles_in(places_.grown(link_rings(parameters)));
            const Result<> baked = bake_surroundings(level, around);
            RegionHead::Side& side = contents.head.sides.emplace_back();
            side.yield = SideYield::of(level.usual(), places_);
            warn_of_turned_pieces(level.usual(), places_, side.warnings);
            const auto tiles = baked ? finish_tiles(level, tiles_in(places_), around) : baked.error();
            if (!tiles) {
                return tiles.error();
            }
            side.tiles = count(*tiles);
            for (const auto& tile : *tiles) {
                side.has_floor = side.has_floor || !tile->layers.empty();
                contents.tiles.push_back(write_tile(tile, parameters));
            }
        }
        return {};
    }

private:
    Result<> sort() {
        sides_.clear();
        view_ = gatherer_.level();
        for (const Parameters& parameters : plan_->sides()) {
            job_.parameters = parameters;
            Result<RawLevel> sorted = RawLevel::sort(job_, places_to_read(places_, parameters));
            if (!sorted) {
                return sorted.error();
            }
            sides_.push_back(std::move(*sorted));
        }
        return {};
    }

    [[nodiscard]] Vector<Box> shells_beyond_reach() const {
        Vector<Box> boxes;
        for (const RawLevel& side : sides_) {
            for (const RawTiles& raw : side.floors) {
                const Soup& soup = *raw.soup;
                Vector<bool> is_near(soup.vertices.size());
                for (Index triangle = 0; !soup.shells.empty() && triangle < count(soup.triangles); ++triangle) {
                    is_near[soup.part_of(triangle)] =
                        is_near[soup.part_of(triangle)] || soup.box_of(triangle).meets(reach_);
                }
                for (const auto& [part, box] : soup.shells) {
                    if (is_near[part] && box.within(reach_) != box) {
                        boxes.push_back(box);
                    }
                }
            }
        }
        return boxes;
    }

    const BakePlanData* plan_;
    Box places_;
    Box reach_;
    Gatherer gatherer_;
    LevelView view_;
    BakeJob job_;
    Vector<RawLevel> sides_;
};

} // namespace
} // namespace detail

bool BakePlan::is_baked(std::size_t region, const FilePath& file) const {
    const auto found = detail::RegionContents::read(file);
    return found && *found && region < data_->regions.size() && (*found)->head.stamp == data_->stamp &&
           (*found)->head.region == detail::Point{data_->regions[region].column, data_->regions[region].row};
}

Result<RegionOutcome> BakePlan::bake_region(std::size_t region, const MeshReader& read, const FilePath& file,
                                            const Scheduler& scheduler, BakeProgress* progress) const {
    using namespace detail;
    const BakePlanData& plan = *data_;
    if (region >= plan.regions.size() || !read) {
        return Error{ErrorCode::invalid_argument, read ? text("there is no region ", region, "; the plan has ",
                                                              plan.regions.size(), ", counted from 0")
                                                       : "there is no function to read the meshes"};
    }
    auto old = RegionContents::read(file);
    if (!old) {
        return old.error();
    }
    const Point place{plan.regions[region].column, plan.regions[region].row};
    RegionContents contents = std::move(*old).value_or(RegionContents{});
    BakeProgress unwatched;
    progress = progress != nullptr ? progress : &unwatched;
    progress->tiles_done = progress->tiles_total = 0;
    RegionBaker baker(plan, plan.regions[region], read, scheduler, *progress);
    Result<> state = baker.load();
    const std::uint64_t digest = state ? baker.input_digest() : 0;
    const bool is_current =
        !contents.head.sides.empty() && contents.head.input_digest == digest && contents.head.region == place;
    if (state && !is_current) {
        contents = {{0, digest, place, {}}, {}};
        state = baker.bake(contents);
    }
    contents.head.stamp = plan.stamp;
    state = state ? contents.write(file) : state;
    if (!state) {
        return state.error();
    }
    return is_current ? RegionOutcome::kept : RegionOutcome::baked;
}

} // namespace wend
