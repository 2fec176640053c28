// Fills a list of the caller's paths, on a mesh or on a grid.
#pragma once

#include "capi/call.hpp"

namespace wend::capi {

template <class C> struct Handles {
    C* const* handles;
    std::size_t count;
};

template <class C> auto take(Reader& reader, Handles<C> list) {
    detail::Vector<std::shared_ptr<typename Handle<C>::Native>> objects(
        reader.is_sound("paths", static_cast<const void*>(list.handles), list.count) ? list.count : 0);
    for (std::size_t i = 0; i < objects.size(); ++i) {
        objects[i] = reader.object(list.handles[i]);
    }
    return objects;
}

inline constexpr auto find_each = [](const auto& ground, const auto& ends, const auto& options,
                                     const Scheduler& scheduler, const auto& paths) -> Result<> {
    auto found = ground.find_paths(ends, options, scheduler);
    if (!found) {
        return found.error();
    }
    for (std::size_t i = 0; i < paths.size(); ++i) {
        *paths[i] = std::move((*found)[i]);
    }
    return {};
};

/// Moves what was found into the caller's path.
template <class Found> Result<> fill(Found& path, Result<Found> found) {
    if (!found) {
        return found.error();
    }
    path = std::move(*found);
    return {};
}

} // namespace wend::capi
