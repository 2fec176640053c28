#include "WendPatrolComponent.h"

#include "GameFramework/Actor.h"
#include "Logic/navigator.hpp"
#include "WendAgentComponent.h"
#include "WendBridge.h"

void UWendPatrolComponent::RestartPatrol() {
    wend_unreal::Walker* Walker = UWendAgentComponent::NeededWalkerOf(*this);
    if (!Walker) {
        return;
    }
    wend_unreal::Patrol Patrol{{}, WaitTime, static_cast<wend_patrol_mode>(Mode)};
    std::vector<int32> Indices;
    for (int32 Index = 0; Index < Points.Num(); ++Index) {
        if (IsValid(Points[Index])) {
            Patrol.points.push_back(WendBridge::ToWend(Points[Index]->GetActorLocation()));
            Indices.push_back(Index);
        }
    }
    Patrol.on_point = [Self = TWeakObjectPtr<UWendPatrolComponent>(this), Indices](size_t Point, bool bIsReached) {
        if (Self.IsValid()) {
            (bIsReached ? Self->OnPointReached : Self->OnPointSkipped).Broadcast(Indices[Point]);
        }
    };
    Walker->behaviours.set_patrol(std::move(Patrol));
    Walker->behaviours.pause_patrol(false);
}

void UWendPatrolComponent::SetPatrolPaused(bool bPaused) {
    if (wend_unreal::Walker* Walker = UWendAgentComponent::WalkerOf(GetOwner())) {
        Walker->behaviours.pause_patrol(bPaused);
    }
}

void UWendPatrolComponent::StopPatrol() {
    if (wend_unreal::Walker* Walker = UWendAgentComponent::WalkerOf(GetOwner())) {
        Walker->behaviours.set_patrol(std::nullopt);
    }
}

void UWendPatrolComponent::BeginPlay() {
    RestartPatrol();
    Super::BeginPlay();
}

void UWendPatrolComponent::EndPlay(const EEndPlayReason::Type EndPlayReason) {
    StopPatrol();
    Super::EndPlay(EndPlayReason);
}
