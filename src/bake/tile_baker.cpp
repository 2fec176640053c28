#include "bake/tile_baker.hpp"

#include "bake/gaps.hpp"
#include "bake/headroom.hpp"

namespace wend::detail {

void TileBaker::load(const Soup& soup, std::span<const Index> triangles, const Box& tile, const Rules& rules) {
    ground_.rules = rules;
    has_ground_ = ground_.triangles.load(soup, triangles, tile, rules);
    has_areas_ = !soup.areas.empty();
    if (has_ground_) {
        ground_.hits.rasterise(ground_.triangles);
        between_rims_ = find_opposed_rims(ground_);
    }
}

Vector<Layer> TileBaker::bake(const Rules& rules, double least_area) {
    Vector<Layer> layers;
    ground_.rules = rules;
    if (!has_ground_) {
        return layers;
    }
    ground_.floors.find(ground_.hits, ground_.triangles, rules);
    fill_gaps(ground_, between_rims_);
    ground_.ranges.find(ground_.floors, ground_.window(), rules);
    bridge_steep_faces(ground_);
    ground_.floors.connect(ground_.triangles, rules);
    break_obstructed_connections(ground_);
    builder_.start_tile(ground_, has_areas_);
    divide(least_area, layers);
    return layers;
}

float TileBaker::headroom(float enough) const { return has_ground_ ? least_headroom(ground_, enough) : enough; }

// Halves the box of any piece that lies above itself, until none does.
void TileBaker::divide(double least_area, Vector<Layer>& layers) {
    struct Task {
        Box box;
        Vector<Pieces::Run> runs;
    };
    Vector<Task> tasks{{ground_.window().tile, {}}};
    list_runs(ground_, tasks.back().runs);
    while (!tasks.empty()) {
        const Task task = std::move(tasks.back());
        tasks.pop_back();
        pieces_.find(ground_, task.box, task.runs);
        builder_.start_box(task.box);
        Vector<Pieces::Run> stacked;
        for (Index piece = 0; piece < pieces_.size(); ++piece) {
            const auto runs = pieces_.runs_of(piece);
            if (pieces_.lies_above_itself(piece)) {
                stacked.insert(stacked.end(), runs.begin(), runs.end());
            } else if (std::optional<Layer> layer = builder_.build(runs, least_area)) {
                layers.push_back(std::move(*layer));
            }
        }
        // Floor that winds above itself within one cell has no room to stand.
        if (!stacked.empty() && task.box.size() != Point{1, 1}) {
            for (const Box& half : task.box.halves()) {
                tasks.push_back({half, stacked});
            }
        }
    }
}

} // namespace wend::detail
