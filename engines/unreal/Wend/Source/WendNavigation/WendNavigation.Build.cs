using UnrealBuildTool;

// Not "Wend": the build tool would then define WEND_API, which wend.h needs for itself.
public class WendNavigation : ModuleRules
{
    public WendNavigation(ReadOnlyTargetRules Target) : base(Target)
    {
        PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
        CppStandard = CppStandardVersion.Cpp20;

        PublicDependencyModuleNames.AddRange(new[] { "AIModule", "Core", "CoreUObject", "Engine", "GameplayTasks" });
        PrivateDependencyModuleNames.AddRange(new[] { "Chaos", "ChaosCore", "Landscape", "PhysicsCore", "WendLibrary" });
    }
}
