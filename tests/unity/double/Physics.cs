using System;
using System.Linq;
using UnityDouble;

namespace UnityEngine
{
    public enum QueryTriggerInteraction { UseGlobal, Ignore }

    public struct LayerMask
    {
        public int value { get; set; }

        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int intVal) => new LayerMask { value = intVal };
    }

    public class Collider : Component
    {
        public bool enabled { get; set; } = true;
        public bool isTrigger { get; set; }
    }

    public class BoxCollider : Collider
    {
        public Vector3 center { get; set; }
        public Vector3 size { get; set; } = Vector3.one;
    }

    public class SphereCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
    }

    public class CapsuleCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
        public float height { get; set; } = 1;
        public int direction { get; set; } = 1;
    }

    public class MeshCollider : Collider
    {
        public Mesh sharedMesh { get; set; }
    }

    public class BoxCollider2D : Collider2D { }

    public struct RaycastHit2D
    {
        public Collider2D collider { get; internal set; }
    }

    /// <summary>Queries see only boxes, and see them where they were at the last SyncTransforms.</summary>
    public static class Physics
    {
        public const int DefaultRaycastLayers = ~4;
        static Solid[] solids = new Solid[0];

        public static void SyncTransforms() =>
            solids = Engine.Active<BoxCollider>().Select(box => new Solid(box)).ToArray();

        public static bool CheckSphere(Vector3 position, float radius, int layerMask = DefaultRaycastLayers,
            QueryTriggerInteraction queryTriggerInteraction = QueryTriggerInteraction.UseGlobal) =>
            Solid.First(solids, position, position, radius, layerMask) != null;

        public static bool Linecast(Vector3 start, Vector3 end, int layerMask = DefaultRaycastLayers,
            QueryTriggerInteraction queryTriggerInteraction = QueryTriggerInteraction.UseGlobal) =>
            Solid.First(solids, start, end, 0.01f, layerMask) != null;
    }

    public static class Physics2D
    {
        public const int DefaultRaycastLayers = ~4;
        static Solid[] solids = new Solid[0];

        public static bool queriesHitTriggers { get; set; } = true;

        public static void SyncTransforms() =>
            solids = Engine.Active<BoxCollider2D>().Select(box => new Solid(box)).ToArray();

        public static Collider2D OverlapCircle(Vector2 point, float radius, int layerMask = DefaultRaycastLayers,
            float minDepth = -Mathf.Infinity, float maxDepth = Mathf.Infinity) =>
            (Collider2D)Solid.First(solids, Flat(point), Flat(point), radius, layerMask)
            ?? Engine.Active<Collider2D>().FirstOrDefault(
                one => (layerMask & (1 << one.gameObject.layer)) != 0 && one.Touches(point, radius));

        public static RaycastHit2D Linecast(Vector2 start, Vector2 end, int layerMask = DefaultRaycastLayers,
            float minDepth = -Mathf.Infinity, float maxDepth = Mathf.Infinity) =>
            new RaycastHit2D { collider = (Collider2D)Solid.First(solids, Flat(start), Flat(end), 0.01f, layerMask) };

        static Vector3 Flat(Vector2 point) => new Vector3(point.x, point.y, 0);
    }

    /// <summary>A unit cube under its object's transform.</summary>
    internal sealed class Solid
    {
        readonly Component owner;
        readonly Matrix4x4 toWorld;

        public Solid(Component owner)
        {
            this.owner = owner;
            toWorld = owner.transform.localToWorldMatrix;
        }

        /// <summary>One that comes within reach of the line, which is sampled every 5 cm.</summary>
        public static Component First(Solid[] solids, Vector3 from, Vector3 to, float reach, int layerMask)
        {
            foreach (Solid solid in solids)
            {
                if (solid.owner == null || (layerMask & (1 << solid.owner.gameObject.layer)) == 0) continue;
                for (float along = 0; along <= Vector3.Distance(from, to); along += 0.05f)
                {
                    if (solid.DistanceTo(Vector3.MoveTowards(from, to, along)) <= reach) return solid.owner;
                }
            }
            return null;
        }

        float DistanceTo(Vector3 point)
        {
            Vector3 local = toWorld.ToLocal(point);
            for (int axis = 0; axis < 3; ++axis) local[axis] = Math.Min(Math.Max(local[axis], -0.5f), 0.5f);
            return Vector3.Distance(toWorld.MultiplyPoint3x4(local), point);
        }
    }
}
