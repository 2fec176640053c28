// A stand-in for the few Unity types that the package uses, with the signatures and the behaviour that Unity's
// documentation gives. Whatever Unity lacks is internal, so only the tests can reach it.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using UnityEngine;
using Object = UnityEngine.Object;

[assembly: InternalsVisibleTo("Wend.Tests")]

namespace UnityDouble
{
    /// <summary>One scene, and its frames.</summary>
    internal static class Engine
    {
        public static readonly List<GameObject> Objects = new List<GameObject>();
        public static readonly List<string> Errors = new List<string>();
        public static readonly List<string> Warnings = new List<string>();
        public static readonly List<string> Messages = new List<string>();
        static readonly List<Script> Scripts = new List<Script>();
        static readonly List<Script> Updating = new List<Script>();
        static readonly List<(Object, float)> Doomed = new List<(Object, float)>();
        static float now;

        public static string ScenePath { get; set; }

        /// <summary>The root of the prefab in Prefab Mode. Searches of the scenes don't find its objects.</summary>
        public static GameObject OpenPrefab { get; set; }

        /// <summary>Static fields stay as they are, as they do with domain reload off.</summary>
        public static void Play(Assembly game)
        {
            Application.isPlaying = true;
            const BindingFlags statics = BindingFlags.Static | BindingFlags.NonPublic | BindingFlags.Public;
            foreach (MethodInfo method in game.GetTypes().SelectMany(type => type.GetMethods(statics)))
            {
                if (method.IsDefined(typeof(RuntimeInitializeOnLoadMethodAttribute))) method.Invoke(null, null);
            }
            foreach (Script script in Scripts.ToArray()) script.Refresh();
        }

        public static void Unload(bool lastFirst = false)
        {
            foreach (GameObject thing in (lastFirst ? Enumerable.Reverse(Objects) : Objects).ToArray()) Destroy(thing);
            Doomed.Clear();
        }

        public static void Frame(float seconds)
        {
            Time.deltaTime = seconds * Time.timeScale;
            now += Time.deltaTime;
            ++Time.frameCount;
            Updating.Clear();
            foreach (Script script in Scripts) Updating.Add(script);
            foreach (Script script in Updating) script.Start();
            foreach (Script script in Updating) script.Update();
            foreach (Script script in Updating) script.AfterUpdate();
            foreach (Script script in Updating) script.LateUpdate();
            for (int i = Doomed.Count - 1; i >= 0; --i)
            {
                if (Doomed[i].Item2 > now) continue;
                Destroy(Doomed[i].Item1);
                Doomed.RemoveAt(i);
            }
        }

        public static T[] Active<T>() =>
            Objects.Where(thing => thing.activeInHierarchy && !IsInPrefabStage(thing)).SelectMany(thing => thing.Parts)
                .OfType<T>().ToArray();

        public static bool IsInPrefabStage(GameObject thing) =>
            OpenPrefab != null && thing.transform.IsChildOf(OpenPrefab.transform);

        public static void Adopt(MonoBehaviour behaviour)
        {
            behaviour.Script = new Script(behaviour);
            Scripts.Insert(Scripts.FindLastIndex(other => other.Order <= behaviour.Script.Order) + 1, behaviour.Script);
            behaviour.Script.Refresh();
        }

        public static void DestroyLater(Object thing, float seconds) => Doomed.Add((thing, now + seconds));

        public static void Destroy(Object thing)
        {
            if (thing.IsDestroyed) return;
            if (thing is GameObject whole)
            {
                whole.SetActive(false);
                foreach (Transform child in whole.transform.Children) Destroy(child.gameObject);
                foreach (Component part in whole.Parts.ToArray()) Destroy(part);
                Objects.Remove(whole);
            }
            if (thing is MonoBehaviour behaviour)
            {
                behaviour.enabled = false;
                Scripts.Remove(behaviour.Script);
            }
            (thing as Component)?.gameObject.Parts.Remove((Component)thing);
            thing.IsDestroyed = true;
        }
    }

    /// <summary>
    /// Sends a MonoBehaviour its messages. Unlike Unity, it lets exceptions through, to fail the test.
    /// </summary>
    internal sealed class Script
    {
        readonly MonoBehaviour behaviour;
        readonly Action update;
        readonly Action lateUpdate;
        readonly Action animatorMove;
        bool isAwake;
        bool isOn;
        bool hasStarted;

        public Script(MonoBehaviour behaviour)
        {
            this.behaviour = behaviour;
            update = Message("Update");
            lateUpdate = Message("LateUpdate");
            animatorMove = Message("OnAnimatorMove");
            Order = behaviour.GetType().GetCustomAttribute<DefaultExecutionOrder>(false)?.order ?? 0;
        }

        public int Order { get; }

        /// <summary>Only one, which yields only null.</summary>
        public IEnumerator Coroutine { get; set; }

        public void Send(string name) => Message(name)?.Invoke();

        public void Refresh()
        {
            if (!Application.isPlaying) return;
            if (!isAwake && behaviour.gameObject.activeInHierarchy)
            {
                isAwake = true;
                Send("Awake");
            }
            if (isOn == behaviour.isActiveAndEnabled) return;
            isOn = !isOn;
            Send(isOn ? "OnEnable" : "OnDisable");
        }

        public void Start()
        {
            if (!isOn || hasStarted) return;
            hasStarted = true;
            Send("Start");
        }

        public void Update()
        {
            if (isOn && hasStarted) update?.Invoke();
        }

        public void AfterUpdate()
        {
            if (!isOn || !hasStarted) return;
            Coroutine?.MoveNext();
            animatorMove?.Invoke();
        }

        public void LateUpdate()
        {
            if (isOn && hasStarted) lateUpdate?.Invoke();
        }

        Action Message(string name) => (Action)behaviour.GetType()
            .GetMethod(name, BindingFlags.Instance | BindingFlags.NonPublic | BindingFlags.Public)
            ?.CreateDelegate(typeof(Action), behaviour);
    }
}
