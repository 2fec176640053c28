#pragma once

#include "Logic/level.hpp"

class AActor;
class UWorld;

namespace WendCollision {

/** Adds the collision that blocks pawns and can affect navigation, but not that of pawns, agents, obstacles or
 * platforms. */
void Collect(UWorld* World, wend_unreal::Level& Out);
void CollectActor(const AActor& Actor, wend_unreal::Level& Out);

} // namespace WendCollision
