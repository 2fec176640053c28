using UnityEngine;
using Wend.Core;

namespace Wend
{
    /// <summary>What a query found. If it found no floor, the position and the distance are infinite.</summary>
    public struct WendHit
    {
        public Vector3 position { get; set; }

        /// <summary>Of the wall; for SamplePosition, of the ground.</summary>
        public Vector3 normal { get; set; }

        public float distance { get; set; }

        /// <summary>The bit of the area that SamplePosition found; 0 for the other queries.</summary>
        public int mask { get; set; }

        public bool hit { get; set; }

        internal static WendHit Nothing =>
            new WendHit { position = Vector3.positiveInfinity, distance = float.PositiveInfinity };

        internal static WendHit Of(MeshPoint point) => !point.Found ? Nothing : new WendHit
        {
            position = point.Position.ToUnity(),
            normal = point.Normal.ToUnity(),
            distance = (float)point.Distance,
            mask = point.Area < Areas.Count ? 1 << point.Area : 0,
            hit = true,
        };

        internal static WendHit Of(WallHit wall) => !wall.Found ? Nothing : new WendHit
        {
            position = wall.Position.ToUnity(),
            normal = wall.Normal.ToUnity(),
            distance = (float)wall.Distance,
            hit = wall.Hit,
        };
    }
}
