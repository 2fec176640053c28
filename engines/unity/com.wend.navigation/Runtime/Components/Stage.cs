using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;
using Wend.Core;

namespace Wend
{
    /// <summary>
    /// All enabled components. They only enrol in OnEnable, and are joined up when first needed, so their order doesn't
    /// matter. Each leaves in OnDisable, so nothing is left over when a scene or play ends.
    /// </summary>
    internal static class Stage
    {
        public static readonly List<WendGround> Grounds = new List<WendGround>();
        public static readonly List<LiveWorld> Worlds = new List<LiveWorld>();
        public static readonly List<WendSurface> Platforms = new List<WendSurface>();
        public static readonly HashSet<WendAgent> Agents = new HashSet<WendAgent>();
        public static readonly HashSet<WendGroup> Groups = new HashSet<WendGroup>();
        public static readonly HashSet<WendScenery> Scenery = new HashSet<WendScenery>();
        static readonly Queue<(WendAgent, WorldEvent)> News = new Queue<(WendAgent, WorldEvent)>();
        static readonly List<WendGround> Visited = new List<WendGround>();
        static readonly List<(WendGroup, UnityEvent)> Endings = new List<(WendGroup, UnityEvent)>();
        static bool isBehind;
        static bool isStepping;
        static int steppedFrame = -1;
        static int endedFrame = -1;

        public static void NoteNewcomer() => isBehind = true;

        /// <summary>Opens new grounds, and puts new scenery in them.</summary>
        public static void Prepare()
        {
            if (!isBehind) return;
            isBehind = false;
            List<WendGround> due = Grounds.FindAll(ground => ground.IsDue);
            while (due.Count > 0)
            {
                // The first surface is its world's own, which costs the least, so that should be the largest.
                WendGround next = due[0];
                foreach (WendGround ground in due) next = ground.Weight > next.Weight ? ground : next;
                due.Remove(next);
                next.OpenNow();
            }
            isBehind = false;
            foreach (LiveWorld world in Worlds) world.UpdateScenery();
        }

        /// <summary>Positions are the world's at that moment, so this comes before the game's are passed on.</summary>
        public static void MovePlatforms()
        {
            for (int i = 0; !isStepping && i < Platforms.Count; ++i) Platforms[i].MovePlatform();
        }

        public static bool HasPlatform(LiveWorld world, PlatformId id)
        {
            foreach (WendSurface platform in Platforms)
            {
                if (platform.Live == world && platform.Holds(default(Vec3), id, false)) return true;
            }
            return false;
        }

        /// <summary>Every ground calls it, and the first in a frame does the work.</summary>
        public static void Step()
        {
            if (steppedFrame == Time.frameCount) return;
            steppedFrame = Time.frameCount;
            WendNavMesh.BeforeStep();
            Prepare();
            // A copy, since a finished bake tells the game, which may enable or disable grounds.
            foreach (WendGround ground in Grounds) Visited.Add(ground);
            foreach (WendGround ground in Visited) ground.BeforeStep();
            Visited.Clear();
            Prepare();
            if (Worlds.Count > 0) StepWorlds();
        }

        /// <summary>The game moves its platforms after the step, and their riders mustn't lag a frame behind.</summary>
        public static void EndFrame()
        {
            if (endedFrame == Time.frameCount) return;
            endedFrame = Time.frameCount;
            MovePlatforms();
            foreach (LiveWorld world in Worlds) world.CarryRiders();
        }

        /// <summary>The world whose floor is nearest, or null. Without a size, each uses its own.</summary>
        public static LiveWorld Nearest(Vector3 point, AgentSize? size, double? maxDistance, int areaMask,
                                        out MeshPoint nearest)
        {
            Prepare();
            MovePlatforms();
            LiveWorld best = null;
            float least = float.PositiveInfinity;
            nearest = default(MeshPoint);
            if (!point.IsFinite()) return null;
            foreach (LiveWorld world in Worlds)
            {
                if (!world.Serves(size?.TypeId ?? 0)) continue;
                Filter filter = maxDistance == null ? null : Areas.For(areaMask);
                MeshPoint found = world.MeshFor(size).Nearest(world.Grounded(point), maxDistance, filter);
                float distance = Vector3.Distance(found.Position.ToUnity(), point);
                if (!found.Found || distance >= least) continue;
                best = world;
                least = distance;
                nearest = found;
            }
            return best;
        }

        public static LiveWorld WorldAt(Vector3 point, AgentSize? size) =>
            Nearest(point, size, null, 0, out MeshPoint _);

        public static void Post(WendAgent agent, WorldEvent happening) => News.Enqueue((agent, happening));

        public static void Post(WendGroup group, UnityEvent ending) => Endings.Add((group, ending));

        public static void Report(Component culprit, WendException exception) =>
            Debug.LogError($"{culprit.GetType().Name} on '{culprit.name}': {exception.Message}", culprit);

        /// <summary>A listener's exception is logged, and spoils nothing else.</summary>
        public static void Tell<T>(Action<T> listener, T news)
        {
            try
            {
                listener?.Invoke(news);
            }
            catch (Exception exception)
            {
                Debug.LogException(exception);
            }
        }

        static void StepWorlds()
        {
            isStepping = true;
            try
            {
                foreach (LiveWorld world in Worlds) world.UpdateScenery();
                foreach (WendAgent agent in Agents) agent.BeforeStep();
                foreach (WendGroup group in Groups) group.BeforeStep();
                foreach (LiveWorld world in Worlds) world.Step();
                foreach (WendGroup group in Groups) group.AfterStep();
            }
            finally
            {
                isStepping = false;
            }
            // The game's listeners run last, so they may destroy, spawn or bake as they like.
            while (News.Count > 0) Tell(Deliver, News.Dequeue());
            foreach (var ending in Endings) Tell(Announce, ending);
            Endings.Clear();
        }

        static readonly Action<(WendAgent, WorldEvent)> Deliver = item =>
        {
            if (item.Item1 != null) item.Item1.Hear(item.Item2);
        };

        static readonly Action<(WendGroup, UnityEvent)> Announce = item =>
        {
            if (item.Item1 != null) item.Item2.Invoke();
        };
    }
}
