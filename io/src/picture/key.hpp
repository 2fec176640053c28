// A picture's colours and signs, and the key that explains them.
#pragma once

#include "picture/canvas.hpp"

namespace wend::io {

/// An entry in the key.
struct Swatch {
    using Sign = std::function<void(Canvas&, Vec2 left, Vec2 right)>;

    Sign sign{};
    std::string meaning{};
    double width = 20;
};

Swatch ground_swatch(Colour colour, std::string meaning, bool is_hatched = false);

/// Dear ground is dark, cheap ground pale, and excluded ground red and hatched.
class AreaColours {
public:
    AreaColours() = default;
    AreaColours(const std::vector<AreaKind>& kinds, AreaSet present);

    /// `plain` is what the ground would look like without an area.
    [[nodiscard]] Colour of(Area area, Colour plain) const { return tinted_[area] ? colours_[area] : plain; }
    [[nodiscard]] bool is_hatched(Area area) const { return hatched_[area]; }
    /// Of those that are present.
    [[nodiscard]] const std::vector<Swatch>& key() const { return key_; }

private:
    std::array<Colour, 256> colours_{};
    AreaSet tinted_;
    AreaSet hatched_;
    std::vector<Swatch> key_;
};

void draw_moment(Canvas& canvas, DrawnMoment::Kind kind, Vec2 at, double size, Colour colour);
bool is_shown(DrawnMoment::Kind kind, const Picture& picture);

/// Adds the signs that the picture has.
std::vector<Swatch> with_signs(std::vector<Swatch> key, const Picture& picture);
/// One line under the caption.
void draw_key(Canvas& canvas, std::span<const Swatch> swatches, double margin, Lettering lettering);

} // namespace wend::io
