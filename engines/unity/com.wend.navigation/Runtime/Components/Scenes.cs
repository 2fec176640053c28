using UnityEngine;

namespace Wend
{
    /// <summary>
    /// Finds components on active objects, in a way that each version of Unity takes without a warning.
    /// </summary>
    internal static class Scenes
    {
        public static T[] Find<T>() where T : Component =>
#if UNITY_6000_4_OR_NEWER
            Object.FindObjectsByType<T>();
#elif UNITY_2023_1_OR_NEWER
            Object.FindObjectsByType<T>(FindObjectsSortMode.InstanceID);
#else
            Object.FindObjectsOfType<T>();
#endif

        /// <summary>In Prefab Mode, those of the prefab, and not of the scenes behind it.</summary>
        public static T[] FindBeside<T>(Component neighbour) where T : Component
        {
#if UNITY_EDITOR
            var stage = UnityEditor.SceneManagement.PrefabStageUtility.GetPrefabStage(neighbour.gameObject);
            if (stage != null) return stage.prefabContentsRoot.transform.GetComponentsInChildren<T>();
#endif
            return Find<T>();
        }
    }
}
