using System;
using UnityEngine;
using Wend.Core;

namespace Wend
{
    public enum WendCollectObjects { All, Children }

    public enum WendCollectGeometry { RenderMeshes, PhysicsColliders }

    /// <summary>Finds the floor in the level's meshes, colliders and terrains.</summary>
    [AddComponentMenu("Wend/Wend Surface"), DefaultExecutionOrder(ExecutionOrder)]
    public sealed class WendSurface : WendGround
    {
        [Header("What is baked")]
        public WendCollectObjects collectObjects = WendCollectObjects.All;
        public LayerMask layerMask = ~0;
        [Tooltip("Terrains count in both.")]
        public WendCollectGeometry useGeometry = WendCollectGeometry.RenderMeshes;
        [Range(0, 31)] public int defaultArea;

        [Header("Who walks on it")]
        [Tooltip("For the static queries and the gizmos. Agents have radii of their own, and need no new bake.")]
        [Min(0)] public float agentRadius = 0.5f;
        [Min(0)] public float agentHeight = 2;
        [Min(0)] public float agentClimb = 0.4f;
        [Range(0, 85)] public float agentSlope = 45;
        [Tooltip("Ledges up to this high get links down.")]
        [Min(0)] public float dropHeight;
        [Tooltip("Gaps up to this wide get links.")]
        [Min(0)] public float jumpDistance;
        [Tooltip("Ledges up to this high get links up, also over gaps.")]
        [Min(0)] public float jumpHeight;
        [Tooltip("Walls up to this high get links up.")]
        [Min(0)] public float climbHeight;

        [Header("Detail")]
        [Min(0)] public float voxelSize = 1f / 6;
        [Min(0)] public float minRegionArea = 1;
        [Tooltip("Refuse a level that seems to have another up axis or unit, or a stray vertex.")]
        public bool checkLevel = true;

        [Tooltip("The stored bake. With none, the surface bakes when it is first needed in play.")]
        [SerializeField] WendSurfaceData data;

        readonly MeshGizmo gizmo = new MeshGizmo();

        /// <summary>Setting it in play replaces the world; with null, the level is baked again.</summary>
        public WendSurfaceData navMeshData
        {
            get => data;
            set => Adopt(value);
        }

        internal override Up Up => Up.Y;

        internal override float QueryRadius => agentRadius;

        /// <summary>
        /// Bakes the level as it is now, on all cores, and replaces the world. Agents keep their destinations.
        /// </summary>
        /// <exception cref="WendException">The level or a setting is unfit. The old bake stays.</exception>
        public void BuildNavMesh() => Adopt(BakeData());

        /// <summary>
        /// Bakes again only the tiles that a change bears on, with the first bake's settings, and keeps the world.
        /// The bounds must hold the whole of each object that came, went or moved. The stored bake stays as it was.
        /// </summary>
        public void UpdateNavMesh(Bounds changed)
        {
            if (world == null)
                throw new InvalidOperationException($"'{name}' has no world; call BuildNavMesh in play.");
            var region = new Region(Up.InPlan(changed.min), Up.InPlan(changed.max));
            using (Surface baked = Opened.Surface())
            using (Scheduler pool = Scheduler.FromThreads(0))
            using (Surface tiles = baked.Rebake(LevelCollector.Collect(this), region, pool))
                Opened.Install(tiles);
            NoteEdit();
        }

        internal override World Open(WorldSettings settings)
        {
            if (data == null) data = BakeData();
            using (Surface surface = Surface.FromBytes(data.bytes))
                return World.FromSurface(surface, settings);
        }

        void Adopt(WendSurfaceData fresh)
        {
            WendSurfaceData old = data;
            data = fresh;
            try
            {
                Reopen();
            }
            catch (WendException)
            {
                data = old;
                throw;
            }
        }

        WendSurfaceData BakeData()
        {
            var settings = new BakeSettings
            {
                Height = agentHeight,
                Climb = agentClimb,
                Slope = agentSlope,
                Cell = voxelSize,
                MinIslandArea = minRegionArea,
                DropHeight = dropHeight,
                JumpDistance = jumpDistance,
                JumpHeight = jumpHeight,
                ClimbHeight = climbHeight,
                CheckLevel = checkLevel,
            };
            using (Scheduler pool = Scheduler.FromThreads(0))
            using (Surface surface = Surface.Bake(LevelCollector.Collect(this), settings, pool))
            {
                foreach (Warning warning in surface.Warnings())
                    Debug.LogWarning($"WendSurface on '{name}': {warning.Message}", this);
                var made = ScriptableObject.CreateInstance<WendSurfaceData>();
                made.bytes = surface.ToBytes();
                return made;
            }
        }

        void OnDrawGizmosSelected() => gizmo.Draw(this);
    }
}
