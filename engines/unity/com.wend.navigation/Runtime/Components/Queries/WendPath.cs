using System;
using System.Collections.Generic;
using UnityEngine;
using Wend.Core;

namespace Wend
{
    public enum WendPathStatus { PathComplete, PathPartial, PathInvalid }

    /// <summary>The result of CalculatePath. One that is used again keeps its memory.</summary>
    public sealed class WendPath
    {
        [ThreadStatic] static PathOptions options;

        MeshPath found;
        Vec3[] points;
        int count;
        Vector3[] shown;

        public WendPathStatus status { get; private set; } = WendPathStatus.PathInvalid;

        /// <summary>For the next search: it keeps this much further from walls, where there is room.</summary>
        public float clearance { get; set; }

        /// <summary>For the next search: it rounds corners into arcs of this radius.</summary>
        public float cornerRadius { get; set; }

        /// <summary>Along its corners.</summary>
        public float length
        {
            get
            {
                float sum = 0;
                for (int i = 1; i < count; ++i) sum += Vector3.Distance(points[i - 1].ToUnity(), points[i].ToUnity());
                return sum;
            }
        }

        /// <summary>The start, the corners and the end. It makes an array once for each search.</summary>
        public Vector3[] corners
        {
            get
            {
                if (shown == null) GetCornersNonAlloc(shown = new Vector3[count]);
                return shown;
            }
        }

        /// <summary>The world that was searched, if any was.</summary>
        internal World Source { get; private set; }

        internal MeshPath Found => found;

        internal Vector3 End => points[count - 1].ToUnity();

        /// <summary>Writes as many as fit, and gives that number.</summary>
        public int GetCornersNonAlloc(Vector3[] results)
        {
            if (results == null) throw new ArgumentNullException(nameof(results));
            int written = Math.Min(count, results.Length);
            for (int i = 0; i < written; ++i) results[i] = points[i].ToUnity();
            return written;
        }

        public void ClearCorners()
        {
            count = 0;
            shown = null;
            Source = null;
            status = WendPathStatus.PathInvalid;
        }

        internal static WendPathStatus StatusOf(PathStatus status)
        {
            if (status == PathStatus.OffMesh) return WendPathStatus.PathInvalid;
            return status == PathStatus.Complete ? WendPathStatus.PathComplete : WendPathStatus.PathPartial;
        }

        internal static void Clear(WendPath path)
        {
            if (path == null) throw new ArgumentNullException(nameof(path));
            path.ClearCorners();
        }

        internal bool Find(LiveWorld ground, AgentSize? size, Vector3 from, Vector3 to, Filter filter)
        {
            if (!to.IsFinite()) return false;
            ground.MeshFor(size).FindPath(ground.Grounded(from), ground.Grounded(to), OptionsFor(filter), found);
            return Take(ground) != WendPathStatus.PathInvalid;
        }

        internal int FindNearest(LiveWorld ground, AgentSize? size, Vector3 from, IReadOnlyList<Vector3> targets,
                                 Filter filter)
        {
            ReadOnlySpan<Vec3> goals = WalkingDistances.Finite(ground, targets);
            if (goals.Length == 0) return -1;
            int goal = ground.MeshFor(size).FindPathToNearest(ground.Grounded(from), goals, OptionsFor(filter), found);
            return Take(ground) == WendPathStatus.PathComplete ? WalkingDistances.IndexOf(goal) : -1;
        }

        PathOptions OptionsFor(Filter filter)
        {
            found = found ?? MeshPath.Create();
            options = options ?? new PathOptions();
            options.Filter = filter;
            options.Clearance = clearance;
            options.CornerRadius = cornerRadius;
            return options;
        }

        WendPathStatus Take(LiveWorld ground)
        {
            count = found.Points(ref points);
            Source = ground.Opened;
            return status = StatusOf(found.GetInfo().Status);
        }

        internal void CopyFrom(World world, AgentId id, WendPathStatus known)
        {
            count = world.AgentPath(id, ref points);
            if (count > 0) status = known;
        }
    }
}
