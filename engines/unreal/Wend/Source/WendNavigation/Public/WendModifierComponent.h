#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"

#include "WendModifierComponent.generated.h"

/** Says how its actor's collision is baked. It counts from the next bake. */
UCLASS(ClassGroup = Wend, meta = (BlueprintSpawnableComponent))
class WENDNAVIGATION_API UWendModifierComponent : public UActorComponent {
    GENERATED_BODY()

public:
    /** Of the floor on it. Filters give it its meaning. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (ClampMax = "254"))
    uint8 Area = 1;

    /** It stands in the way, but nothing on it is floor. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    bool bUnwalkable = false;
};
