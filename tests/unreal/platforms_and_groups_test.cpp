#include "game.hpp"

#include "WendGroupComponent.h"
#include "WendPlatformComponent.h"

namespace wend_unreal::test {
namespace {

using UnrealPlatforms = Game;

TEST_F(UnrealPlatforms, AFerryIsWaitedForAndRidden) {
    block({-1000, 0, -25}, {1000, 1000, 50});
    block({1000, 0, -25}, {1000, 1000, 50});
    spawn<AWendBoundsVolume>();
    AActor* boat = block({300, 0, -25}, {400, 400, 50})->GetOwner();
    auto* ferry = attach<UWendPlatformComponent>(boat);
    ferry->Stops = {{0, 0, 0}, {-600, 0, 0}};
    ferry->BeginPlay();
    Hero& traveller = hero({-900, 0, 0});
    traveller.agent->bAutoTraverseLinks = false;
    traveller.agent->OnLinkReached.TestListeners.emplace_back([](auto...) { ADD_FAILURE() << "boarding is no link"; });
    traveller.agent->MoveToLocation({900, 0, 0});
    play(4);
    EXPECT_EQ(ferry->GetNumWaiting(), 1);
    double& x = boat->TestTransform.TestLocation.X;
    play(7, [&] { x = std::max(x - 10, -300.0); });
    EXPECT_EQ(ferry->GetNumRiders(), 1);
    play(9, [&] { x = std::min(x + 10, 300.0); });
    EXPECT_EQ(traveller.results, Results{Success});
    EXPECT_EQ(GTestLog, std::vector<std::string>{});
}

TEST_F(UnrealPlatforms, RidersKeepTheirPlacesWhoeverCarriesThem) {
    auto* volume = yard();
    AActor* ship = block({0, 5000, -25}, {800, 800, 50})->GetOwner();
    attach<UWendPlatformComponent>(ship)->BeginPlay();
    const Hero& loose = hero({200, 5000, 0});
    const Hero& based = hero<ACharacter>({-200, 5000, 88});
    FTransform& pose = ship->TestTransform;
    const auto aboard = [&](double x) { return pose.TestLocation + pose.TransformVector({x / 8, 0, 0}); };
    tick();
    for (int count = 0; count < 90; ++count) {
        pose.TestLocation.X += 40;
        pose.TestYaw += 1;
        based.actor->TestTransform.TestLocation = aboard(-200) + FVector(0, 0, 113); // As the engine carries it.
        tick();
        ASSERT_LT(apart(loose.at(), aboard(200)) + apart(based.at(), aboard(-200)), 2) << count;
    }
    volume->Rebuild();
    based.agent->MoveToLocation(aboard(100) + FVector(0, 0, 25));
    play(3);
    EXPECT_EQ(based.results, Results{Success});
}

TEST_F(UnrealPlatforms, AGoalOnDeckSailsWithItThroughABake) {
    auto* volume = yard();
    AActor* ship = block({0, 5000, -25}, {800, 800, 50})->GetOwner();
    attach<UWendPlatformComponent>(ship)->BeginPlay();
    const Hero& sailor = hero({-300, 5000, 0});
    tick();
    sailor.agent->MoveToLocation({300, 5000, 0});
    double& x = ship->TestTransform.TestLocation.X;
    tick();
    play(1.5, [&] { x += 2; });
    volume->Rebuild();
    play(4, [&] { x += 2; });
    tick();
    EXPECT_EQ(sailor.results, Results{Success});
    EXPECT_LT(apart(sailor.at(), {x + 300, 5000, 0}), 10);

    sailor.agent->MoveToLocation({x - 300, 5000, 0});
    play(0.3);
    destroy(ship);
    play(1);
    EXPECT_EQ(sailor.results, (Results{Success, OffPath}));
    EXPECT_FALSE(sailor.agent->IsOnNavigation());
}

class UnrealGroups : public Game {
protected:
    UWendGroupComponent* squad(int size) {
        auto* group = begin<UWendGroupComponent>();
        for (int i = 0; i < size; ++i) {
            group->Members.Add(i % 2 == 0 ? hero({-800, 120.0 * i, 0}).actor
                                          : hero<ACharacter>({-800, 120.0 * i, 88}).actor);
        }
        group->OnMoveCompleted.TestListeners.emplace_back(
            [this](EWendMoveResult result) { results.push_back(result); });
        return group;
    }

    Results results;
};

TEST_F(UnrealGroups, FormUpThroughABakeAndALoss) {
    auto* volume = yard();
    auto* group = squad(6);
    group->Formation = EWendFormation::Line;
    heroes[0]->agent->MoveToLocation({0, -900, 0});
    group->MoveToLocation({600, 0, 0}, {0, 1, 0});
    play(1);
    volume->Rebuild();
    destroy(heroes[5]->actor);
    heroes[4]->agent->MoveToLocation({-800, -800, 0});
    EXPECT_TRUE(group->IsMoveActive());
    play(12);
    EXPECT_EQ(results, Results{Success});
    EXPECT_EQ(std::pair(heroes[0]->results, heroes[4]->results), std::pair(Results{Aborted}, Results{Success}));
    for (int i = 0; i < 4; ++i) {
        EXPECT_NEAR(heroes[i]->at().Y, 0, 20);
        EXPECT_NEAR(heroes[i]->at().X, 600, 250);
    }
}

TEST_F(UnrealGroups, AMemberCanBeStopped) {
    yard();
    squad(3)->MoveToLocation({800, 0, 0});
    play(0.3);
    heroes[0]->agent->StopMovement();
    play(10);
    EXPECT_LT(heroes[0]->at().X, -500);
    EXPECT_EQ(results, Results{Success});
}

TEST_F(UnrealGroups, EachOrderEndsOnce) {
    lay_islands();
    spawn<AWendBoundsVolume>();
    auto* group = squad(3);
    group->MoveToLocation({-300, 0, 0});
    group->MoveToLocation({9000, 0, 0});
    play(0.2);
    group->MoveToLocation({700, 0, 0});
    play(30);
    group->MoveToLocation({-800, 0, 0});
    destroy(group->GetOwner());
    EXPECT_EQ(results, (Results{Aborted, Invalid, Blocked, Aborted}));
}

} // namespace
} // namespace wend_unreal::test
