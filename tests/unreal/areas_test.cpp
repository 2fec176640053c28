// Areas, filters, and what a mesh's own settings make walkable.
#include "game.hpp"

#include "WendAreaComponent.h"
#include "WendModifierComponent.h"

namespace wend_unreal::test {
namespace {

class UnrealAreas : public Game {
protected:
    /// A sheet that is 4 m each way in plan, with its middle 3 m above (x, 0).
    UPrimitiveComponent* ramp(double x, double degrees, bool faces_down = false) {
        const auto rise = static_cast<float>(200 * std::tan(degrees * std::numbers::pi / 180));
        auto* component = attach<UPrimitiveComponent>(spawn({{x, 0, 300}}));
        component->TestBody.CollisionTraceFlag = CTF_UseComplexAsSimple;
        const float side = faces_down ? -200 : 200;
        component->TestBody.TriMeshGeometries.Add(
            {{{{{-200, -side, -rise}, {200, -side, rise}, {200, side, rise}, {-200, side, -rise}}},
              {{{0, 1, 2}, {0, 2, 3}}, {}}}});
        return component;
    }
};

TEST_F(UnrealAreas, AFilterPricesAndExcludesAVolume) {
    yard();
    auto* mud = begin<UWendAreaComponent>();
    mud->Area = 3;
    tick();
    const FWendFilter dear{{{3, 10}}, {}};
    EXPECT_NEAR(subsystem->FindPathSync({-600, 0, 0}, {600, 0, 0}).Length, 1200, 1);
    EXPECT_GT(subsystem->FindPathWithFilter({-600, 0, 0}, {600, 0, 0}, dear).Length, 1280);
    double length = 0;
    auto* node = UWendFindPathAction::WendFindPathWithFilter(world, {-600, 0, 0}, {600, 0, 0}, dear);
    node->OnSuccess.TestListeners.emplace_back([&](const FWendPath& path) { length = path.Length; });
    node->Activate();

    Hero& walker = hero({-600, 0, 0});
    walker.agent->Filter.ExcludedAreas = {3};
    walker.agent->MoveToLocation({600, 0, 0});
    play(6, [&] { EXPECT_GE(std::max(std::abs(walker.at().X), std::abs(walker.at().Y)), 199); });
    EXPECT_EQ(walker.results, Results{Success});
    EXPECT_GT(length, 1280);
    destroy(mud->GetOwner());
    EXPECT_NEAR(subsystem->FindPathWithFilter({-600, 0, 0}, {600, 0, 0}, dear).Length, 1200, 1);
}

TEST_F(UnrealAreas, AModifierBakesItsAreaAlsoIntoCells) {
    lay_floor();
    attach<UWendModifierComponent>(block({0, -200, 0}, {200, 1600, 10})->GetOwner())->Area = 4;
    auto* volume = spawn<AWendBoundsVolume>();
    const auto length = [this](const FWendFilter& filter) {
        return subsystem->FindPathWithFilter({-550, 50, 0}, {550, 50, 0}, filter).Length;
    };
    EXPECT_GT(length({{}, {4}}), length({}) + 300);
    destroy(volume);
    spawn<AWendGrid>()->bMoveCellByCell = true;
    EXPECT_GT(length({{}, {4}}), length({}) + 300);
    EXPECT_EQ(length({{{4, -1}}, {}}), 0);
    EXPECT_TRUE(has_logged("cost"));
}

TEST_F(UnrealAreas, ALinkHasAnArea) {
    lay_islands();
    spawn<AWendBoundsVolume>();
    auto* link = begin<UWendLinkComponent>({{}, 0, {2, 1, 1}});
    link->Area = 7;
    tick();
    EXPECT_FALSE(subsystem->FindPathSync({-500, 0, 0}, {500, 0, 0}).bIsPartial);
    EXPECT_TRUE(subsystem->FindPathWithFilter({-500, 0, 0}, {500, 0, 0}, {{}, {7}}).bIsPartial);
}

TEST_F(UnrealAreas, SlopeOverridesCountForTheirOwnMeshAlone) {
    auto* volume = spawn<AWendBoundsVolume>();
    ramp(-1500, 30)->TestSlopeOverride = {WalkableSlope_Decrease, 20};
    ramp(-1000, 30)->TestSlopeOverride = {WalkableSlope_Increase, 20};
    ramp(-500, 0)->TestSlopeOverride = {WalkableSlope_Unwalkable};
    ramp(0, 55)->TestSlopeOverride = {WalkableSlope_Increase, 60};
    ramp(500, 55);
    ramp(1000, 55)->TestSlopeOverride = {WalkableSlope_Decrease, 60};
    attach<UWendModifierComponent>(ramp(1500, 0)->GetOwner())->bUnwalkable = true;
    for (int round = 0; round < 2; ++round) {
        for (int x = -1500; x <= 1500; x += 500) {
            EXPECT_EQ(has_floor({1.0 * x, 0, 300}), x == -1000 || x == 0) << x;
        }
        EXPECT_TRUE(volume->RebuildWithin({{-2000, -300, 0}, {2000, 300, 0}}));
    }
}

TEST_F(UnrealAreas, ADoubleSidedMeshIsFloorFromBehind) {
    yard();
    block({0, 600, 150}, {400, 400, 400});
    ramp(-500, 10, true);
    ramp(500, 10, true)->TestBody.bDoubleSidedGeometry = true;
    EXPECT_FALSE(has_floor({-500, 0, 300}));
    EXPECT_TRUE(has_floor({500, 0, 300}));
    EXPECT_TRUE(has_floor({500, 0, 0}));
    EXPECT_FALSE(has_floor({0, 600, 0})) << "other meshes stay solid";
}

} // namespace
} // namespace wend_unreal::test
