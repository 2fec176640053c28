// A player who travels far, with the tiles round them read from a file.
#include "race.hpp"
#include "sections.hpp"
#include "table.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace wend::bench {

void bench_streaming(const Setup& /*setup*/) {
    constexpr int kilometres = 30;
    constexpr int strides = 100;
    const std::filesystem::path name = std::filesystem::temp_directory_path() / "wend-streaming-bench.wend";
    must(value_of(surface_from_floor({{{{0, 0}, {1000.0 * kilometres, 0}, {1000.0 * kilometres, 100}, {0, 100}}}}))
             .save(name));
    const SurfaceFile file = value_of(SurfaceFile::open(name));
    World world{value_of(file.part({}))};
    const NavMesh mesh = value_of(world.mesh(0.5));
    print_heading("Streaming and a step, every 10 m", "µs", {});
    for (int kilometre = 0; kilometre < kilometres; ++kilometre) {
        std::size_t most_bytes = 0;
        double seconds = 0;
        for (int stride = 0; stride < strides; ++stride) {
            const Vec3 player{1000.0 * (kilometre + (1.0 * stride / strides)), 0, 50};
            const auto advance = [&] {
                value_of(stream_tiles(world, file, {&player, 1}, 70, 0));
                must(world.step(step_seconds));
            };
            seconds += race({advance}, 1)[0];
            most_bytes = std::max(most_bytes, world.memory_use().total);
        }
        if (kilometre % 14 == 1) {
            print_row(fmt::format("kilometre {}", kilometre + 1), 1e6 * seconds / strides,
                      fmt::format("{} tiles, at most {} kB", world.surface().info().tiles, most_bytes / 1000));
        }
    }
    std::filesystem::remove(name);
}

} // namespace wend::bench
