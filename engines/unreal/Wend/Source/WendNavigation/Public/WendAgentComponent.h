#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"
#include "UObject/WeakObjectPtr.h"
#include "WendTypes.h"

#include "WendAgentComponent.generated.h"

class AActor;
class UWendLinkComponent;
class UWendSubsystem;

namespace wend_unreal {
struct Body;
struct Crossing;
struct Goal;
struct Vec3;
struct Walker;
} // namespace wend_unreal

DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FWendMoveCompleted, int64, RequestID, EWendMoveResult, Result);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(FWendLinkReached, UWendLinkComponent*, Link, FVector, Start, FVector,
                                               End);

/**
 * Walks its actor. A Character is steered through its movement component, and has the size of its capsule and the
 * speed of its movement mode. Any other actor is put in place. Changes to the settings count from the next tick.
 */
UCLASS(ClassGroup = Wend, meta = (BlueprintSpawnableComponent))
class WENDNAVIGATION_API UWendAgentComponent : public UActorComponent {
    GENERATED_BODY()

public:
    /** Not for a Character; nor are the next four. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (ClampMin = "0", Units = "cm"))
    float Radius = 35;

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (ClampMin = "1", Units = "cm"))
    float Height = 180;

    /** How far the actor's location is above its feet. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (Units = "cm"))
    float BaseOffset = 0;

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (ClampMin = "0"))
    float MaxSpeed = 350;

    /** In degrees a second. At 0 the actor's rotation is left alone. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (ClampMin = "0"))
    float TurnRate = 360;

    /** For speeding up and braking. Keep it below a Character's own. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (ClampMin = "1"))
    float Acceleration = 1200;

    /** One with a lower priority gives way. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    int32 AvoidancePriority = 0;

    /** If not, it and other agents take no notice of each other. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    bool bAvoidOthers = true;

    /** If not, the game moves the actor and the agent follows it: for a player, or for root motion. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    bool bMoveOwner = true;

    /** It is carried straight across links. Without this or bMoveOwner, it waits at each for ResumePathFollowing. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    bool bAutoTraverseLinks = true;

    /** What areas cost it, and which it never enters. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    FWendFilter Filter;

    /** Once for each move, and never from within the call that starts or stops it. */
    UPROPERTY(BlueprintAssignable, Category = "Wend")
    FWendMoveCompleted OnMoveCompleted;

    /** The link is null if the bake made it. */
    UPROPERTY(BlueprintAssignable, Category = "Wend")
    FWendLinkReached OnLinkReached;

    /** Aborts any move under way, and returns the new one's RequestID; 0, with no event, outside a playing world. */
    UFUNCTION(BlueprintCallable, Category = "Wend")
    int64 MoveToLocation(FVector Destination, float AcceptanceRadius = 5, bool bAllowPartialPath = true);

    /** The same, and it follows the goal. If that is a pawn or an agent, the radius is from edge to edge. */
    UFUNCTION(BlueprintCallable, Category = "Wend")
    int64 MoveToActor(AActor* Goal, float AcceptanceRadius = 5, bool bAllowPartialPath = true);

    /** These two also call OnDone, just before OnMoveCompleted. */
    int64 RequestMoveToLocation(FVector Destination, float AcceptanceRadius, bool bAllowPartialPath,
                                TFunction<void(EWendMoveResult)> OnDone);
    int64 RequestMoveToActor(AActor* Goal, float AcceptanceRadius, bool bAllowPartialPath,
                             TFunction<void(EWendMoveResult)> OnDone);

    UFUNCTION(BlueprintCallable, Category = "Wend")
    void StopMovement();

    /** It holds its ground until it is resumed or given another move. */
    UFUNCTION(BlueprintCallable, Category = "Wend")
    void SetMovePaused(bool bPaused);

    /** Ends the crossing of a link. False if it isn't on one. */
    UFUNCTION(BlueprintCallable, Category = "Wend")
    bool ResumePathFollowing();

    UFUNCTION(BlueprintPure, Category = "Wend")
    bool IsMoveActive() const;

    UFUNCTION(BlueprintPure, Category = "Wend")
    bool IsOnNavigation() const;

    /** In the last tick. Without bMoveOwner, it is what the agent asks of the game. */
    UFUNCTION(BlueprintPure, Category = "Wend")
    FVector GetAgentVelocity() const;

    void BeginPlay() override;
    void EndPlay(EEndPlayReason::Type EndPlayReason) override;

private:
    friend class UBTTask_WendMoveTo;
    friend class UWendEnemyComponent;
    friend class UWendGroupComponent;
    friend class UWendPatrolComponent;
    friend class UWendSubsystem;

    /** Null unless the actor has an agent that is in play. */
    static wend_unreal::Walker* WalkerOf(const AActor* Actor);
    /** The same for a component that may begin play before the agent, and that is useless without one. */
    static wend_unreal::Walker* NeededWalkerOf(const UActorComponent& Sibling);
    static wend_unreal::Vec3 FeetOf(const AActor& Actor);

    void Enlist();
    wend_unreal::Walker* GetWalker() const;
    int64 StartMove(const wend_unreal::Goal* Goal, TFunction<void(EWendMoveResult)> OnDone);
    void AnnounceLink(const wend_unreal::Crossing& Crossing);
    bool LacksController() const;
    void WarnIfUnableToMove() const;
    wend_unreal::Body ReadBody() const;
    /** Where to go to reach an actor, with the room that it takes as the radius. */
    wend_unreal::Goal GoalAt(const AActor& Actor) const;
    void BeforeStep();
    void AfterStep();

    TWeakObjectPtr<UWendSubsystem> Subsystem;
    TWeakObjectPtr<AActor> GoalActor;
    int64 WalkerID = 0;
    int64 LastRequestID = 0;
    bool bFollowsGoalActor = false;
    bool bHasEndedPlay = false;
};
