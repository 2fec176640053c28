#pragma once

#include "Components/SceneComponent.h"
#include "CoreMinimal.h"

#include "WendLinkComponent.generated.h"

class UWendSubsystem;

/** A way that leaves the floor: a jump, a ladder, a door or a teleport. It needs no bake. */
UCLASS(ClassGroup = Wend, meta = (BlueprintSpawnableComponent))
class WENDNAVIGATION_API UWendLinkComponent : public USceneComponent {
    GENERATED_BODY()

public:
    /** An agent that is on it when it goes off finishes crossing. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    bool bEnabled = true;

    /** On the floor, relative to the component. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    FVector StartPoint = FVector(-100, 0, 0);

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    FVector EndPoint = FVector(100, 0, 0);

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    bool bBothWays = true;

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (ClampMin = "0", Units = "cm"))
    float Width = 0;

    /** The length of walk that it is worth; 0 is a teleport. If it is negative, its own length. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    float Cost = -1;

    /** Agents queue for it. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    bool bOneAtATime = false;

    /** A filter that excludes it closes the link. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    uint8 Area = 0;

    void BeginPlay() override;
    void EndPlay(EEndPlayReason::Type EndPlayReason) override;

private:
    friend class UWendAgentComponent;
    friend class UWendSubsystem;

    void BeforeStep(UWendSubsystem& Subsystem) const;

    int64 LinkID = 0;
};
