#include "WendGroupComponent.h"

#include "GameFramework/Actor.h"
#include "Logic/navigator.hpp"
#include "WendAgentComponent.h"
#include "WendBridge.h"
#include "WendSubsystem.h"

void UWendGroupComponent::MoveToLocation(FVector Destination, FVector Facing) {
    UWendSubsystem* Subsystem = UWendSubsystem::Get(this);
    if (!Subsystem) {
        return;
    }
    GroupID = GroupID != 0 ? GroupID : Subsystem->Navigator->new_id();
    wend_unreal::March March;
    for (const TObjectPtr<AActor>& Member : Members) {
        auto* Agent = IsValid(Member) ? Member->FindComponentByClass<UWendAgentComponent>() : nullptr;
        if (!Agent) {
            continue;
        }
        Agent->Enlist();
        if (std::find(March.members.begin(), March.members.end(), Agent->WalkerID) == March.members.end()) {
            March.members.push_back(Agent->WalkerID);
        }
    }
    March.settings.formation = static_cast<wend_formation>(Formation);
    March.settings.spacing = Spacing < 0 ? WEND_UNSET : Spacing;
    March.settings.columns = static_cast<uint32>(std::max(Columns, 0));
    March.settings.keeps_pace = wend_unreal::flag(bKeepPace);
    March.destination = WendBridge::ToWend(Destination);
    March.facing = WendBridge::ToWend(Facing);
    March.done = [Self = TWeakObjectPtr<UWendGroupComponent>(this)](wend_unreal::MoveResult Result) {
        if (Self.IsValid()) {
            Self->OnMoveCompleted.Broadcast(WendBridge::ToEngine(Result));
        }
    };
    Subsystem->Navigator->marches().start(GroupID, std::move(March));
}

void UWendGroupComponent::StopMovement() {
    if (UWendSubsystem* Subsystem = UWendSubsystem::Get(this)) {
        Subsystem->Navigator->marches().abort(GroupID);
    }
}

bool UWendGroupComponent::IsMoveActive() const {
    const UWendSubsystem* Subsystem = UWendSubsystem::Get(this);
    return Subsystem && Subsystem->Navigator->marches().is_marching(GroupID);
}

void UWendGroupComponent::EndPlay(const EEndPlayReason::Type EndPlayReason) {
    StopMovement();
    if (UWendSubsystem* Subsystem = UWendSubsystem::Get(this); Subsystem && GroupID != 0) {
        Subsystem->Navigator->mailbox().deliver_for(GroupID);
    }
    Super::EndPlay(EndPlayReason);
}
