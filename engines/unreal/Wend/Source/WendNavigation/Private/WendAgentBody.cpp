// The part of an agent component that reads and moves its actor.
#include "WendAgentComponent.h"

#include "Components/CapsuleComponent.h"
#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "Logic/navigator.hpp"
#include "WendBridge.h"

namespace {

// Null unless it is a Character that has all its parts.
UCharacterMovementComponent* WendMovementOf(const AActor* Actor) {
    const auto* Character = Cast<ACharacter>(Actor);
    return Character && Character->GetCapsuleComponent() ? Character->GetCharacterMovement() : nullptr;
}

} // namespace

bool UWendAgentComponent::LacksController() const {
    const UCharacterMovementComponent* Movement = WendMovementOf(GetOwner());
    return bMoveOwner && Movement && !Movement->bRunPhysicsWithNoController &&
           !Cast<ACharacter>(GetOwner())->GetController();
}

void UWendAgentComponent::WarnIfUnableToMove() const {
    if (LacksController()) {
        WendBridge::ReportFor(this)("a Character can't walk without a controller; see its Auto Possess AI");
    } else if (bMoveOwner && !GetOwner()->IsRootComponentMovable()) {
        WendBridge::ReportFor(this)("an actor can't be moved unless it has a root component whose Mobility is Movable");
    }
}

wend_unreal::Body UWendAgentComponent::ReadBody() const {
    const AActor* Actor = GetOwner();
    wend_unreal::Body Body{{wend_unreal::Drive::placed, Radius, Height, MaxSpeed, Acceleration, TurnRate,
                            AvoidancePriority, bAvoidOthers, bAutoTraverseLinks, WendBridge::ToWend(Filter)},
                           WendBridge::ToWend(Actor->GetActorLocation()),
                           Actor->GetActorRotation().Yaw};
    if (const UCharacterMovementComponent* Movement = WendMovementOf(Actor)) {
        const UCapsuleComponent* Capsule = Cast<ACharacter>(Actor)->GetCapsuleComponent();
        Body.settings.drive = wend_unreal::Drive::steered;
        Body.settings.radius = Capsule->GetScaledCapsuleRadius();
        Body.settings.height = 2 * Capsule->GetScaledCapsuleHalfHeight();
        // Without a controller its top speed may be 0, and its move would never end.
        Body.settings.speed = LacksController() ? MaxSpeed : Movement->GetMaxSpeed();
        Body.feet.z -= Capsule->GetScaledCapsuleHalfHeight();
    } else {
        Body.feet.z -= BaseOffset;
    }
    if (!bMoveOwner) {
        Body.settings.drive = wend_unreal::Drive::game;
    }
    return Body;
}

wend_unreal::Vec3 UWendAgentComponent::FeetOf(const AActor& Actor) {
    if (const auto* Agent = Actor.FindComponentByClass<UWendAgentComponent>()) {
        return Agent->ReadBody().feet;
    }
    float PawnRadius = 0;
    float HalfHeight = 0;
    if (Cast<APawn>(&Actor)) {
        Actor.GetSimpleCollisionCylinder(PawnRadius, HalfHeight);
    }
    return WendBridge::ToWend(Actor.GetActorLocation() - FVector(0, 0, HalfHeight));
}

wend_unreal::Goal UWendAgentComponent::GoalAt(const AActor& Actor) const {
    if (const auto* Other = Actor.FindComponentByClass<UWendAgentComponent>()) {
        return {FeetOf(Actor), ReadBody().settings.radius + Other->ReadBody().settings.radius};
    }
    if (Cast<APawn>(&Actor)) {
        float PawnRadius = 0;
        float HalfHeight = 0;
        Actor.GetSimpleCollisionCylinder(PawnRadius, HalfHeight);
        return {FeetOf(Actor), ReadBody().settings.radius + PawnRadius};
    }
    return {FeetOf(Actor)};
}

void UWendAgentComponent::BeforeStep() {
    wend_unreal::Walker* Walker = GetWalker();
    if (!Walker) {
        return;
    }
    Walker->agent.observe(ReadBody());
    if (!bFollowsGoalActor || !Walker->mover.is_moving()) {
        return;
    }
    if (const AActor* Goal = GoalActor.Get()) {
        Walker->mover.move_goal(GoalAt(*Goal).point);
    } else {
        Walker->mover.abort();
    }
}

void UWendAgentComponent::AfterStep() {
    const wend_unreal::Walker* Walker = GetWalker();
    const wend_unreal::Motion Motion = Walker ? Walker->agent.motion() : wend_unreal::Motion{};
    AActor* Actor = GetOwner();
    UCharacterMovementComponent* Movement = WendMovementOf(Actor);
    if (Motion.kind == wend_unreal::Motion::Kind::steer && Movement) {
        Movement->RequestDirectMove(WendBridge::ToEngine(Motion.velocity), false);
    } else if (Motion.kind == wend_unreal::Motion::Kind::turn) {
        FRotator Rotation = Actor->GetActorRotation();
        Rotation.Yaw = Motion.yaw;
        Actor->SetActorLocationAndRotation(Actor->GetActorLocation(), Rotation);
    } else if (Motion.kind == wend_unreal::Motion::Kind::place) {
        const FVector Shift = WendBridge::ToEngine(Motion.feet - ReadBody().feet);
        FRotator Rotation = Actor->GetActorRotation();
        Rotation.Yaw = Motion.yaw;
        if (Movement) {
            Movement->StopMovementImmediately(); // Or it would gather speed falling as it is carried over a link.
        }
        Actor->SetActorLocationAndRotation(Actor->GetActorLocation() + Shift, Rotation);
    }
}
