#pragma once

#include "BehaviorTree/Tasks/BTTask_BlackboardBase.h"
#include "CoreMinimal.h"
#include "UObject/WeakObjectPtr.h"

#include "WendMoveToTask.generated.h"

class UWendAgentComponent;

/** Moves the controlled pawn's Wend agent to the blackboard's actor or location. It fails unless the agent gets there.
 */
UCLASS()
class WENDNAVIGATION_API UBTTask_WendMoveTo : public UBTTask_BlackboardBase {
    GENERATED_BODY()

public:
    UBTTask_WendMoveTo(const FObjectInitializer& ObjectInitializer = FObjectInitializer::Get());

    /** To a pawn or an agent it is from edge to edge. */
    UPROPERTY(EditAnywhere, Category = "Wend", meta = (ClampMin = "0", Units = "cm"))
    float AcceptanceRadius = 5;

    /** If the goal can't be reached, it goes as near as it can before it fails. */
    UPROPERTY(EditAnywhere, Category = "Wend")
    bool bAllowPartialPath = true;

    EBTNodeResult::Type ExecuteTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory) override;
    EBTNodeResult::Type AbortTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory) override;

private:
    TWeakObjectPtr<UWendAgentComponent> MovingAgent;
    /** Counts the moves, so that the result of an earlier one can't end a later. */
    int64 MoveNumber = 0;
    int64 RequestID = 0;
};
