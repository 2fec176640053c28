// What a game reads after each step.
#include "capi/call.hpp"
#include "world/c_support.hpp"

namespace wend::capi {

template <> struct Mirror<wend_agent_transform> {
    WEND_MIRROR(wend_agent_transform, AgentTransform) {
        WEND_FIELD(id);
        WEND_FIELD(position);
        WEND_FIELD(velocity);
        WEND_FIELD(facing);
        WEND_FIELD(state);
    }
};

template <> struct Mirror<wend_event> {
    WEND_MIRROR(wend_event, Event) {
        WEND_FIELD(agent);
        WEND_FIELD(other);
        WEND_FIELD(request);
        WEND_FIELD(link);
        WEND_FIELD(position);
        WEND_FIELD(time);
        WEND_FIELD(amount);
        WEND_FIELD(value);
        WEND_FIELD(kind);
        WEND_FIELD(obstacle);
    }
};

template <> inline constexpr std::int32_t last_of<EventKind> = WEND_EVENT_KIND_STOOD_UP;

namespace {

Result<> read_frame(const World& world, const Buffer<wend_agent_transform>& transforms,
                    const Buffer<wend_event>* events) {
    auto checked = check_place(transforms);
    checked = checked && events != nullptr ? check_place(*events) : checked;
    if (!checked) {
        return checked;
    }
    const auto transforms_fit = check_room(transforms, detail::count_agents(world));
    const auto events_fit = events != nullptr ? check_room(*events, world.events().size()) : Result<>{};
    if (!transforms_fit || !events_fit) {
        return transforms_fit ? events_fit : transforms_fit;
    }
    std::size_t index = 0;
    detail::each_transform(world, [&](const AgentTransform& transform) { put_item(transforms, index++, transform); });
    return events != nullptr ? put(*events, world.events()) : Result<>{};
}

} // namespace
} // namespace wend::capi

using namespace wend;
using namespace wend::capi;

wend_status wend_world_read_transforms(const wend_world* world, wend_agent_transform* items, size_t item_size,
                                       size_t capacity, size_t* count) {
    return call([&](const World& source) { return read_frame(source, {items, capacity, count, item_size}, nullptr); },
                world);
}

wend_status wend_world_events(const wend_world* world, wend_event* items, size_t item_size, size_t capacity,
                              size_t* count) {
    return answer(Buffer{items, capacity, count, item_size}, &World::events, world);
}

wend_status wend_world_post_event(wend_world* world, const wend_event* event) {
    return call(&World::post_event, world, event);
}

wend_status wend_world_read_frame(const wend_world* world, wend_frame* frame) {
    if (frame == nullptr) {
        return report(check_given(frame).error());
    }
    if (const auto sized = check_size("wend_frame", frame->size, first_size<wend_frame>, sizeof *frame); !sized) {
        return report(sized.error());
    }
    const Buffer transforms{frame->transforms, frame->transform_capacity, &frame->transform_count,
                            frame->transform_size};
    const Buffer events{frame->events, frame->event_capacity, &frame->event_count, frame->event_size};
    return call([&](const World& source) { return read_frame(source, transforms, &events); }, world);
}
