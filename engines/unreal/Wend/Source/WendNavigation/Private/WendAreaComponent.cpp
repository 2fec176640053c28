#include "WendAreaComponent.h"

#include "Logic/navigator.hpp"
#include "WendBridge.h"
#include "WendSubsystem.h"

void UWendAreaComponent::BeginPlay() {
    if (UWendSubsystem* Subsystem = UWendSubsystem::Get(this)) {
        VolumeID = Subsystem->Navigator->new_id();
        Subsystem->Areas.Add(this);
        BeforeStep(*Subsystem);
    }
    Super::BeginPlay();
}

void UWendAreaComponent::EndPlay(const EEndPlayReason::Type EndPlayReason) {
    if (UWendSubsystem* Subsystem = UWendSubsystem::Get(this)) {
        Subsystem->Navigator->scenery().remove_volume(VolumeID);
        Subsystem->Areas.Remove(this);
    }
    Super::EndPlay(EndPlayReason);
}

void UWendAreaComponent::BeforeStep(UWendSubsystem& Subsystem) const {
    wend_unreal::Scenery& Scenery = Subsystem.Navigator->scenery();
    if (!bEnabled) {
        Scenery.remove_volume(VolumeID);
        return;
    }
    const wend_unreal::Frame Frame = WendBridge::ToWend(GetComponentTransform());
    Scenery.set_volume(VolumeID, {wend_unreal::upright_obstacle(Frame, WendBridge::ToWend(Extent), false), Area},
                       WendBridge::ReportFor(this));
}
