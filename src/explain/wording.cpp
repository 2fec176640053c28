#include "explain/wording.hpp"

#include <array>
#include <cstdio>

namespace wend::detail {
namespace {

// The double that a reader makes of the decimal number.
double multiple_of(double precision, double times) {
    return precision < 1 ? times / std::floor(1 / precision + 0.5) + 0.0 : times * precision + 0.0;
}

// Unlike `text`, it keeps all the digits that a far coordinate has.
std::string decimal(double value, double precision) {
    const double round = multiple_of(precision, std::floor(value / precision + 0.5));
    const double size = std::abs(round);
    double scale = 1;
    int places = 0;
    for (; places < 15 && std::floor(size * scale + 0.5) / scale != size; ++places) {
        scale *= 10;
    }
    // A whole number is the same in every locale. std::to_chars would link 100 kB of tables.
    std::array<char, 400> digits{};
    (void)std::snprintf(digits.data(), digits.size(), "%0*.0f", places + 1, std::floor(size * scale + 0.5));
    const std::string_view all = digits.data();
    const std::size_t point = all.size() - static_cast<std::size_t>(places);
    return text(round < 0 ? "-" : "", all.substr(0, point), places > 0 ? "." : "", all.substr(point));
}

class Sentence {
public:
    Sentence(const Describer& describer, const Barrier& barrier) : describer_(&describer), barrier_(&barrier) {}

    [[nodiscard]] std::string on_way() const {
        const Parameters& parameters = *describer_->parameters;
        switch (barrier_->reason) {
        case Reason::narrow:
            return text("the opening at ", place(), " is ", measure(), " wide; radius ", length(describer_->radius),
                        " needs ", barrier_->measure < barrier_->limit ? "" : "up to a cell more than ",
                        length(barrier_->limit));
        case Reason::step:
            return text(parameters.up_of(barrier_->to) < parameters.up_of(barrier_->from) - parameters.climb
                            ? "the step down at "
                            : "the step at ",
                        place(), " is ", measure(), " high; climb is ", length(barrier_->limit));
        case Reason::slope:
            return text("the ground at ", place(), slope());
        case Reason::headroom:
            return text("the way at ", place(), " is ", measure(), " high; height is ", length(barrier_->limit));
        case Reason::gap:
            return text("the gap at ", place(), " is ", measure(), " wide", rise(),
                        barrier_->limit > 0 ? "; jump distance is " + length(barrier_->limit) : "");
        case Reason::obstacle:
            return text("the obstacle", name(), " at ", place(), " blocks the way");
        case Reason::area:
            return text(area(), ", which is excluded, lies across the way at ", place());
        case Reason::link:
            return link();
        case Reason::platform:
            return text("the platform at ", place(),
                        barrier_->measure > 0 ? " is moving, and has no stops"
                                              : " rests against no floor that leads on");
        default:
            return text("a wall stands at ", place(), ", ", measure(), " thick");
        }
    }

    [[nodiscard]] std::string at_point() const {
        switch (barrier_->reason) {
        case Reason::narrow:
            return text(" is ", measure(), " from the floor's edge at ", place(), "; the radius is ",
                        length(barrier_->limit));
        case Reason::slope:
            return " is on ground that" + slope();
        case Reason::headroom:
            return text(" has ", measure(), " of headroom; height is ", length(barrier_->limit));
        case Reason::obstacle:
            return text(" is in or beside the obstacle", name(), " at ", place());
        case Reason::area:
            return text(" is in ", area(), ", which is excluded");
        case Reason::speck:
            return text(" is on a piece of floor with less than the least area, ", barrier_->limit);
        case Reason::wall:
            return barrier_->mends.empty() ? " is inside a wall, or something else that is solid"
                                           : " is on the back of a face";
        default:
            return barrier_->measure < infinity
                       ? text(" has no floor; the nearest is ", measure(), " away, at ", place())
                       : " has no floor, and the level has none";
        }
    }

private:
    [[nodiscard]] std::string length(double value) const {
        return decimal(value, precision_of(*describer_->parameters));
    }
    // It never rounds to the limit that it breaks.
    [[nodiscard]] std::string measure() const {
        const std::string rough = length(barrier_->measure);
        return rough != length(barrier_->limit)
                   ? rough
                   : decimal(barrier_->measure, precision_of(*describer_->parameters) / 10);
    }
    [[nodiscard]] std::string place() const {
        return text("(", coordinates_of(barrier_->position, *describer_->parameters, ", "), ")");
    }
    [[nodiscard]] std::string slope() const {
        return text(" slopes at ", decimal(barrier_->measure, 0.1), " degrees; slope is ", barrier_->limit);
    }
    [[nodiscard]] std::string name() const {
        const std::string given = describer_->options->name_of ? describer_->options->name_of(*barrier_) : "";
        return given.empty() ? given : text(" \"", given, "\"");
    }
    [[nodiscard]] std::string area() const {
        return name().empty() ? text("area ", barrier_->area) : "the area" + name();
    }
    [[nodiscard]] std::string rise() const {
        const Parameters& parameters = *describer_->parameters;
        const double up = parameters.up_of(barrier_->to) - parameters.up_of(barrier_->from);
        return std::abs(up) > parameters.climb
                   ? text(", and its far side is ", length(std::abs(up)),
                          up > 0 ? " higher; climb is " + length(parameters.climb) : " lower")
                   : "";
    }
    [[nodiscard]] std::string link() const {
        const std::string setting = barrier_->mends.empty() ? "" : barrier_->mends.front().setting;
        const std::string subject = text("the link", name(), " at ", place());
        if (setting == "max_radius") {
            return text(subject, " takes a radius of up to ", measure(), "; that of the mesh is ",
                        length(barrier_->limit));
        }
        if (setting == "two_way" || setting == "enabled") {
            return subject + (setting == "enabled" ? " is switched off" : " is one-way, and leads the other way");
        }
        return text("the end of ", subject, " has no floor for radius ", length(describer_->radius), " near enough");
    }

    const Describer* describer_;
    const Barrier* barrier_;
};

double limit_of(const Barrier& barrier, const Parameters& parameters, double needed_room) {
    switch (barrier.reason) {
    case Reason::narrow:
        return needed_room;
    case Reason::step:
        return parameters.climb;
    case Reason::slope:
        return parameters.slope;
    case Reason::headroom:
        return parameters.height;
    case Reason::gap:
        return parameters.recipe.jump_distance;
    case Reason::speck:
        return parameters.recipe.min_island_area;
    default:
        return barrier.limit;
    }
}

} // namespace

double precision_of(const Parameters& parameters) {
    const double coarsest = std::min(parameters.cell / 4, parameters.height / 50);
    double precision = 1;
    while (precision > coarsest) {
        precision /= 10;
    }
    while (precision * 10 <= coarsest) {
        precision *= 10;
    }
    return precision;
}

double rounded_up(double value, double precision) {
    return multiple_of(precision, std::ceil(value / precision - 1e-6));
}
double rounded_down(double value, double precision) {
    return multiple_of(precision, std::floor(value / precision + 1e-6));
}

std::string coordinates_of(const Vec3& point, const Parameters& parameters, std::string_view separator) {
    const double precision = precision_of(parameters);
    return text(decimal(point.x, precision), separator, decimal(point.y, precision), separator,
                decimal(point.z, precision));
}

Mend radius_mend(double radius, const Parameters& parameters) {
    return {"radius", text(rounded_down(radius, precision_of(parameters)))};
}

void Describer::describe_on_way(Barrier& barrier) const {
    barrier.limit = limit_of(barrier, *parameters, 2 * radius);
    const bool is_narrow_too = barrier.reason != Reason::narrow && barrier.reason != Reason::link &&
                               !barrier.mends.empty() && barrier.mends.back().setting == "radius";
    barrier.message = Sentence(*this, barrier).on_way() + (is_narrow_too ? ", and it is too narrow as well" : "");
}

void Describer::describe_at_point(Barrier& barrier, std::string_view subject, const Vec3& point) const {
    barrier.limit = limit_of(barrier, *parameters, radius);
    barrier.message =
        text(subject, " (", coordinates_of(point, *parameters, ", "), ")", Sentence(*this, barrier).at_point());
}

} // namespace wend::detail
