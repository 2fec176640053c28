using System;
using System.Collections.Generic;
using UnityDouble;

namespace UnityEngine
{
    public static class Application
    {
        public static bool isPlaying { get; internal set; }
    }

    public static class Time
    {
        public static float deltaTime { get; internal set; }
        public static int frameCount { get; internal set; }
        public static float timeScale { get; set; } = 1;
    }

    public static class Debug
    {
        public static void Log(object message) => Engine.Messages.Add($"{message}");
        public static void LogWarning(object message, Object context) => Engine.Warnings.Add($"{message}");
        public static void LogError(object message, Object context) => Engine.Errors.Add($"{message}");
        public static void LogException(Exception exception) => Engine.Errors.Add($"{exception}");
    }

    public struct Color
    {
        internal (float, float, float) Value;

        public static Color black => Of(0, 0, 0);
        public static Color gray => Of(0.5f, 0.5f, 0.5f);
        public static Color white => Of(1, 1, 1);
        public static Color red => Of(1, 0, 0);
        public static Color green => Of(0, 1, 0);
        public static Color blue => Of(0, 0, 1);
        public static Color cyan => Of(0, 1, 1);
        public static Color magenta => Of(1, 0, 1);
        public static Color yellow => Of(1, 0.92f, 0.016f);

        internal static Color Of(float r, float g, float b) => new Color { Value = (r, g, b) };
    }

    public struct Color32
    {
        readonly Color colour;

        public Color32(byte r, byte g, byte b, byte a) => colour = Color.Of(r / 255f, g / 255f, b / 255f);

        public static implicit operator Color(Color32 c) => c.colour;
    }

    public static class Gizmos
    {
        /// <summary>The kind, the colour and the first point of each.</summary>
        internal static readonly List<(string, Color, Vector3)> Drawn = new List<(string, Color, Vector3)>();

        public static Color color { get; set; }
        public static Matrix4x4 matrix { get; set; } = Matrix4x4.identity;

        public static void DrawLine(Vector3 from, Vector3 to) => Note("line", from);
        public static void DrawCube(Vector3 center, Vector3 size) => Note("cube", center);
        public static void DrawWireCube(Vector3 center, Vector3 size) => Note("wire", center);

        static void Note(string kind, Vector3 point) => Drawn.Add((kind, color, matrix.MultiplyPoint3x4(point)));
    }

    public enum AnimatorControllerParameterType { Float = 1, Bool = 4, Trigger = 9 }

    public class AnimatorControllerParameter
    {
        internal float Value;

        public string name { get; set; }
        public AnimatorControllerParameterType type { get; set; }
    }

    public class RuntimeAnimatorController : Object
    {
        internal readonly Dictionary<string, AnimatorControllerParameter> Parameters =
            new Dictionary<string, AnimatorControllerParameter>();
    }

    /// <summary>
    /// A trigger's value counts the times that it was set. A parameter that it lacks is an exception.
    /// </summary>
    public class Animator : Behaviour
    {
        public RuntimeAnimatorController runtimeAnimatorController { get; set; }
        public bool isInitialized => runtimeAnimatorController != null;

        /// <summary>Its one clip walks straight ahead at the parameter Speed.</summary>
        public Vector3 deltaPosition => this["Speed"] * Time.deltaTime * transform.forward;

        public AnimatorControllerParameter[] parameters =>
            new List<AnimatorControllerParameter>(runtimeAnimatorController.Parameters.Values).ToArray();

        internal float this[string name] => runtimeAnimatorController.Parameters[name].Value;

        public void SetFloat(string name, float value) =>
            Find(name, AnimatorControllerParameterType.Float).Value = value;
        public void SetBool(string name, bool value) =>
            Find(name, AnimatorControllerParameterType.Bool).Value = value ? 1 : 0;
        public void SetTrigger(string name) => ++Find(name, AnimatorControllerParameterType.Trigger).Value;

        AnimatorControllerParameter Find(string name, AnimatorControllerParameterType type)
        {
            AnimatorControllerParameter found = runtimeAnimatorController.Parameters[name];
            if (found.type != type) throw new ArgumentException($"{name} is no {type}");
            return found;
        }
    }

    // Never used, but a name of the package's that clashed with one of these should fail to compile here too.
    public class GridLayout : Behaviour { }
    public class Grid : GridLayout { }
    public class Event { }
    public struct Pose { }
}

namespace UnityEngine.AI
{
    public static class NavMesh
    {
        /// <summary>As set in the Navigation window.</summary>
        internal static readonly Dictionary<int, float> ProjectCosts = new Dictionary<int, float>();

        public static float GetAreaCost(int areaIndex)
        {
            if (ProjectCosts.TryGetValue(areaIndex, out float cost)) return cost;
            return areaIndex == 2 ? 2 : 1;
        }
    }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction();
    public delegate void UnityAction<T0>(T0 arg0);

    public class UnityEvent
    {
        UnityAction listeners;

        public void AddListener(UnityAction call) => listeners += call;
        public void Invoke() => listeners?.Invoke();
    }

    public class UnityEvent<T0>
    {
        UnityAction<T0> listeners;

        public void AddListener(UnityAction<T0> call) => listeners += call;
        public void Invoke(T0 arg0) => listeners?.Invoke(arg0);
    }
}
