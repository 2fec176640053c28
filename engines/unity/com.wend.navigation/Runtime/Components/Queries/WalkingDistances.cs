using System;
using System.Collections.Generic;
using UnityEngine;
using Wend.Core;

namespace Wend
{
    /// <summary>Queries with many targets, which make no garbage once their lists have grown.</summary>
    internal static class WalkingDistances
    {
        static readonly List<int> Indices = new List<int>();
        static Vec3[] points = Array.Empty<Vec3>();
        static double[] costs;

        /// <summary>Those that aren't the positions of failed samples. They last until the next call.</summary>
        public static ReadOnlySpan<Vec3> Finite(LiveWorld ground, IReadOnlyList<Vector3> targets)
        {
            if (targets == null) throw new ArgumentNullException(nameof(targets));
            if (points.Length < targets.Count) points = new Vec3[2 * targets.Count];
            Indices.Clear();
            for (int i = 0; i < targets.Count; ++i)
            {
                if (!targets[i].IsFinite()) continue;
                points[Indices.Count] = ground.Grounded(targets[i]);
                Indices.Add(i);
            }
            return new ReadOnlySpan<Vec3>(points, 0, Indices.Count);
        }

        /// <summary>Among the targets, of one that `Finite` gave.</summary>
        public static int IndexOf(int finite) => Indices[finite];

        public static void Find(LiveWorld ground, AgentSize? size, Vector3 from, IReadOnlyList<Vector3> targets,
                                float[] results, float most, Filter filter)
        {
            if (targets == null || results == null || results.Length < targets.Count)
                throw new ArgumentException("There must be targets, and room for a result for each.", nameof(results));
            for (int i = 0; i < targets.Count; ++i) results[i] = float.PositiveInfinity;
            if (ground == null) return;
            int count =
                ground.MeshFor(size).CostsTo(ground.Grounded(from), Finite(ground, targets), most, ref costs, filter);
            for (int i = 0; i < count; ++i) results[IndexOf(i)] = (float)costs[i];
        }
    }
}
