#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"

#include "WendPatrolComponent.generated.h"

class AActor;

UENUM(BlueprintType)
enum class EWendPatrolMode : uint8 { Once, Loop, BackAndForth };

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FWendPatrolPoint, int32, Index);

/** Walks its actor's Wend agent round some points. A move interrupts it, and it then goes on. With a Wend enemy too, it
 * walks the round instead of wandering. */
UCLASS(ClassGroup = Wend, meta = (BlueprintSpawnableComponent))
class WENDNAVIGATION_API UWendPatrolComponent : public UActorComponent {
    GENERATED_BODY()

public:
    /** Such as target points. Empty entries are passed over. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    TArray<TObjectPtr<AActor>> Points;

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    EWendPatrolMode Mode = EWendPatrolMode::Loop;

    /** Seconds for which it stands at each point. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (ClampMin = "0"))
    float WaitTime = 0;

    /** With its index in Points. */
    UPROPERTY(BlueprintAssignable, Category = "Wend")
    FWendPatrolPoint OnPointReached;

    /** The point can't be reached. */
    UPROPERTY(BlueprintAssignable, Category = "Wend")
    FWendPatrolPoint OnPointSkipped;

    /** Begins at the first point, with the settings as they are now. It is called when play begins. */
    UFUNCTION(BlueprintCallable, Category = "Wend")
    void RestartPatrol();

    UFUNCTION(BlueprintCallable, Category = "Wend")
    void SetPatrolPaused(bool bPaused);

    UFUNCTION(BlueprintCallable, Category = "Wend")
    void StopPatrol();

    void BeginPlay() override;
    void EndPlay(EEndPlayReason::Type EndPlayReason) override;
};
