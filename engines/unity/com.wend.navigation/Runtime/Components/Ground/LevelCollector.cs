using System.Collections.Generic;
using UnityEngine;
using Wend.Core;

namespace Wend
{
    /// <summary>Chooses the objects that a surface bakes.</summary>
    internal sealed class LevelCollector
    {
        readonly WendSurface surface;
        readonly TriangleSoup soup = new TriangleSoup();

        LevelCollector(WendSurface surface) => this.surface = surface;

        public static Triangles Collect(WendSurface surface)
        {
            var collector = new LevelCollector(surface);
            if (surface.useGeometry == WendCollectGeometry.RenderMeshes)
            {
                HashSet<Renderer> coarse = collector.CoarseRenderers();
                foreach (MeshRenderer renderer in collector.Find<MeshRenderer>())
                {
                    if (!coarse.Contains(renderer)) collector.Add(renderer);
                }
            }
            else
            {
                foreach (Collider collider in collector.Find<Collider>()) collector.Add(collider);
            }
            foreach (Terrain terrain in collector.Find<Terrain>())
            {
                if (terrain.enabled && terrain.terrainData != null)
                    collector.soup.AddTerrain(terrain.terrainData, terrain.GetPosition());
            }
            return collector.soup.ToTriangles();
        }

        /// <summary>It sets the soup's area for each part as it gives it.</summary>
        IEnumerable<T> Find<T>() where T : Component
        {
            bool isOwn = surface.collectObjects == WendCollectObjects.Children || surface.WantsRiders;
            foreach (T part in isOwn ? surface.GetComponentsInChildren<T>() : Scenes.FindBeside<T>(surface))
            {
                if ((surface.layerMask.value & (1 << part.gameObject.layer)) == 0 || IsMover(part)) continue;
                if (IsOfOtherSurface(part)) continue;
                WendModifier modifier = WendModifier.Over(part.transform);
                if (modifier != null && modifier.ignoreFromBuild) continue;
                soup.Area = modifier != null && modifier.overrideArea ? modifier.area : surface.defaultArea;
                yield return part;
            }
        }

        /// <summary>Those that show only from afar.</summary>
        HashSet<Renderer> CoarseRenderers()
        {
            var coarse = new HashSet<Renderer>();
            foreach (LODGroup group in Scenes.FindBeside<LODGroup>(surface))
            {
                LOD[] levels = group.GetLODs();
                for (int level = 1; level < levels.Length; ++level) coarse.UnionWith(levels[level].renderers);
                if (levels.Length > 0) coarse.ExceptWith(levels[0].renderers);
            }
            return coarse;
        }

        /// <summary>A room or a platform brings its own floor, wherever it goes.</summary>
        bool IsOfOtherSurface(Component part)
        {
            WendSurface other = part.GetComponentInParent<WendSurface>();
            if (other == null || !other.enabled || surface.transform.IsChildOf(other.transform)) return false;
            return other.WantsRiders
                   || (other.collectObjects == WendCollectObjects.Children && other.agentTypeID == surface.agentTypeID);
        }

        static bool IsMover(Component part) =>
            part.GetComponentInParent<WendAgent>() != null || part.GetComponentInParent<WendObstacle>() != null;

        void Add(MeshRenderer renderer)
        {
            if (!renderer.enabled || !renderer.TryGetComponent(out MeshFilter filter)) return;
            if (renderer.isPartOfStaticBatch)
                LeaveOut(renderer, "static batching has merged its mesh. Bake in the editor, or use colliders");
            else
                Add(filter.sharedMesh, renderer);
        }

        void Add(Collider collider)
        {
            if (!collider.enabled || collider.isTrigger) return;
            if (collider is MeshCollider shaped) Add(shaped.sharedMesh, collider);
            else if (collider is BoxCollider box) soup.AddBox(box);
            else if (collider is SphereCollider sphere) soup.AddSphere(sphere);
            else if (collider is CapsuleCollider capsule) soup.AddCapsule(capsule);
        }

        void Add(Mesh mesh, Component owner)
        {
            if (mesh == null) return;
            // Outside play, the editor can read every mesh.
            if (mesh.isReadable || !Application.isPlaying)
                soup.AddMesh(mesh, owner.transform.localToWorldMatrix);
            else
                LeaveOut(owner, $"its mesh '{mesh.name}' can't be read in play. Tick its Read/Write setting");
        }

        void LeaveOut(Component part, string reason) =>
            Debug.LogError($"WendSurface on '{surface.name}' leaves out '{part.name}': {reason}.", part);
    }
}
