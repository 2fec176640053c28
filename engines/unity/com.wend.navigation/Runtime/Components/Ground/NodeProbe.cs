using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Wend
{
    /// <summary>Asks the physics whether nodes are free. It is made for one scan, and is quickest row by row.</summary>
    internal sealed class NodeProbe
    {
        // So that a wall which only borders a node leaves it open.
        const float ProbeShare = 0.99f;

        readonly bool isFlat;
        readonly float reach;
        readonly int mask;
        readonly List<Outlines> hollows = new List<Outlines>();

        public NodeProbe(WendGrid grid)
        {
            isFlat = grid.plane == WendGridPlane.XY;
            reach = ProbeShare * grid.nodeRadius;
            mask = grid.unwalkableMask;
            if (isFlat) Prepare2D();
            else Physics.SyncTransforms();
        }

        public bool IsFree(Vector3 centre)
        {
            if (!isFlat) return !Physics.CheckSphere(centre, reach, mask);
            foreach (Outlines hollow in hollows)
            {
                if (hollow.Encloses(centre)) return false;
            }
            return Physics2D.OverlapCircle(centre, reach, mask) == null;
        }

        void Prepare2D()
        {
            // Unity would make the colliders of new tiles only in LateUpdate.
            foreach (TilemapCollider2D tiles in Scenes.Find<TilemapCollider2D>())
            {
                if (!tiles.enabled || !tiles.hasTilemapChanges) continue;
                tiles.ProcessTilemapChanges();
                if (tiles.composite != null) tiles.composite.GenerateGeometry();
            }
            Physics2D.SyncTransforms();
            foreach (CompositeCollider2D composite in Scenes.Find<CompositeCollider2D>())
            {
                if (composite.enabled && (mask & (1 << composite.gameObject.layer)) != 0
                    && composite.geometryType == CompositeCollider2D.GeometryType.Outlines
                    && (!composite.isTrigger || Physics2D.queriesHitTriggers))
                    hollows.Add(new Outlines(composite));
            }
        }

        /// <summary>A composite of outlines has no inside, so no query finds the middle of its walls.</summary>
        sealed class Outlines
        {
            readonly List<(Vector3, Vector3)> edges = new List<(Vector3, Vector3)>();
            readonly List<float> crossings = new List<float>();
            float row = float.NaN;

            public Outlines(Collider2D composite)
            {
                var shapes = new PhysicsShapeGroup2D();
                var corners = new List<Vector2>();
                int count = composite.GetShapes(shapes);
                Matrix4x4 toWorld = shapes.localToWorldMatrix;
                for (int shape = 0; shape < count; ++shape)
                {
                    shapes.GetShapeVertices(shape, corners);
                    List<Vector3> loop = corners.ConvertAll(corner => toWorld.MultiplyPoint3x4(corner));
                    for (int i = 0; i < loop.Count; ++i) edges.Add((loop[i], loop[(i + 1) % loop.Count]));
                }
            }

            public bool Encloses(Vector3 point)
            {
                if (!row.Equals(point.y)) CrossRow(row = point.y);
                int place = crossings.BinarySearch(point.x);
                return place >= 0 || ~place % 2 != 0;
            }

            void CrossRow(float y)
            {
                crossings.Clear();
                foreach (var edge in edges)
                {
                    Vector3 a = edge.Item1, b = edge.Item2;
                    if (a.y > y != b.y > y) crossings.Add(a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x));
                }
                crossings.Sort();
            }
        }
    }
}
