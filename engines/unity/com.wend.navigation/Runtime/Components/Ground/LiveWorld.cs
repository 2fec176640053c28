using System;
using System.Collections.Generic;
using UnityEngine;
using Wend.Core;

namespace Wend
{
    /// <summary>What picks one of a world's meshes.</summary>
    internal struct AgentSize
    {
        public float Radius;

        /// <summary>0 for the height that was baked.</summary>
        public float Height;

        public int TypeId;
    }

    /// <summary>A world in play, with the components that are in it: one grid, or any number of surfaces.</summary>
    internal sealed class LiveWorld
    {
        const int MostMeshes = 8;

        public readonly List<WendGround> Grounds = new List<WendGround>();
        readonly List<AgentType> types = new List<AgentType>(); // By the library's number for their kind.
        readonly Dictionary<ulong, WendAgent> agents = new Dictionary<ulong, WendAgent>();
        readonly List<(AgentSize, NavigationMesh)> meshes = new List<(AgentSize, NavigationMesh)>();
        readonly Frame frame = new Frame();
        readonly SightLine sight;
        readonly int threads;
        ulong pathBudget = WendNavMesh.PathBudget;
        int sightMask;
        bool hasEdits;
        bool areRidersBehind;

        public LiveWorld(WendGround first, Func<WorldSettings, World> open)
        {
            threads = first.threads;
            sight = IsClear;
            Opened = Open(open);
            Grid = first as WendGrid;
            Stage.Worlds.Add(this);
            Stage.NoteNewcomer();
        }

        /// <summary>Null once it has closed.</summary>
        public World Opened { get; private set; }

        /// <summary>Null if it is made of surfaces.</summary>
        public WendGrid Grid { get; }

        public bool IsGrid => !ReferenceEquals(Grid, null);

        public Up Up => IsGrid ? Grid.Up : Up.Y;

        /// <summary>Whether any has moved since the last step.</summary>
        public bool HavePlatformsMoved { get; private set; }

        /// <summary>A grid has one storey, so it ignores the heights that it is given.</summary>
        public Vec3 Grounded(Vector3 point) => IsGrid ? Grid.Grounded(point) : point.ToWend();

        public bool Serves(int typeId) => IsGrid || KindOf(typeId) < types.Count;

        /// <summary>For a type that it doesn't have yet, the number that this would get.</summary>
        public uint KindOf(int typeId)
        {
            int kind = 0;
            while (!IsGrid && kind < types.Count && types[kind].Id != typeId) ++kind;
            return (uint)kind;
        }

        /// <summary>The first surface of a type sets its heights.</summary>
        public void AddType(int typeId, Surface first)
        {
            if (KindOf(typeId) < types.Count) return;
            double[] heights = first.Heights();
            types.Add(new AgentType { Id = typeId, Usual = first.GetInfo().Height,
                                      Tallest = heights[heights.Length - 1] });
        }

        /// <summary>As in Unity, an agent may be taller than any height that was baked.</summary>
        public double HeightFor(AgentSize size)
        {
            AgentType type = types[(int)KindOf(size.TypeId)];
            return size.Height > 0 ? Math.Min(size.Height, type.Tallest) : type.Usual;
        }

        public void NoteEdit() => hasEdits = true;

        public void NotePlatformMove() => HavePlatformsMoved = areRidersBehind = true;

        /// <summary>Without a size, that of the static queries.</summary>
        public NavigationMesh MeshFor(AgentSize? wanted)
        {
            AgentSize size = wanted ?? QuerySize();
            int place = meshes.Count - 1;
            while (place >= 0 && !IsSame(meshes[place].Item1, size)) --place;
            if (place < 0)
            {
                if (meshes.Count == MostMeshes) ReleaseMeshes();
                place = meshes.Count;
                meshes.Add((size, AskForMesh(size)));
            }
            else if (hasEdits)
            {
                AskForMesh(size).Dispose(); // Asking for a mesh makes all of them catch up.
            }
            hasEdits = false;
            return meshes[place].Item2;
        }

        public void UpdateScenery()
        {
            foreach (WendScenery scenery in Stage.Scenery) scenery.UpdateIn(this);
        }

        public void Admit(AgentId id, WendAgent agent) => agents.Add(id.Value, agent);

        public void Dismiss(AgentId id) => agents.Remove(id.Value);

        /// <summary>Null if no component stands for it.</summary>
        public WendAgent AgentOf(AgentId id) => agents.TryGetValue(id.Value, out WendAgent agent) ? agent : null;

        public List<WendAgent> ListAgents() => new List<WendAgent>(agents.Values);

        public void Step()
        {
            if (pathBudget != WendNavMesh.PathBudget) TakeUpBudget();
            sightMask = 0;
            foreach (WendGround ground in Grounds) sightMask |= ground.sightMask.value;
            Opened.ThinkAndStep(Time.deltaTime, sightMask == 0 ? null : sight);
            hasEdits = HavePlatformsMoved = areRidersBehind = false;
            Opened.ReadFrame(frame);
            for (int i = 0; i < frame.TransformCount; ++i)
                AgentOf(frame.Transform(i).Id)?.AfterStep(frame.Transform(i));
            for (int i = 0; i < frame.EventCount; ++i)
            {
                WorldEvent happening = frame.Event(i);
                if (!agents.TryGetValue(happening.Agent.Value, out WendAgent agent)) continue;
                if (happening.Kind == EventKind.Died) agent.NoteDeath();
                Stage.Post(agent, happening);
            }
        }

        public void CarryRiders()
        {
            if (!areRidersBehind) return;
            areRidersBehind = false;
            Opened.ReadFrame(frame);
            for (int i = 0; i < frame.TransformCount; ++i) AgentOf(frame.Transform(i).Id)?.Ride(frame.Transform(i));
        }

        /// <summary>It closes when the last has left. Its agents join another when they are next needed.</summary>
        public void Remove(WendGround ground)
        {
            if (Grounds.Count == 1)
            {
                foreach (WendAgent agent in ListAgents()) agent.LoseGround();
                foreach (WendScenery scenery in Stage.Scenery) scenery.LoseGround(this);
                ReleaseMeshes();
                Opened.Dispose();
                Opened = null;
                Stage.Worlds.Remove(this);
            }
            Grounds.Remove(ground);
        }

        static bool IsSame(AgentSize a, AgentSize b) =>
            a.Radius.Equals(b.Radius) && a.Height.Equals(b.Height) && a.TypeId == b.TypeId;

        World Open(Func<WorldSettings, World> open)
        {
            using (Scheduler pool = threads == 1 ? null : Scheduler.FromThreads((uint)Mathf.Max(threads, 0)))
                return open(new WorldSettings { Scheduler = pool, PathBudget = pathBudget });
        }

        /// <summary>
        /// A world's budget is fixed, but one that is made from its snapshot goes on with the same ids.
        /// </summary>
        void TakeUpBudget()
        {
            pathBudget = WendNavMesh.PathBudget;
            World old = Opened;
            Opened = Open(settings => World.FromSnapshot(old.Snapshot(), settings));
            ReleaseMeshes();
            old.Dispose();
            if (IsGrid) Grid.TakeCells();
        }

        AgentSize QuerySize()
        {
            foreach (WendGround ground in Grounds)
            {
                if (!(ground is WendSurface surface) || surface.agentTypeID == 0)
                    return new AgentSize { Radius = ground.QueryRadius };
            }
            return new AgentSize { Radius = Grounds[0].QueryRadius };
        }

        NavigationMesh AskForMesh(AgentSize size) =>
            Opened.MeshForKind(size.Radius, HeightFor(size), KindOf(size.TypeId));

        bool IsClear(AgentId viewer, AgentId target, Vec3 from, Vec3 to)
        {
            if (Up == Up.Z) return Physics2D.Linecast(from.ToUnity(), to.ToUnity(), sightMask).collider == null;
            return !Physics.Linecast(from.ToUnity(), to.ToUnity(), sightMask, QueryTriggerInteraction.Ignore);
        }

        void ReleaseMeshes()
        {
            foreach (var entry in meshes) entry.Item2.Dispose();
            meshes.Clear();
        }

        struct AgentType
        {
            public int Id;
            public double Usual;
            public double Tallest;
        }
    }
}
