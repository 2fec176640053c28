// The whole C++ interface.
#pragma once

#include <wend/agent.hpp>
#include <wend/bake.hpp>
#include <wend/navmesh.hpp>
#include <wend/random.hpp>
#include <wend/result.hpp>
#include <wend/scheduler.hpp>
#include <wend/surface.hpp>
#include <wend/types.hpp>
#include <wend/world.hpp>
