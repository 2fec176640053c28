using System;
using System.Collections.Generic;
using System.Linq;
using UnityDouble;

namespace UnityEngine
{
    public enum MeshTopology { Triangles, Quads = 2, Lines }

    public sealed class Mesh : Object
    {
        internal readonly List<(MeshTopology, int[])> Parts = new List<(MeshTopology, int[])>();
        Vector3[] points;

        public bool isReadable { get; internal set; } = true;
        public int subMeshCount => Parts.Count;

        public Vector3[] vertices
        {
            get
            {
                if (!isReadable && Application.isPlaying)
                    throw new InvalidOperationException("The mesh isn't readable.");
                return points;
            }
            set => points = value;
        }

        public MeshTopology GetTopology(int submesh) => Parts[submesh].Item1;
        public int[] GetIndices(int submesh, bool applyBaseVertex = true) => Parts[submesh].Item2;

        /// <summary>
        /// Each face is clockwise from outside: seen from above, the top goes up the z axis and then right.
        /// </summary>
        internal static Mesh Box(float height)
        {
            float[] x = { -0.5f, -0.5f, 0.5f, 0.5f }, z = { -0.5f, 0.5f, 0.5f, -0.5f };
            var mesh = new Mesh
            {
                name = "Box",
                vertices = Enumerable.Range(0, 8)
                    .Select(i => new Vector3(x[i % 4], (i < 4 ? height : -height) / 2, z[i % 4])).ToArray(),
            };
            mesh.Parts.Add((MeshTopology.Triangles, new[] { 0, 1, 2, 0, 2, 3, 4, 6, 5, 4, 7, 6 }));
            mesh.Parts.Add((MeshTopology.Quads, new[] { 0, 4, 5, 1, 1, 5, 6, 2, 2, 6, 7, 3, 3, 7, 4, 0 }));
            mesh.Parts.Add((MeshTopology.Lines, new[] { 0, 6 }));
            return mesh;
        }
    }

    public class Material : Object
    {
        public Color color { get; set; }
    }

    public class Renderer : Component
    {
        public bool enabled { get; set; } = true;
        public bool isPartOfStaticBatch { get; internal set; }
        public Material material { get; } = new Material();
    }

    public class MeshRenderer : Renderer { }

    public struct LOD
    {
        public Renderer[] renderers;

        public LOD(float screenRelativeTransitionHeight, Renderer[] renderers) => this.renderers = renderers;
    }

    /// <summary>The renderers of all its levels stay enabled.</summary>
    public class LODGroup : Component
    {
        LOD[] levels = new LOD[0];

        public LOD[] GetLODs() => levels;
        public void SetLODs(LOD[] lods) => levels = lods;
    }

    public sealed class MeshFilter : Component
    {
        public Mesh sharedMesh { get; set; }
    }

    public sealed class Camera : Behaviour
    {
        public static Camera main => Engine.Active<Camera>().FirstOrDefault();
    }

    public sealed class TerrainData : Object
    {
        internal Func<int, int, float> HeightAt = (x, z) => 0;
        internal Func<int, int, bool> IsHole = (x, z) => false;

        public int heightmapResolution { get; set; }
        public Vector3 size { get; set; }

        public Vector3 heightmapScale =>
            new Vector3(size.x / (heightmapResolution - 1), size.y, size.z / (heightmapResolution - 1));

        public float[,] GetHeights(int xBase, int yBase, int width, int height) =>
            Samples(xBase, yBase, width, height, heightmapResolution, HeightAt);

        public bool[,] GetHoles(int xBase, int yBase, int width, int height) =>
            Samples(xBase, yBase, width, height, heightmapResolution - 1, (x, z) => !IsHole(x, z));

        static T[,] Samples<T>(int xBase, int yBase, int width, int height, int limit, Func<int, int, T> at)
        {
            if (xBase + width > limit || yBase + height > limit) throw new ArgumentException("Beyond the terrain.");
            var samples = new T[height, width];
            for (int i = 0; i < width * height; ++i)
                samples[i / width, i % width] = at(xBase + i % width, yBase + i / width);
            return samples;
        }
    }

    public sealed class Terrain : Behaviour
    {
        public TerrainData terrainData { get; set; }

        public Vector3 GetPosition() => transform.position;
    }
}
