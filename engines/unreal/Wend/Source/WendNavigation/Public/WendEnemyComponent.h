#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"

#include "WendEnemyComponent.generated.h"

class AActor;

UENUM(BlueprintType)
enum class EWendEnemyState : uint8 { Idling, Wandering, Attacking, Fleeing };

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FWendEnemyStateChanged, EWendEnemyState, State);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FWendEnemyAttack, AActor*, Victim, float, Amount);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FWendEnemyDamaged, float, Amount);
DECLARE_DYNAMIC_MULTICAST_DELEGATE(FWendEnemyDied);

/** Has its actor's Wend agent idle and wander until it detects its target, and then attack or flee. A move interrupts
 * it, and it then goes on. Events come at the end of a tick. */
UCLASS(ClassGroup = Wend, meta = (BlueprintSpawnableComponent))
class WENDNAVIGATION_API UWendEnemyComponent : public UActorComponent {
    GENERATED_BODY()

public:
    /** May be changed at any time. The other settings are read by RestartEnemy. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    TObjectPtr<AActor> Target = nullptr;

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (ClampMin = "0", Units = "cm"))
    float DetectDistance = 1000;

    /** If not, distance alone counts, all round and through walls. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    bool bNeedsSight = false;

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (ClampMin = "1", ClampMax = "360"))
    float FieldOfView = 120;

    /** Seconds for which it goes to where it last noticed a target that it has lost. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (ClampMin = "0"))
    float GiveUpTime = 3;

    /** Of its agent's speed, at which it runs. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (ClampMin = "0.01", ClampMax = "1"))
    float WalkSpeedShare = 0.4F;

    /** With 0 it stays where it is. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (ClampMin = "0", Units = "cm"))
    float MaxWanderDistance = 800;

    /** Seconds between two strolls. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (ClampMin = "0"))
    float MaxWaitTime = 4;

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (ClampMin = "1", Units = "cm"))
    float AttackDistance = 200;

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (ClampMin = "0.01"))
    float AttackInterval = 1;

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (ClampMin = "0"))
    float Damage = 10;

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (ClampMin = "1"))
    float MaxHealth = 100;

    /** It flees from its target and from damage, and never attacks. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend")
    bool bTimid = false;

    /** With less than this it is timid. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wend", meta = (ClampMin = "0"))
    float FleeHealth = 0;

    UPROPERTY(BlueprintAssignable, Category = "Wend")
    FWendEnemyStateChanged OnStateChanged;

    /** A target that is a Wend enemy is hurt by that. The game hurts any other. */
    UPROPERTY(BlueprintAssignable, Category = "Wend")
    FWendEnemyAttack OnAttack;

    UPROPERTY(BlueprintAssignable, Category = "Wend")
    FWendEnemyDamaged OnDamaged;

    /** Its agent has left the ground. Destroy the actor, or call RestartEnemy. */
    UPROPERTY(BlueprintAssignable, Category = "Wend")
    FWendEnemyDied OnDied;

    /** Begins to idle, in full health. It is called when play begins. */
    UFUNCTION(BlueprintCallable, Category = "Wend")
    void RestartEnemy();

    UFUNCTION(BlueprintCallable, Category = "Wend")
    void StopEnemy();

    /** One that flees for it runs from the source. False if it is dead or stopped. */
    UFUNCTION(BlueprintCallable, Category = "Wend")
    bool Hurt(float Amount, AActor* Source = nullptr);

    UFUNCTION(BlueprintCallable, Category = "Wend")
    void Heal(float Amount);

    UFUNCTION(BlueprintPure, Category = "Wend")
    float GetHealth() const;

    UFUNCTION(BlueprintPure, Category = "Wend")
    EWendEnemyState GetState() const;

    void BeginPlay() override;
    void EndPlay(EEndPlayReason::Type EndPlayReason) override;

private:
    friend class UWendSubsystem;

    void BeforeStep() const;
};
