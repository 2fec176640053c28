using System.IO;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using Wend.Core;

namespace Wend
{
    /// <summary>Adds the Bake and Clear buttons.</summary>
    [CustomEditor(typeof(WendSurface))]
    public sealed class WendSurfaceEditor : Editor
    {
        public override void OnInspectorGUI()
        {
            DrawDefaultInspector();
            var surface = (WendSurface)target;
            if (GUILayout.Button("Bake")) Bake(surface);
            if (!Application.isPlaying && surface.navMeshData != null && GUILayout.Button("Clear"))
                Assign(surface, null);
        }

        /// <summary>
        /// Outside play, it stores the bake in a folder that is named after the scene or the prefab and lies beside it.
        /// False if the bake failed, which it logs.
        /// </summary>
        public static bool Bake(WendSurface surface)
        {
            WendSurfaceData old = surface.navMeshData;
            try
            {
                surface.BuildNavMesh();
            }
            catch (WendException exception)
            {
                Debug.LogError($"WendSurface on '{surface.name}': {exception.Message}", surface);
                return false;
            }
            if (Application.isPlaying) return true;
            WendSurfaceData fresh = surface.navMeshData;
            surface.navMeshData = old;
            Assign(surface, Store(surface, fresh));
            return true;
        }

        /// <summary>
        /// An asset in another folder belongs to the scene that this one was copied from, and is left alone.
        /// </summary>
        static WendSurfaceData Store(WendSurface surface, WendSurfaceData fresh)
        {
            PrefabStage stage = PrefabStageUtility.GetPrefabStage(surface.gameObject);
            string folder = FolderFor(stage != null ? stage.assetPath : surface.gameObject.scene.path);
            WendSurfaceData old = surface.navMeshData;
            if (old != null && Parent(AssetDatabase.GetAssetPath(old)) == folder && !IsShared(surface, stage))
            {
                old.bytes = fresh.bytes;
                old.hasPose = true;
                old.position = fresh.position;
                old.rotation = fresh.rotation;
                old.scale = fresh.scale;
                DestroyImmediate(fresh);
                EditorUtility.SetDirty(old);
                AssetDatabase.SaveAssetIfDirty(old);
                return old;
            }
            AssetDatabase.CreateAsset(fresh, AssetDatabase.GenerateUniqueAssetPath($"{folder}/WendSurface.asset"));
            return fresh;
        }

        /// <summary>A prefab's instances are meant to share its bake.</summary>
        static bool IsShared(WendSurface surface, PrefabStage stage) => System.Array.Exists(
            stage != null ? stage.prefabContentsRoot.transform.GetComponentsInChildren<WendSurface>()
                          : Resources.FindObjectsOfTypeAll<WendSurface>(),
            other => other != surface && other.navMeshData == surface.navMeshData);

        static string FolderFor(string scenePath)
        {
            if (string.IsNullOrEmpty(scenePath)) return "Assets";
            string name = Path.GetFileNameWithoutExtension(scenePath);
            string folder = $"{Parent(scenePath)}/{name}";
            if (!AssetDatabase.IsValidFolder(folder)) AssetDatabase.CreateFolder(Parent(scenePath), name);
            return folder;
        }

        static string Parent(string path) => path.Substring(0, Mathf.Max(path.LastIndexOf('/'), 0));

        static void Assign(WendSurface surface, WendSurfaceData data)
        {
            Undo.RecordObject(surface, "Change the bake");
            surface.navMeshData = data;
            PrefabUtility.RecordPrefabInstancePropertyModifications(surface);
            SceneView.RepaintAll();
        }
    }
}
