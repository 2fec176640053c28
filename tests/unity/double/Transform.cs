using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public struct Quaternion : IEquatable<Quaternion>
    {
        readonly Vector3 axis;
        readonly float w;

        Quaternion(Vector3 axis, float w)
        {
            this.axis = axis;
            this.w = w;
        }

        public static Quaternion identity => new Quaternion(Vector3.zero, 1);

        /// <summary>About z, then x, then y. A positive turn about y takes +z toward +x.</summary>
        public static Quaternion Euler(float x, float y, float z) =>
            About(Vector3.up, y) * About(Vector3.right, x) * About(Vector3.forward, z);

        public static Quaternion Inverse(Quaternion rotation) => new Quaternion(-1 * rotation.axis, rotation.w);

        public static Quaternion RotateTowards(Quaternion from, Quaternion to, float maxDegreesDelta)
        {
            Quaternion turn = to * Inverse(from);
            float degrees = 2 * Mathf.Atan2(turn.axis.magnitude, Math.Abs(turn.w)) * Mathf.Rad2Deg;
            if (degrees <= maxDegreesDelta) return to;
            return About(turn.axis.normalized, turn.w < 0 ? -maxDegreesDelta : maxDegreesDelta) * from;
        }

        public static Quaternion operator *(Quaternion lhs, Quaternion rhs) =>
            new Quaternion(lhs.w * rhs.axis + rhs.w * lhs.axis + Vector3.Cross(lhs.axis, rhs.axis),
                           lhs.w * rhs.w - Vector3.Dot(lhs.axis, rhs.axis));

        public static Vector3 operator *(Quaternion rotation, Vector3 point) =>
            (rotation * new Quaternion(point, 0) * Inverse(rotation)).axis;

        public bool Equals(Quaternion other) => axis.Equals(other.axis) && w.Equals(other.w);

        static Quaternion About(Vector3 axis, float degrees) =>
            new Quaternion(Mathf.Sin(degrees / Mathf.Rad2Deg / 2) * axis, Mathf.Cos(degrees / Mathf.Rad2Deg / 2));
    }

    public struct Matrix4x4
    {
        internal Vector3 X;
        internal Vector3 Y;
        internal Vector3 Z;
        internal Vector3 Origin;

        public static Matrix4x4 identity => new Matrix4x4 { X = Vector3.right, Y = Vector3.up, Z = Vector3.forward };

        public float determinant => Vector3.Dot(Vector3.Cross(X, Y), Z);

        public Vector3 MultiplyVector(Vector3 vector) => vector.x * X + vector.y * Y + vector.z * Z;
        public Vector3 MultiplyPoint3x4(Vector3 point) => Origin + MultiplyVector(point);

        internal Vector3 ToLocal(Vector3 point)
        {
            Vector3 d = point - Origin;
            return 1 / determinant * new Vector3(Vector3.Dot(Vector3.Cross(Y, Z), d),
                                                 Vector3.Dot(Vector3.Cross(Z, X), d),
                                                 Vector3.Dot(Vector3.Cross(X, Y), d));
        }
    }

    public sealed class Transform : Component
    {
        internal readonly List<Transform> Children = new List<Transform>();

        public Transform parent { get; private set; }
        public Vector3 localPosition { get; set; }
        public Quaternion localRotation { get; set; } = Quaternion.identity;
        public Vector3 localScale { get; set; } = Vector3.one;

        public Vector3 position
        {
            get => AboveToWorld.MultiplyPoint3x4(Alive(this).localPosition);
            set => Alive(this).localPosition = AboveToWorld.ToLocal(value);
        }

        public Quaternion rotation
        {
            get => AboveRotation * localRotation;
            set => localRotation = Quaternion.Inverse(AboveRotation) * value;
        }

        public Vector3 lossyScale => Vector3.Scale(parent?.lossyScale ?? Vector3.one, localScale);
        public Vector3 right => rotation * Vector3.right;
        public Vector3 up => rotation * Vector3.up;
        public Vector3 forward => rotation * Vector3.forward;

        public Matrix4x4 localToWorldMatrix
        {
            get
            {
                Matrix4x4 above = AboveToWorld;
                return new Matrix4x4
                {
                    X = above.MultiplyVector(localRotation * (localScale.x * Vector3.right)),
                    Y = above.MultiplyVector(localRotation * (localScale.y * Vector3.up)),
                    Z = above.MultiplyVector(localRotation * (localScale.z * Vector3.forward)),
                    Origin = above.MultiplyPoint3x4(localPosition),
                };
            }
        }

        Matrix4x4 AboveToWorld => parent?.localToWorldMatrix ?? Matrix4x4.identity;
        Quaternion AboveRotation => parent?.rotation ?? Quaternion.identity;

        public Vector3 TransformPoint(Vector3 position) => localToWorldMatrix.MultiplyPoint3x4(position);
        public Vector3 TransformVector(Vector3 vector) => localToWorldMatrix.MultiplyVector(vector);

        public bool IsChildOf(Transform parent) => this == parent || (this.parent?.IsChildOf(parent) ?? false);

        public void SetParent(Transform parent, bool worldPositionStays)
        {
            if (worldPositionStays || this.parent != null) throw new NotSupportedException();
            this.parent = parent;
            parent.Children.Add(this);
        }

        public void SetPositionAndRotation(Vector3 position, Quaternion rotation)
        {
            this.position = position;
            this.rotation = rotation;
        }
    }
}
