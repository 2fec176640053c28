using System;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;

namespace Wend
{
    /// <summary>Stops the build of a player that would lack Wend's native library.</summary>
    public sealed class WendBuildCheck : IPreprocessBuildWithReport
    {
        public int callbackOrder => 0;

        public void OnPreprocessBuild(BuildReport report)
        {
            BuildTarget platform = report.summary.platform;
            if (Array.Exists(PluginImporter.GetImporters(platform), plugin => plugin.assetPath.Contains("wend_c")))
                return;
            throw new BuildFailedException(
                $"Wend has no native library for {platform}. Build wend_c for it and add that as a plug-in, as the "
                + "manual's page on Unity says under Other platforms.");
        }
    }
}
