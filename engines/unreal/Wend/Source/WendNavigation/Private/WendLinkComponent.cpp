#include "WendLinkComponent.h"

#include "Logic/navigator.hpp"
#include "WendBridge.h"
#include "WendSubsystem.h"

void UWendLinkComponent::BeginPlay() {
    if (UWendSubsystem* Subsystem = UWendSubsystem::Get(this)) {
        LinkID = Subsystem->Navigator->new_id();
        Subsystem->Links.Add(this);
        BeforeStep(*Subsystem);
    }
    Super::BeginPlay();
}

void UWendLinkComponent::EndPlay(const EEndPlayReason::Type EndPlayReason) {
    if (UWendSubsystem* Subsystem = UWendSubsystem::Get(this)) {
        Subsystem->Navigator->scenery().remove_link(LinkID);
        Subsystem->Links.Remove(this);
    }
    Super::EndPlay(EndPlayReason);
}

void UWendLinkComponent::BeforeStep(UWendSubsystem& Subsystem) const {
    wend_unreal::Scenery& Scenery = Subsystem.Navigator->scenery();
    if (!bEnabled) {
        Scenery.remove_link(LinkID);
        return;
    }
    const wend_unreal::Frame Frame = WendBridge::ToWend(GetComponentTransform());
    const wend_unreal::Vec3 From = Frame.point(WendBridge::ToWend(StartPoint));
    const wend_unreal::Vec3 To = Frame.point(WendBridge::ToWend(EndPoint));
    Scenery.set_link(LinkID, {From, To, Width, Cost, bBothWays, bOneAtATime, Area}, WendBridge::ReportFor(this));
}
