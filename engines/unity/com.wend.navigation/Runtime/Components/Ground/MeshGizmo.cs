using System;
using UnityEngine;
using Wend.Core;

namespace Wend
{
    /// <summary>
    /// Draws a surface's mesh: the world's in play, and otherwise, or for a platform, the stored bake's.
    /// </summary>
    internal sealed class MeshGizmo
    {
        DebugLine[] lines = Array.Empty<DebugLine>();
        (object, float, ulong) shown;

        public void Draw(WendSurface surface)
        {
            try
            {
                Renew(surface);
            }
            catch (WendException exception)
            {
                Stage.Report(surface, exception);
            }
            Vector3 lift = 0.02f * Vector3.up;
            SurfacePose pose =
                IsLive(surface) || surface.navMeshData == null ? default(SurfacePose) : surface.WantedPose;
            foreach (DebugLine line in lines)
            {
                Gizmos.color = new Color32(line.Tag.Red, line.Tag.Green, line.Tag.Blue, line.Tag.Alpha);
                Gizmos.DrawLine(pose.ToWorld(line.From).ToUnity() + lift, pose.ToWorld(line.To).ToUnity() + lift);
            }
        }

        static bool IsLive(WendSurface surface) =>
            surface.Live != null && !surface.IsRidden && surface.Live.Serves(surface.agentTypeID);

        void Renew(WendSurface surface)
        {
            float radius = surface.agentRadius;
            if (IsLive(surface))
            {
                var size = new AgentSize { Radius = radius, TypeId = surface.agentTypeID };
                NavigationMesh live = surface.Live.MeshFor(size);
                if (IsNew(live, radius, live.GetInfo().TilesCut)) Trace(live);
                return;
            }
            byte[] bytes = surface.navMeshData == null ? null : surface.navMeshData.bytes;
            if (!IsNew(bytes, radius, 0) || bytes == null) return;
            using (Surface stored = Surface.FromBytes(bytes))
            using (NavigationMesh mesh = stored.Cut(radius))
                Trace(mesh);
        }

        bool IsNew(object source, float radius, ulong revision)
        {
            if (shown.Equals((source, radius, revision))) return false;
            shown = (source, radius, revision);
            lines = Array.Empty<DebugLine>();
            return true;
        }

        void Trace(NavigationMesh mesh)
        {
            using (DebugGeometry geometry = DebugGeometry.Create())
            {
                mesh.DrawFloor(FloorTags.Area, geometry);
                mesh.DrawWalls(geometry);
                mesh.DrawLinks(geometry);
                lines = geometry.Lines();
            }
        }
    }
}
