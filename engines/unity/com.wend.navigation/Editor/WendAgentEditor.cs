using UnityEditor;
using UnityEngine;

namespace Wend
{
    /// <summary>In play, says why the agent can't reach its goal.</summary>
    [CustomEditor(typeof(WendAgent)), CanEditMultipleObjects]
    public sealed class WendAgentEditor : Editor
    {
        public override bool RequiresConstantRepaint() => Application.isPlaying;

        public override void OnInspectorGUI()
        {
            DrawDefaultInspector();
            if (!Application.isPlaying) return;
            // The box is always there, since the layout mustn't change between the passes of one frame.
            string trouble = ((WendAgent)target).Explain();
            MessageType kind = trouble == null ? MessageType.None : MessageType.Warning;
            EditorGUILayout.HelpBox(trouble ?? "Nothing is in its way.", kind);
        }
    }
}
