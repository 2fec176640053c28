using System;
using System.Collections.Generic;
using System.Linq;
using UnityDouble;

namespace UnityEngine
{
    public enum FindObjectsSortMode { None, InstanceID }

    public enum HideFlags { None, HideInHierarchy }

    public enum PrimitiveType { Capsule = 1, Cube = 3 }

    public class Object
    {
        internal bool IsDestroyed;

        public virtual string name { get; set; } = "";
        public HideFlags hideFlags { get; set; }

        // A destroyed object equals null.
        public static bool operator ==(Object x, Object y) => ReferenceEquals(OrNull(x), OrNull(y));
        public static bool operator !=(Object x, Object y) => !(x == y);

        public static void Destroy(Object obj, float t = 0) => Engine.DestroyLater(obj, t);
        public static void DontDestroyOnLoad(Object target) { }
        public static void DestroyImmediate(Object obj, bool allowDestroyingAssets = false) => Engine.Destroy(obj);

#if UNITY_6000_4_OR_NEWER
        public static T[] FindObjectsByType<T>() where T : Object => Engine.Active<T>();
#elif UNITY_2023_1_OR_NEWER
        public static T[] FindObjectsByType<T>(FindObjectsSortMode sortMode) where T : Object => Engine.Active<T>();
#else
        public static T[] FindObjectsOfType<T>() where T : Object => Engine.Active<T>();
#endif

        /// <summary>Of a bare object only.</summary>
        public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation) where T : Object
        {
            var copy = new GameObject(original.name + "(Clone)");
            copy.transform.SetPositionAndRotation(position, rotation);
            return (T)(Object)copy;
        }

        public override bool Equals(object other) => ReferenceEquals(this, other);
        public override int GetHashCode() => base.GetHashCode();

        internal static T Alive<T>(T thing) where T : Object
        {
            if (thing.IsDestroyed) throw new InvalidOperationException($"The {typeof(T).Name} has been destroyed.");
            return thing;
        }

        static Object OrNull(Object thing) => thing?.IsDestroyed == false ? thing : null;
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();
    }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> Parts = new List<Component>();

        public GameObject(string name)
        {
            this.name = name;
            transform = AddComponent<Transform>();
            Engine.Objects.Add(this);
        }

        public Transform transform { get; }
        public int layer { get; set; }
        public bool activeSelf { get; private set; } = true;
        public bool activeInHierarchy => activeSelf && (transform?.parent?.gameObject.activeInHierarchy ?? true);
        public SceneManagement.Scene scene => new SceneManagement.Scene { path = Engine.ScenePath };

        public static GameObject CreatePrimitive(PrimitiveType type)
        {
            var made = new GameObject(type.ToString());
            made.AddComponent<MeshRenderer>();
            made.AddComponent<MeshFilter>().sharedMesh = Mesh.Box(type == PrimitiveType.Cube ? 1 : 2);
            if (type == PrimitiveType.Cube) made.AddComponent<BoxCollider>();
            else made.AddComponent<CapsuleCollider>().height = 2;
            return made;
        }

        public T AddComponent<T>() where T : Component => (T)Add(typeof(T));
        public T GetComponent<T>() => Parts.OfType<T>().FirstOrDefault();

        public void SetActive(bool value)
        {
            activeSelf = value;
            var scripts = Family().SelectMany(member => member.Parts).OfType<MonoBehaviour>();
            foreach (MonoBehaviour part in scripts.OrderBy(part => part.Script.Order).ToArray()) part.Script.Refresh();
        }

        internal IEnumerable<GameObject> Family() =>
            new[] { this }.Concat(transform.Children.SelectMany(child => child.gameObject.Family()));

        Component Add(Type type)
        {
            foreach (RequireComponent need in type.GetCustomAttributes(typeof(RequireComponent), true))
            {
                if (!Parts.Exists(need.Type.IsInstanceOfType)) Add(need.Type);
            }
            var part = (Component)Activator.CreateInstance(type);
            part.gameObject = this;
            Parts.Add(part);
            if (part is MonoBehaviour script) Engine.Adopt(script);
            return part;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => Alive(this).gameObject.transform;

        public override string name
        {
            get => Alive(this).gameObject.name;
            set => gameObject.name = value;
        }

        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) != null;
        public T GetComponentInChildren<T>(bool includeInactive = false) =>
            includeInactive ? throw new NotSupportedException() : GetComponentsInChildren<T>().FirstOrDefault();

        public T GetComponentInParent<T>() =>
            TryGetComponent(out T found) || transform.parent == null
                ? found : transform.parent.GetComponentInParent<T>();

        public T[] GetComponentsInChildren<T>() =>
            gameObject.Family().Where(member => member.activeInHierarchy).SelectMany(member => member.Parts).OfType<T>()
                .ToArray();
    }

    public class Behaviour : Component
    {
        bool isEnabled = true;

        public bool enabled
        {
            get => Alive(this).isEnabled;
            set
            {
                Alive(this).isEnabled = value;
                (this as MonoBehaviour)?.Script.Refresh();
            }
        }

        public bool isActiveAndEnabled => isEnabled && gameObject.activeInHierarchy;
    }

    public class MonoBehaviour : Behaviour
    {
        internal Script Script;

        public Coroutine StartCoroutine(System.Collections.IEnumerator routine)
        {
            (Script.Coroutine = routine).MoveNext();
            return new Coroutine();
        }
    }

    public sealed class Coroutine { }

    public abstract class CustomYieldInstruction
    {
        public abstract bool keepWaiting { get; }
    }

    public static class Resources
    {
        public static T[] FindObjectsOfTypeAll<T>() where T : Object =>
            Engine.Objects.SelectMany(thing => thing.Parts).OfType<T>().ToArray();
    }
}

namespace UnityEngine.SceneManagement
{
    public struct Scene
    {
        public string path { get; internal set; }
    }
}
