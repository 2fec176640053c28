using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public class Collider2D : Behaviour
    {
        public bool isTrigger { get; set; }

        public CompositeCollider2D composite =>
            this is CompositeCollider2D ? null : GetComponent<CompositeCollider2D>();

        /// <summary>In its object's space.</summary>
        internal virtual List<Vector2[]> Shapes => new List<Vector2[]>();

        public int GetShapes(PhysicsShapeGroup2D physicsShapeGroup)
        {
            physicsShapeGroup.Shapes = Shapes;
            physicsShapeGroup.localToWorldMatrix = transform.localToWorldMatrix;
            return Shapes.Count;
        }

        internal virtual bool Touches(Vector3 point, float radius) => false;
    }

    public class PhysicsShapeGroup2D
    {
        internal List<Vector2[]> Shapes;

        public PhysicsShapeGroup2D(int shapeCapacity = 1, int vertexCapacity = 8) { }

        public Matrix4x4 localToWorldMatrix { get; set; }

        public void GetShapeVertices(int shapeIndex, List<Vector2> vertices)
        {
            vertices.Clear();
            vertices.AddRange(Shapes[shapeIndex]);
        }
    }

    /// <summary>
    /// It merges the tiles of the tilemap on its object. Outlines are only edges: a query wholly inside finds nothing.
    /// </summary>
    public sealed class CompositeCollider2D : Collider2D
    {
        HashSet<(int, int)> tiles = new HashSet<(int, int)>();
        List<Vector2[]> loops = new List<Vector2[]>();

        public enum GeometryType { Outlines, Polygons }

        public GeometryType geometryType { get; set; }

        internal override List<Vector2[]> Shapes => loops;

        public void GenerateGeometry()
        {
            tiles = new HashSet<(int, int)>(GetComponent<Tilemaps.TilemapCollider2D>().Made);
            var edges = new List<((int, int), (int, int))>();
            foreach (var tile in tiles)
            {
                int x = tile.Item1, y = tile.Item2;
                if (!tiles.Contains((x, y - 1))) edges.Add(((x, y), (x + 1, y)));
                if (!tiles.Contains((x + 1, y))) edges.Add(((x + 1, y), (x + 1, y + 1)));
                if (!tiles.Contains((x, y + 1))) edges.Add(((x + 1, y + 1), (x, y + 1)));
                if (!tiles.Contains((x - 1, y))) edges.Add(((x, y + 1), (x, y)));
            }
            loops = new List<Vector2[]>();
            while (edges.Count > 0)
            {
                var loop = new List<Vector2>();
                for (int next = 0; next >= 0;)
                {
                    var edge = edges[next];
                    edges.RemoveAt(next);
                    loop.Add(new Vector2(edge.Item1.Item1, edge.Item1.Item2));
                    next = edges.FindIndex(other => other.Item1.Equals(edge.Item2));
                }
                loops.Add(loop.ToArray());
            }
        }

        internal override bool Touches(Vector3 point, float radius)
        {
            Vector3 at = transform.localToWorldMatrix.ToLocal(point);
            at.z = 0;
            radius /= transform.lossyScale.x;
            if (geometryType == GeometryType.Polygons) return Tilemaps.TilemapCollider2D.Touches(tiles, at, radius);
            return loops.Any(loop =>
                loop.Where((corner, i) => Gap(at, corner, loop[(i + 1) % loop.Length]) <= radius).Any());
        }

        /// <summary>From a point to the box with these corners.</summary>
        internal static float Gap(Vector3 point, Vector2 a, Vector2 b) => Vector3.Distance(point, new Vector3(
            Math.Min(Math.Max(point.x, Math.Min(a.x, b.x)), Math.Max(a.x, b.x)),
            Math.Min(Math.Max(point.y, Math.Min(a.y, b.y)), Math.Max(a.y, b.y)), 0));
    }
}

namespace UnityEngine.Tilemaps
{
    /// <summary>Of unit squares. New tiles get no collider until their changes are processed.</summary>
    public sealed class TilemapCollider2D : Collider2D
    {
        internal readonly HashSet<(int, int)> Painted = new HashSet<(int, int)>();
        internal HashSet<(int, int)> Made = new HashSet<(int, int)>();

        public bool hasTilemapChanges => !Made.SetEquals(Painted);

        public void ProcessTilemapChanges() => Made = new HashSet<(int, int)>(Painted);

        internal static bool Touches(HashSet<(int, int)> tiles, Vector3 at, float radius) => tiles.Any(tile =>
            CompositeCollider2D.Gap(at, new Vector2(tile.Item1, tile.Item2),
                                    new Vector2(tile.Item1 + 1, tile.Item2 + 1))
            <= radius);

        internal override bool Touches(Vector3 point, float radius) => composite == null
            && Touches(Made, (Vector2)transform.localToWorldMatrix.ToLocal(point), radius / transform.lossyScale.x);
    }
}
