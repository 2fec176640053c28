#pragma once

#include "CoreMinimal.h"

#include "WendTypes.generated.h"

/** How a move ended. */
UENUM(BlueprintType)
enum class EWendMoveResult : uint8 {
    /** It is within the acceptance radius, or has joined others who stand round the goal. */
    Success,
    /** It went as far as it could: the path was partial, or something stands in every way. */
    Blocked,
    /** It left the navigable ground on the way, or the ground went. */
    OffPath,
    /** It was stopped or given another move, or it or its goal actor was destroyed. */
    Aborted,
    /** It or its goal isn't on navigable ground, or the path is partial and that isn't allowed. */
    Invalid
};

USTRUCT(BlueprintType)
struct WENDNAVIGATION_API FWendPath {
    GENERATED_BODY()

    /** On the floor: the start, the corners and the end, or the centre of each cell. */
    UPROPERTY(BlueprintReadOnly, Category = "Wend")
    TArray<FVector> PathPoints;

    UPROPERTY(BlueprintReadOnly, Category = "Wend")
    double Length = 0;

    /** False if an end isn't on navigable ground. There are then no points. */
    UPROPERTY(BlueprintReadOnly, Category = "Wend")
    bool bIsValid = false;

    /** The goal can't be reached, and the path ends at the nearest point that can. */
    UPROPERTY(BlueprintReadOnly, Category = "Wend")
    bool bIsPartial = false;
};

USTRUCT(BlueprintType)
struct WENDNAVIGATION_API FWendAreaCost {
    GENERATED_BODY()

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    uint8 Area = 0;

    /** For each unit of length there. Ordinary ground costs 1. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (ClampMin = "0.001"))
    float Cost = 1;
};

/** What kinds of ground mean to one traveller. Areas are numbers; 0 is ordinary ground, and generated links are in 2.
 */
USTRUCT(BlueprintType)
struct WENDNAVIGATION_API FWendFilter {
    GENERATED_BODY()

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    TArray<FWendAreaCost> AreaCosts;

    /** These are never entered. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    TArray<uint8> ExcludedAreas;
};
