// The objects behind handles. A handle is a serial number, so that a stale one can be told without touching memory.
#pragma once

#include "base/memory.hpp"

#include <wend/wend.h>
#include <wend/wend.hpp>

#include <memory>
#include <string_view>

namespace wend::capi {

/// Has `Native`, and a `name` for messages, if C is the type of a handle.
template <class C> struct Handle {};
template <class C>
concept IsHandle = requires { typename Handle<C>::Native; };

#define WEND_HANDLE(C, Type)                                                                                           \
    template <> struct Handle<C> {                                                                                     \
        using Native = Type;                                                                                           \
        static constexpr std::string_view name = #C;                                                                   \
    }
WEND_HANDLE(wend_scheduler, Scheduler);
WEND_HANDLE(wend_progress, BakeProgress);
WEND_HANDLE(wend_filter, Filter);
WEND_HANDLE(wend_surface, Surface);
WEND_HANDLE(wend_surface_file, SurfaceFile);
WEND_HANDLE(wend_mesh, NavMesh);
WEND_HANDLE(wend_cost_field, CostField);
WEND_HANDLE(wend_path, Path);
WEND_HANDLE(wend_grid, Grid);
WEND_HANDLE(wend_grid_path, GridPath);
WEND_HANDLE(wend_flow_field, FlowField);
WEND_HANDLE(wend_world, World);
WEND_HANDLE(wend_explanation, Explanation);
WEND_HANDLE(wend_debug_geometry, DebugGeometry);
#undef WEND_HANDLE

enum class Access : std::uint8_t { read, write };

void* new_handle(std::shared_ptr<void> object, std::string_view kind, Access access);
/// What it gives keeps the object alive, even if another thread releases the handle meanwhile.
Result<std::shared_ptr<void>> object_of(const void* handle, std::string_view kind, Access access);

} // namespace wend::capi
