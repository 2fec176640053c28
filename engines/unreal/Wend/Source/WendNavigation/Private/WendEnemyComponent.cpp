#include "WendEnemyComponent.h"

#include "GameFramework/Actor.h"
#include "Logic/navigator.hpp"
#include "WendAgentComponent.h"
#include "WendBridge.h"
#include "WendSubsystem.h"

void UWendEnemyComponent::RestartEnemy() {
    wend_unreal::Walker* Walker = UWendAgentComponent::NeededWalkerOf(*this);
    if (!Walker) {
        return;
    }
    wend_unreal::Enemy Enemy;
    Enemy.senses.detect_distance = DetectDistance;
    Enemy.senses.needs_sight = wend_unreal::flag(bNeedsSight);
    Enemy.senses.field_of_view = FieldOfView;
    Enemy.walk_share = WalkSpeedShare;
    wend_enemy_settings& Settings = Enemy.settings;
    Settings.give_up_time = GiveUpTime;
    Settings.max_wander_distance = MaxWanderDistance;
    Settings.max_wait = MaxWaitTime;
    Settings.attack_distance = AttackDistance;
    Settings.attack_interval = AttackInterval;
    Settings.damage = Damage;
    Settings.health = MaxHealth;
    Settings.timid = wend_unreal::flag(bTimid);
    Settings.flee_health = FleeHealth;

    const auto IfAlive = [Self = TWeakObjectPtr<UWendEnemyComponent>(this)](auto Announce) {
        return [Self, Announce](auto... News) {
            if (Self.IsValid()) {
                Announce(*Self.Get(), News...);
            }
        };
    };
    Enemy.on_state = IfAlive([](UWendEnemyComponent& Self, wend_enemy_state State) {
        Self.OnStateChanged.Broadcast(static_cast<EWendEnemyState>(State));
    });
    Enemy.on_attack = IfAlive([](UWendEnemyComponent& Self, double Amount) {
        Self.OnAttack.Broadcast(Self.Target, static_cast<float>(Amount));
    });
    Enemy.on_damage =
        IfAlive([](UWendEnemyComponent& Self, double Amount) { Self.OnDamaged.Broadcast(static_cast<float>(Amount)); });
    Enemy.on_death = IfAlive([](UWendEnemyComponent& Self) { Self.OnDied.Broadcast(); });
    Walker->behaviours.set_enemy(std::move(Enemy));
}

void UWendEnemyComponent::StopEnemy() {
    if (wend_unreal::Walker* Walker = UWendAgentComponent::WalkerOf(GetOwner())) {
        Walker->behaviours.set_enemy(std::nullopt);
    }
}

bool UWendEnemyComponent::Hurt(float Amount, AActor* Source) {
    wend_unreal::Walker* Walker = UWendAgentComponent::WalkerOf(GetOwner());
    wend_target From{};
    if (IsValid(Source)) {
        From = {WEND_TARGET_KIND_POINT, {}, UWendAgentComponent::FeetOf(*Source)};
    }
    return Walker && Walker->behaviours.hurt(Amount, From);
}

void UWendEnemyComponent::Heal(float Amount) {
    if (wend_unreal::Walker* Walker = UWendAgentComponent::WalkerOf(GetOwner())) {
        Walker->behaviours.heal(Amount);
    }
}

float UWendEnemyComponent::GetHealth() const {
    const wend_unreal::Walker* Walker = UWendAgentComponent::WalkerOf(GetOwner());
    return Walker ? static_cast<float>(Walker->behaviours.health()) : 0;
}

EWendEnemyState UWendEnemyComponent::GetState() const {
    const wend_unreal::Walker* Walker = UWendAgentComponent::WalkerOf(GetOwner());
    return Walker ? static_cast<EWendEnemyState>(Walker->behaviours.enemy_state()) : EWendEnemyState::Idling;
}

void UWendEnemyComponent::BeginPlay() {
    if (UWendSubsystem* Subsystem = UWendSubsystem::Get(this)) {
        Subsystem->Enemies.Add(this);
    }
    RestartEnemy();
    Super::BeginPlay();
}

void UWendEnemyComponent::EndPlay(const EEndPlayReason::Type EndPlayReason) {
    if (UWendSubsystem* Subsystem = UWendSubsystem::Get(this)) {
        Subsystem->Enemies.Remove(this);
    }
    StopEnemy();
    Super::EndPlay(EndPlayReason);
}

void UWendEnemyComponent::BeforeStep() const {
    wend_unreal::Walker* Walker = UWendAgentComponent::WalkerOf(GetOwner());
    const AActor* Prey = IsValid(Target) ? static_cast<AActor*>(Target) : nullptr;
    const wend_unreal::Walker* Other = UWendAgentComponent::WalkerOf(Prey);
    wend_target Aim{};
    if (Other && Other->agent.world()) {
        Aim = {WEND_TARGET_KIND_AGENT, Other->agent.id(), {}};
    } else if (Prey && !(Other && Other->behaviours.is_dead())) {
        Aim = {WEND_TARGET_KIND_POINT, {}, UWendAgentComponent::FeetOf(*Prey)};
    }
    if (Walker) {
        Walker->behaviours.set_target(Aim);
    }
}
