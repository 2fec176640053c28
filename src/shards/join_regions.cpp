// Joins the files of a plan's regions into that of a surface.
//
// A surface's tiles are sorted by column, so the files of one column of regions are open at a time.
#include "shards/bake_plan.hpp"
#include "shards/region_file.hpp"
#include "surface/surface_file.hpp"

#include <wend/file_path.hpp>

namespace wend {
namespace detail {
namespace {

struct ListedRegion {
    const FilePath* file = nullptr;
    Vector<RegionHead::Side> sides;
};

// In the plan's order.
Result<Vector<ListedRegion>> list_regions(const BakePlanData& plan, std::span<const FilePath> files) {
    Vector<ListedRegion> listed(plan.regions.size());
    const auto refusal = [](const auto&... words) { return Error{ErrorCode::invalid_argument, text(words...)}; };
    for (const FilePath& name : files) {
        auto file = RegionFile::open(name);
        if (!file) {
            return file.error();
        }
        const auto place_of = [](const BakeRegion& region) { return Point{region.column, region.row}; };
        const auto found =
            std::partition_point(plan.regions.begin(), plan.regions.end(),
                                 [&](const BakeRegion& region) { return place_of(region) < file->head.region; });
        if (found == plan.regions.end() || place_of(*found) != file->head.region) {
            return refusal(name_of(name), " is of a region that this plan doesn't have; leave it out");
        }
        const auto number = static_cast<std::size_t>(found - plan.regions.begin());
        if (file->head.stamp != plan.stamp || file->head.sides.size() != plan.sides().size()) {
            return refusal(name_of(name), " was baked for another plan, or by another version of Wend; bake ",
                           name_of_region(plan, number), " again");
        }
        listed[number] = {&name, std::move(file->head.sides)};
    }
    const auto is_missing = [](const ListedRegion& region) { return region.file == nullptr; };
    if (const auto first = std::find_if(listed.begin(), listed.end(), is_missing); first != listed.end()) {
        const auto others = std::count_if(first + 1, listed.end(), is_missing);
        return refusal("there is no file for ", name_of_region(plan, static_cast<std::size_t>(first - listed.begin())),
                       others > 0 ? text(", nor for ", others, " more") : "");
    }
    return listed;
}

RegionHead::Side sum_of_side(std::span<const ListedRegion> regions, std::size_t side) {
    RegionHead::Side sum;
    for (const ListedRegion& region : regions) {
        const RegionHead::Side& own = region.sides[side];
        sum.yield = {sum.yield.floor_area + own.yield.floor_area, sum.yield.turned_area + own.yield.turned_area};
        sum.has_floor = sum.has_floor || own.has_floor;
        sum.tiles += own.tiles;
        sum.warnings.insert(sum.warnings.end(), own.warnings.begin(), own.warnings.end());
    }
    return sum;
}

// Gives the bytes of the surface's file in pieces: each time, one column of tiles from one region.
class TileMerger {
public:
    TileMerger(const BakePlanData& plan, std::span<const ListedRegion> regions, Index side, Index tiles)
        : plan_(&plan), regions_(regions), side_(side) {
        out_.add(surface_tag, write_surface_settings(plan.sides()[side], tiles));
    }

    Result<std::span<const std::byte>> next() {
        for (piece_.clear(); piece_.empty() && !is_finished_;) {
            const bool is_column_done = turn_ == open_.size() * static_cast<std::size_t>(plan_->region_tiles);
            is_finished_ = is_column_done && next_region_ == regions_.size();
            if (const Result<> state = is_column_done ? open_next_column() : copy_tiles(); !state) {
                return state.error();
            }
            piece_ = is_finished_ ? out_.finish() : out_.take();
        }
        return std::span<const std::byte>(piece_);
    }

private:
    struct OpenRegion {
        RegionFile file;
        std::int32_t first_column = 0;
        Index next = 0;
        Index end = 0;
    };

    Result<> open_next_column() {
        open_.clear();
        turn_ = 0;
        for (const std::size_t first = next_region_;
             next_region_ < regions_.size() && plan_->regions[next_region_].column == plan_->regions[first].column;
             ++next_region_) {
            auto file = RegionFile::open(*regions_[next_region_].file);
            if (!file || file->head.stamp != plan_->stamp) {
                return file ? Error{ErrorCode::invalid_file, text(file->file->name(), " changed during the join")}
                            : file.error();
            }
            const Index start = side_ > 0 ? file->head.sides.front().tiles : 0;
            const Index end = start + file->head.sides[side_].tiles;
            open_.push_back({std::move(*file), plan_->places_of(plan_->regions[next_region_]).min.x, start, end});
        }
        return {};
    }

    Result<> copy_tiles() {
        OpenRegion& region = open_[turn_ % open_.size()];
        const std::int32_t column = region.first_column + static_cast<std::int32_t>(turn_++ / open_.size());
        for (; region.next < region.end; ++region.next) {
            const auto payload = region.file.read(region.next, room_);
            if (!payload) {
                return payload.error();
            }
            if (ByteReader in(*payload); read_tile_place(in, plan_->parameters).x != column) {
                break;
            }
            out_.add(tile_tag, *payload);
        }
        return {};
    }

    const BakePlanData* plan_;
    std::span<const ListedRegion> regions_;
    Index side_;
    ChunkWriter out_{latest_file_version};
    Vector<OpenRegion> open_;
    std::size_t next_region_ = 0;
    std::size_t turn_ = 0; ///< Each open region has one for each of its columns of tiles.
    Vector<std::byte> room_;
    Vector<std::byte> piece_;
    bool is_finished_ = false;
};

} // namespace
} // namespace detail

Result<std::vector<Warning>> BakePlan::join(std::span<const FilePath> regions, const FilePath& file) const {
    using namespace detail;
    const BakePlanData& plan = *data_;
    const auto listed = list_regions(plan, regions);
    if (!listed) {
        return listed.error();
    }
    const Vector<Parameters> sides = plan.sides();
    const SideYield first = sum_of_side(*listed, 0).yield;
    const bool is_flipped = sides.size() > 1 && doubts_front(plan.survey, first) &&
                            prefers_back(plan.survey, first, sum_of_side(*listed, 1).yield);
    const Index side = is_flipped ? 1 : 0;
    const RegionHead::Side all = sum_of_side(*listed, side);
    if (!all.has_floor) {
        return no_floor(plan.survey, plan.parameters);
    }
    std::vector<Warning> warnings(all.warnings.begin(), all.warnings.end());
    if (plan.is_side_automatic && sides[side].recipe.faces == Faces::back) {
        warnings.insert(warnings.begin(), inside_out_warning());
    }
    TileMerger merger(plan, *listed, side, all.tiles);
    const Result<> written = replace_file(file, plan.stamp, [&merger] { return merger.next(); });
    return written ? Result<std::vector<Warning>>(std::move(warnings)) : written.error();
}

} // namespace wend
