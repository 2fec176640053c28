using System;
using System.Collections.Generic;
using UnityEngine;
using Wend.Core;

namespace Wend
{
    /// <summary>
    /// Queries for the main thread. Each asks the world whose floor is nearest to its first point, for agent type 0.
    /// </summary>
    public static class WendNavMesh
    {
        public const int AllAreas = ~0;
        internal const int UsualIterations = 100;

        static readonly Action<OnNavMeshPreUpdate> Call = listener => listener();

        public delegate void OnNavMeshPreUpdate();

        /// <summary>Called in each frame before the worlds step.</summary>
        public static OnNavMeshPreUpdate onPreUpdate { get; set; }

        /// <summary>
        /// How much work a step may spend on paths. The usual 100 is about 5 ms. Changing it in play makes each world
        /// anew from a snapshot, so don't do that often.
        /// </summary>
        public static int pathfindingIterationsPerFrame { get; set; } = UsualIterations;

        [Obsolete("It has no effect: Wend's agents look ahead by their speeds and sizes.")]
        public static float avoidancePredictionTime { get; set; } = 2;

        internal static ulong PathBudget => 250ul * (ulong)Mathf.Max(pathfindingIterationsPerFrame, 1);

        /// <summary>The nearest point of the floor within the distance. False if there is none.</summary>
        public static bool SamplePosition(Vector3 sourcePosition, out WendHit hit, float maxDistance, int areaMask)
        {
            Stage.Nearest(sourcePosition, null, maxDistance, areaMask, out MeshPoint nearest);
            hit = WendHit.Of(nearest);
            return hit.hit;
        }

        /// <summary>True for a complete path and for a partial one.</summary>
        public static bool CalculatePath(Vector3 sourcePosition, Vector3 targetPosition, int areaMask, WendPath path)
        {
            WendPath.Clear(path);
            LiveWorld ground = GroundAt(sourcePosition);
            return ground != null && path.Find(ground, null, sourcePosition, targetPosition, Areas.For(areaMask));
        }

        /// <summary>
        /// The path to whichever target is nearest on foot. It gives that one's index, or -1 if none can be reached.
        /// </summary>
        public static int CalculatePathToNearest(Vector3 sourcePosition, IReadOnlyList<Vector3> targets, int areaMask,
                                                 WendPath path)
        {
            WendPath.Clear(path);
            LiveWorld ground = GroundAt(sourcePosition);
            return ground == null ? -1 : path.FindNearest(ground, null, sourcePosition, targets, Areas.For(areaMask));
        }

        /// <summary>
        /// How far each target is on foot, from one search. Lengths are horizontal, and are multiplied by their areas'
        /// costs. It is infinite for one that can't be reached, or is further than the limit.
        /// </summary>
        public static void CalculateWalkingDistances(Vector3 sourcePosition, IReadOnlyList<Vector3> targets,
                                                     int areaMask,
                                                     float[] results, float maxDistance = float.PositiveInfinity) =>
            WalkingDistances.Find(GroundAt(sourcePosition), null, sourcePosition, targets, results, maxDistance,
                                  Areas.For(areaMask));

        public static WendLinkInstance AddLink(WendLinkData link) => AddLink(link, Vector3.zero, Quaternion.identity);

        public static WendLinkInstance AddLink(WendLinkData link, Vector3 position, Quaternion rotation) =>
            WendLinkInstance.Add(link, position, rotation);

        public static void RemoveLink(WendLinkInstance handle) => handle.Remove();

        public static bool IsLinkValid(WendLinkInstance handle) => handle.valid;

        /// <summary>
        /// Walks straight along the floor. True if it is blocked, or starts off the floor. With the infinite position
        /// of a failed sample, it is a miss.
        /// </summary>
        public static bool Raycast(Vector3 sourcePosition, Vector3 targetPosition, out WendHit hit, int areaMask) =>
            Raycast(GroundAt(sourcePosition), null, sourcePosition, targetPosition, Areas.For(areaMask), out hit);

        public static bool FindClosestEdge(Vector3 sourcePosition, out WendHit hit, int areaMask) =>
            FindClosestEdge(GroundAt(sourcePosition), null, sourcePosition, Areas.For(areaMask), out hit);

        /// <summary>At first, what Unity's Navigation window says.</summary>
        public static float GetAreaCost(int areaIndex) => Areas.Cost(areaIndex);

        /// <summary>For all queries, and for all agents that have no cost of their own for it.</summary>
        public static void SetAreaCost(int areaIndex, float cost) => Areas.SetCost(areaIndex, cost);

        internal static bool Raycast(LiveWorld ground, AgentSize? size, Vector3 from, Vector3 to, Filter filter,
                                     out WendHit hit)
        {
            hit = WendHit.Nothing;
            if (!from.IsFinite() || !to.IsFinite()) return false;
            WallHit wall = ground == null
                ? default(WallHit)
                : ground.MeshFor(size).Raycast(ground.Grounded(from), ground.Grounded(to), filter);
            hit = WendHit.Of(wall);
            return wall.Hit || !wall.Found;
        }

        internal static bool FindClosestEdge(LiveWorld ground, AgentSize? size, Vector3 from, Filter filter,
                                             out WendHit hit)
        {
            WallHit wall = ground == null
                ? default(WallHit)
                : ground.MeshFor(size).NearestWall(ground.Grounded(from), double.PositiveInfinity, filter);
            hit = WendHit.Of(wall);
            return hit.hit;
        }

        internal static void BeforeStep()
        {
            if (onPreUpdate != null) Stage.Tell(Call, onPreUpdate);
        }

        static LiveWorld GroundAt(Vector3 point) => Stage.WorldAt(point, null);
    }
}
