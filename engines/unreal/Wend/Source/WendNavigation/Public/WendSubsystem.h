#pragma once

#include "CoreMinimal.h"
#include "Subsystems/WorldSubsystem.h"
#include "Templates/PimplPtr.h"
#include "UObject/WeakObjectPtr.h"
#include "WendTypes.h"

#include "WendSubsystem.generated.h"

class AWendGround;
class UWendAgentComponent;
class UWendAreaComponent;
class UWendEnemyComponent;
class UWendLinkComponent;
class UWendObstacleComponent;
class UWendPlatformComponent;

namespace wend_unreal {
class Ground;
class Navigator;
} // namespace wend_unreal

/** Steps all of a world's agents once a tick, and answers queries. For the game thread only. */
UCLASS()
class WENDNAVIGATION_API UWendSubsystem : public UTickableWorldSubsystem {
    GENERATED_BODY()

public:
    /** Null in the editor's own world, and in one that is being torn down. */
    static UWendSubsystem* Get(const UObject* WorldContextObject);

    UFUNCTION(BlueprintCallable, Category = "Wend")
    FWendPath FindPathSync(FVector Start, FVector End, float AgentRadius = 35);

    UFUNCTION(BlueprintCallable, Category = "Wend")
    FWendPath FindPathWithFilter(FVector Start, FVector End, const FWendFilter& Filter, float AgentRadius = 35);

    /** Searches within the ticks' budget, and calls OnDone once, from a later tick or this one's end. */
    void FindPathAsync(FVector Start, FVector End, float AgentRadius, TFunction<void(const FWendPath&)> OnDone,
                       const FWendFilter& Filter = FWendFilter());

    UFUNCTION(BlueprintCallable, Category = "Wend")
    bool ProjectPointToNavigation(FVector Point, FVector& ProjectedLocation, float MaxDistance = 200,
                                  float AgentRadius = 35);

    UFUNCTION(BlueprintCallable, Category = "Wend")
    bool GetRandomReachablePointInRadius(FVector Origin, FVector& RandomLocation, float Radius = 1000,
                                         float AgentRadius = 35);

    void Initialize(FSubsystemCollectionBase& Collection) override;
    void Deinitialize() override;
    void Tick(float DeltaTime) override;
    TStatId GetStatId() const override;

protected:
    bool DoesSupportWorldType(EWorldType::Type WorldType) const override;

private:
    friend class AWendGround;
    friend class UWendAgentComponent;
    friend class UWendAreaComponent;
    friend class UWendEnemyComponent;
    friend class UWendGroupComponent;
    friend class UWendLinkComponent;
    friend class UWendMoveToAction;
    friend class UWendObstacleComponent;
    friend class UWendPlatformComponent;

    void AddGround(AWendGround* Actor);
    void RemoveGround(AWendGround* Actor);
    /** The first that came. Any others wait until it goes. */
    AWendGround* GetServingActor() const;
    /** Opens or bakes it on first use, so that the order of BeginPlay doesn't matter. May be null. */
    wend_unreal::Ground* GetGround();

    TPimplPtr<wend_unreal::Navigator> Navigator;
    TArray<TWeakObjectPtr<AWendGround>> Grounds;
    TArray<TWeakObjectPtr<UWendAgentComponent>> Agents;
    TArray<TWeakObjectPtr<UWendLinkComponent>> Links;
    TArray<TWeakObjectPtr<UWendObstacleComponent>> Obstacles;
    TArray<TWeakObjectPtr<UWendAreaComponent>> Areas;
    TArray<TWeakObjectPtr<UWendPlatformComponent>> Platforms;
    TArray<TWeakObjectPtr<UWendEnemyComponent>> Enemies;
    bool bIsGroundStale = true;
    bool bIsOpen = false;
};
