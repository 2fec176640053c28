using System.Collections.Generic;
using UnityEngine;
using Wend.Core;

namespace Wend
{
    /// <summary>
    /// A surface or a grid. Each has a world of its own, which it steps before the game's scripts update.
    /// </summary>
    public abstract class WendGround : MonoBehaviour
    {
        // Agents and scenery have it too, so that they are enrolled before the game's Awake and OnEnable.
        internal const int ExecutionOrder = -100;
        const int MostMeshes = 8;

        [Tooltip("Colliders on these layers block enemies' sight. With none, Wend judges it from the floor's edges.")]
        public LayerMask sightMask;

        [Tooltip("Threads that step the world, the main one included; 0 for one a core. Read when the world opens.")]
        [Min(0)] public int threads = 1;

        readonly Dictionary<ulong, WendAgent> agents = new Dictionary<ulong, WendAgent>();
        readonly Dictionary<float, NavigationMesh> meshes = new Dictionary<float, NavigationMesh>();
        readonly Frame frame = new Frame();
        SightLine sight;
        bool isEnrolled;
        bool isDue;
        bool hasEdits;

        internal WendGround() { }

        /// <summary>
        /// For all that the components don't offer; null while there is none. Don't step it or dispose of it, nor
        /// remove what components have put in it. A new bake replaces it.
        /// </summary>
        public World world
        {
            get
            {
                Stage.Prepare();
                return Opened;
            }
        }

        internal World Opened { get; private set; }

        internal double BakedHeight { get; private set; }

        internal abstract Up Up { get; }

        /// <summary>For the static queries and the gizmos.</summary>
        internal abstract float QueryRadius { get; }

        internal abstract World Open(WorldSettings settings);

        internal virtual void OnOpened() { }

        internal virtual void OnClosing() { }

        /// <summary>A grid has one storey, so it ignores the heights that it is given.</summary>
        internal virtual Vec3 Grounded(Vector3 point) => point.ToWend();

        protected void OnEnable()
        {
            isEnrolled = isDue = true;
            Stage.Grounds.Add(this);
            Stage.NoteNewcomer();
        }

        protected void OnDisable()
        {
            isEnrolled = isDue = false;
            Stage.Grounds.Remove(this);
            Close();
        }

        protected void Update()
        {
            Stage.Prepare();
            if (Opened == null) return;
            UpdateScenery();
            foreach (WendAgent agent in Stage.Agents) agent.BeforeStep(this);
            Opened.ThinkAndStep(Time.deltaTime, sightMask.value == 0 ? null : sight ?? (sight = IsClear));
            hasEdits = false;
            Opened.ReadFrame(frame);
            ShowFrame();
            Stage.Deliver();
        }

        internal void OpenIfDue()
        {
            try
            {
                if (isDue) Reopen();
            }
            catch (WendException exception)
            {
                Stage.Report(this, exception);
            }
        }

        /// <summary>If it throws, the old world stays. Agents join the new one when they are next needed.</summary>
        internal void Reopen()
        {
            if (!isEnrolled) return;
            isDue = false;
            World fresh;
            using (Scheduler pool = threads == 1 ? null : Scheduler.FromThreads((uint)Mathf.Max(threads, 0)))
                fresh = Open(new WorldSettings { Scheduler = pool });
            Close();
            Opened = fresh;
            using (Surface surface = fresh.Surface()) BakedHeight = surface.GetInfo().Height;
            OnOpened();
            Stage.NoteNewcomer();
        }

        internal void UpdateScenery()
        {
            if (Opened == null) return;
            foreach (WendScenery scenery in Stage.Scenery) scenery.UpdateIn(this);
        }

        internal void NoteEdit() => hasEdits = true;

        internal NavigationMesh MeshFor(float? radius)
        {
            float key = radius ?? QueryRadius;
            if (!meshes.TryGetValue(key, out NavigationMesh mesh))
            {
                if (meshes.Count == MostMeshes) ReleaseMeshes();
                meshes.Add(key, mesh = Opened.Mesh(key));
            }
            else if (hasEdits)
            {
                Opened.Mesh(key).Dispose(); // Asking for a mesh makes all of them catch up.
            }
            hasEdits = false;
            return mesh;
        }

        internal void Admit(AgentId id, WendAgent agent) => agents.Add(id.Value, agent);

        internal void Dismiss(AgentId id) => agents.Remove(id.Value);

        void ShowFrame()
        {
            for (int i = 0; i < frame.TransformCount; ++i)
            {
                AgentTransform seen = frame.Transform(i);
                if (agents.TryGetValue(seen.Id.Value, out WendAgent agent)) agent.AfterStep(seen);
            }
            for (int i = 0; i < frame.EventCount; ++i)
            {
                WorldEvent happening = frame.Event(i);
                if (!agents.TryGetValue(happening.Agent.Value, out WendAgent agent)) continue;
                if (happening.Kind == EventKind.Died) agent.NoteDeath();
                Stage.Post(agent, happening);
            }
        }

        bool IsClear(AgentId viewer, AgentId target, Vec3 from, Vec3 to)
        {
            if (Up == Up.Z) return Physics2D.Linecast(from.ToUnity(), to.ToUnity(), sightMask).collider == null;
            return !Physics.Linecast(from.ToUnity(), to.ToUnity(), sightMask, QueryTriggerInteraction.Ignore);
        }

        void Close()
        {
            if (Opened == null) return;
            foreach (WendAgent agent in new List<WendAgent>(agents.Values)) agent.LoseGround();
            foreach (WendScenery scenery in Stage.Scenery) scenery.LoseGround(this);
            ReleaseMeshes();
            OnClosing();
            Opened.Dispose();
            Opened = null;
        }

        void ReleaseMeshes()
        {
            foreach (NavigationMesh mesh in meshes.Values) mesh.Dispose();
            meshes.Clear();
        }
    }
}
