// Why there is no way.
#include "capi/call.hpp"
#include "capi/surface_mirrors.hpp"

namespace wend::capi {
namespace {

struct OwnedOptions {
    ExplainOptions options;
    std::optional<Triangles> level;

    const ExplainOptions& with_level() {
        options.level = level ? &*level : nullptr;
        return options;
    }
};

} // namespace

template <> struct Mirror<wend_explain_options> {
    WEND_MIRROR(wend_explain_options, OwnedOptions) {
        visit("filter", c.filter, native.options.filter);
        WEND_FIELD(level);
        visit("snap_distance", c.snap_distance, native.options.snap_distance);
        visit("height", c.height, native.options.height);
        visit("kind", c.kind, native.options.kind);
    }
};
template <> inline constexpr bool has_defaults<wend_explain_options> = true;

template <> struct Mirror<wend_barrier> {
    WEND_MIRROR(wend_barrier, Barrier) {
        WEND_FIELD(message);
        WEND_FIELD(position);
        WEND_FIELD(from);
        WEND_FIELD(to);
        WEND_FIELD(measure);
        WEND_FIELD(limit);
        WEND_FIELD(obstacle);
        WEND_FIELD(link);
        WEND_FIELD(reason);
        WEND_FIELD(area);
        WEND_FIELD(is_checked);
    }
};

} // namespace wend::capi

using namespace wend;
using namespace wend::capi;

wend_status wend_explain_options_init(wend_explain_options* options, size_t size) { return init(options, size); }

wend_status wend_explain_path(wend_world* world, double radius, wend_vec3 from, wend_vec3 to,
                              const wend_explain_options* options, wend_explanation** explanation) {
    const auto work = [&](World& home, Vec3 start, Vec3 goal, OwnedOptions& owned) {
        return explain_path(home, radius, start, goal, owned.with_level());
    };
    return answer(explanation, work, world, from, to, options);
}

wend_status wend_explain_point(wend_world* world, double radius, wend_vec3 point, const wend_explain_options* options,
                               wend_explanation** explanation) {
    const auto work = [&](World& home, Vec3 place, OwnedOptions& owned) {
        return explain_point(home, radius, place, owned.with_level());
    };
    return answer(explanation, work, world, point, options);
}

wend_status wend_explanation_barriers(const wend_explanation* explanation, wend_barrier* items, size_t item_size,
                                      size_t capacity, size_t* count) {
    return answer(Buffer{items, capacity, count, item_size}, &Explanation::barriers, explanation);
}

wend_status wend_explanation_mends(const wend_explanation* explanation, size_t barrier, wend_mend* items,
                                   size_t capacity, size_t* count) {
    const auto work = [&](const Explanation& found) -> Result<std::span<const Mend>> {
        if (barrier >= found.barriers.size()) {
            return Error{.message = detail::text("there is no barrier ", barrier, " among ", found.barriers.size())};
        }
        return std::span{found.barriers[barrier].mends};
    };
    return answer(Buffer{items, capacity, count}, work, explanation);
}
