// Points, heights and layers as bytes; docs/file-format.md describes them.
#pragma once

#include "base/bytes.hpp"
#include "geometry/box.hpp"
#include "surface/layer.hpp"

namespace wend::detail {

/// Each point is stored as its step from the one before.
class PointWriter {
public:
    PointWriter(ByteWriter& out, Point start) : out_(&out), last_(start) {}
    void operator()(Point point) {
        out_->signed_varint(point.x - last_.x);
        out_->signed_varint(point.y - last_.y);
        last_ = point;
    }

private:
    ByteWriter* out_;
    Point last_;
};

class PointReader {
public:
    PointReader(ByteReader& in, Point start) : in_(&in), last_(start) {}
    Point operator()(const Box& bounds) {
        last_.x += static_cast<std::int32_t>(in_->signed_varint(bounds.min.x - last_.x, bounds.max.x - last_.x));
        last_.y += static_cast<std::int32_t>(in_->signed_varint(bounds.min.y - last_.y, bounds.max.y - last_.y));
        return last_;
    }

private:
    ByteReader* in_;
    Point last_;
};

inline float read_height(ByteReader& in) {
    const float height = in.f32();
    return in.require(std::abs(height) <= 1e16F) ? height : 0;
}

/// Coordinates are stored relative to `tile`.
void write_layer(ByteWriter& out, const Layer& layer, const Box& tile);

/// The layer is safe to use if `in` is still ok.
Layer read_layer(ByteReader& in, const Box& tile);

/// Those of the layers' terrains, which the two above leave out.
bool has_own_costs(std::span<const Layer> layers);
void write_own_costs(ByteWriter& out, std::span<const Layer> layers);
void read_own_costs(ByteReader& in, std::span<Layer> layers);

} // namespace wend::detail
