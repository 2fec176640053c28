// Each section measures one kind of work and prints a table.
#pragma once

#include "levels.hpp"

namespace wend::bench {

struct Setup {
    Level town{};
    int rounds = 0;
};

void bench_bake(const Setup& setup);
void bench_bake_fine(const Setup& setup);
void bench_bake_levels(const Setup& setup);
void bench_heights(const Setup& setup);
void bench_threads(const Setup& setup);
void bench_paths(const Setup& setup);
void bench_queries(const Setup& setup);
void bench_sight(const Setup& setup);
void bench_any_angle(const Setup& setup);
void bench_carving(const Setup& setup);
void bench_far_paths(const Setup& setup);
void bench_planning(const Setup& setup);
void bench_crowd(const Setup& setup);
void bench_crowd_scale(const Setup& setup);
void bench_armies(const Setup& setup);
void bench_memory(const Setup& setup);
void bench_enemies(const Setup& setup);
void bench_areas(const Setup& setup);
void bench_costs(const Setup& setup);
void bench_streaming(const Setup& setup);
void bench_platforms(const Setup& setup);
void bench_grid_paths(const Setup& setup);
void bench_grid_upkeep(const Setup& setup);
void bench_large_levels(const Setup& setup);
void bench_growth(const Setup& setup);
void bench_soak(const Setup& setup);

} // namespace wend::bench
