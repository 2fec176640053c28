#include "picture/relief.hpp"

#include "picture/level_layer.hpp"

namespace wend::io {
namespace {

/// The mesh as the camera sees it over the level.
class MeshLayer {
public:
    MeshLayer(const Stage& stage, DepthBuffer& depth)
        : stage_(&stage), polygons_(depth.nearness.width, depth.nearness.height, nothing) {
        // The mesh may run a riser below the treads of stairs, and must still show.
        const auto bias =
            static_cast<float>((0.75 * stage.surface.climb + stage.surface.cell / 2) / depth.camera.toward.z);
        for (std::size_t i = 0; i < stage.ground.size(); ++i) {
            depth.draw(stage.ground[i], bias, [&](int x, int y) { polygons_.at(x, y) = stage.owners[i]; });
        }
    }

    /// `material` with the mesh painted over it.
    [[nodiscard]] Colour over(Colour material, int x, int y) const {
        const std::uint32_t polygon = polygons_.at(x, y);
        if (polygon == nothing) {
            return material;
        }
        const Colour fill = stage_->island_colours[stage_->polygons.polygons[polygon].island];
        if (touches(x, y, 2, [](std::uint32_t other) { return other == nothing; })) {
            return mix(fill, palette::edge_of(fill), 0.85F);
        }
        const bool seam = touches(x, y, 1, [&](std::uint32_t other) { return other != polygon; });
        return seam ? mix(fill, palette::edge_of(fill), 0.4F) : fill;
    }

private:
    template <class Test> [[nodiscard]] bool touches(int x, int y, int reach, Test test) const {
        return test(polygons_.near(x - reach, y)) || test(polygons_.near(x + reach, y)) ||
               test(polygons_.near(x, y - reach)) || test(polygons_.near(x, y + reach));
    }

    const Stage* stage_;
    Samples<std::uint32_t> polygons_;
};

std::uint32_t packed(Colour colour) {
    const auto channel = [](float value) {
        return static_cast<std::uint32_t>(std::lround(std::clamp(value, 0.0F, 1.0F) * 255));
    };
    return 0xFF000000U | channel(colour.red) << 16U | channel(colour.green) << 8U | channel(colour.blue);
}

} // namespace

Relief render_relief(const Stage& stage, const Camera& camera, double bearing, int width, int height) {
    // Samples along a pixel's side: fewer in a large picture, to bound the memory.
    const int side = width <= 2000 ? 3 : 2;
    const LevelLayer level{stage, camera.magnified(side), bearing, width * side, height * side};
    Relief relief{.pixels = {width, height, 0}, .depth = level.depth()};
    const MeshLayer mesh{stage, relief.depth};
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column) {
            Colour sum{};
            for (int y = row * side; y < (row + 1) * side; ++y) {
                for (int x = column * side; x < (column + 1) * side; ++x) {
                    sum = sum + mesh.over(level.material(x, y), x, y) * level.light(x, y);
                }
            }
            relief.pixels.at(column, row) = packed(sum * (1.0F / static_cast<float>(side * side)));
        }
    }
    return relief;
}

} // namespace wend::io
