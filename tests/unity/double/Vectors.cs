using System;

namespace UnityEngine
{
    public static class Mathf
    {
        public const float PI = (float)Math.PI;
        public const float Rad2Deg = 180 / PI;
        public const float Infinity = float.PositiveInfinity;

        public static float Abs(float f) => Math.Abs(f);
        public static float Sin(float f) => (float)Math.Sin(f);
        public static float Cos(float f) => (float)Math.Cos(f);
        public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
        public static float Min(float a, float b) => Math.Min(a, b);
        public static float Max(float a, float b) => Math.Max(a, b);
        public static int Min(int a, int b) => Math.Min(a, b);
        public static int Max(int a, int b) => Math.Max(a, b);
    }

    public struct Vector2
    {
        public float x;
        public float y;

        public Vector2(float x, float y)
        {
            this.x = x;
            this.y = y;
        }

        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
    }

    public struct Vector2Int
    {
        public Vector2Int(int x, int y)
        {
            this.x = x;
            this.y = y;
        }

        public int x { get; set; }
        public int y { get; set; }
    }

    public struct Vector3 : IEquatable<Vector3>
    {
        public float x;
        public float y;
        public float z;

        public Vector3(float x, float y, float z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        public static Vector3 zero => new Vector3(0, 0, 0);
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 right => new Vector3(1, 0, 0);
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 forward => new Vector3(0, 0, 1);
        public static Vector3 positiveInfinity => one * float.PositiveInfinity;

        public float sqrMagnitude => Dot(this, this);
        public float magnitude => (float)Math.Sqrt(sqrMagnitude);
        public Vector3 normalized => magnitude > 1e-5f ? this * (1 / magnitude) : zero;

        public float this[int index]
        {
            get
            {
                if (index == 0) return x;
                return index == 1 ? y : z;
            }
            set => this = new Vector3(index == 0 ? value : x, index == 1 ? value : y, index == 2 ? value : z);
        }

        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
        public static Vector3 operator *(Vector3 a, float d) => new Vector3(a.x * d, a.y * d, a.z * d);
        public static Vector3 operator *(float d, Vector3 a) => a * d;
        public static Vector3 operator /(Vector3 a, float d) => a * (1 / d);

        // As documented, == allows for rounding and Equals doesn't.
        public static bool operator ==(Vector3 lhs, Vector3 rhs) => Distance(lhs, rhs) < 1e-5f;
        public static bool operator !=(Vector3 lhs, Vector3 rhs) => !(lhs == rhs);

        public static float Dot(Vector3 lhs, Vector3 rhs) => lhs.x * rhs.x + lhs.y * rhs.y + lhs.z * rhs.z;
        public static float Distance(Vector3 a, Vector3 b) => (a - b).magnitude;
        public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);

        public static Vector3 Cross(Vector3 lhs, Vector3 rhs) =>
            new Vector3(lhs.y * rhs.z - lhs.z * rhs.y, lhs.z * rhs.x - lhs.x * rhs.z, lhs.x * rhs.y - lhs.y * rhs.x);

        public static Vector3 MoveTowards(Vector3 current, Vector3 target, float maxDistanceDelta) =>
            Distance(current, target) <= maxDistanceDelta ? target
                                                          : current + (target - current).normalized * maxDistanceDelta;

        public bool Equals(Vector3 other) => x.Equals(other.x) && y.Equals(other.y) && z.Equals(other.z);
        public override bool Equals(object other) => other is Vector3 && Equals((Vector3)other);
        public override int GetHashCode() => (x, y, z).GetHashCode();
        public override string ToString() => $"({x:F2}, {y:F2}, {z:F2})";
    }

    public struct Bounds
    {
        public Bounds(Vector3 center, Vector3 size)
        {
            min = center - 0.5f * size;
            max = center + 0.5f * size;
        }

        public Vector3 min { get; }
        public Vector3 max { get; }
    }

    public static class Random
    {
        static System.Random source = new System.Random(1);

        public static Vector3 insideUnitSphere
        {
            get
            {
                var point = new Vector3(Signed(), Signed(), Signed());
                return point.sqrMagnitude <= 1 ? point : insideUnitSphere;
            }
        }

        public static void InitState(int seed) => source = new System.Random(seed);
        public static int Range(int minInclusive, int maxExclusive) => source.Next(minInclusive, maxExclusive);

        static float Signed() => (float)(2 * source.NextDouble() - 1);
    }
}
