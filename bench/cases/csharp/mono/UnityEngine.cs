// Stands in for the few parts of Unity that the programs use, so that Mono can run them.
using System;
using System.Runtime.CompilerServices;

namespace UnityEngine
{
    public static class Mathf
    {
        public static float Sqrt(float value) => (float)Math.Sqrt(value);
        public static float Abs(float value) => Math.Abs(value);
        public static int Abs(int value) => Math.Abs(value);
        public static int Max(int a, int b) => a > b ? a : b;
        public static float Clamp(float value, float min, float max) => value < min ? min : value > max ? max : value;
        public static int RoundToInt(float value) => (int)Math.Round(value);
    }

    public struct Vector3
    {
        const MethodImplOptions Inline = MethodImplOptions.AggressiveInlining;

        public float x, y, z;

        [MethodImpl(Inline)]
        public Vector3(float x, float y, float z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        public static Vector3 zero => new Vector3(0f, 0f, 0f);
        public static Vector3 down => new Vector3(0f, -1f, 0f);
        public float sqrMagnitude { [MethodImpl(Inline)] get => x * x + y * y + z * z; }
        public float magnitude => Mathf.Sqrt(sqrMagnitude);
        public Vector3 normalized => magnitude > 1e-5f ? this / magnitude : zero;

        [MethodImpl(Inline)] public static Vector3 Lerp(Vector3 a, Vector3 b, float t) => a + (b - a) * Mathf.Clamp(t, 0f, 1f);
        [MethodImpl(Inline)] public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        [MethodImpl(Inline)] public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
        [MethodImpl(Inline)] public static Vector3 operator *(Vector3 a, float s) => new Vector3(a.x * s, a.y * s, a.z * s);
        [MethodImpl(Inline)] public static Vector3 operator /(Vector3 a, float s) => new Vector3(a.x / s, a.y / s, a.z / s);
    }

    public struct Vector2Int : IEquatable<Vector2Int>
    {
        const MethodImplOptions Inline = MethodImplOptions.AggressiveInlining;

        public int x, y;

        [MethodImpl(Inline)]
        public Vector2Int(int x, int y)
        {
            this.x = x;
            this.y = y;
        }

        public static Vector2Int up => new Vector2Int(0, 1);
        public static Vector2Int down => new Vector2Int(0, -1);
        public static Vector2Int left => new Vector2Int(-1, 0);
        public static Vector2Int right => new Vector2Int(1, 0);

        [MethodImpl(Inline)] public static Vector2Int operator +(Vector2Int a, Vector2Int b) => new Vector2Int(a.x + b.x, a.y + b.y);
        [MethodImpl(Inline)] public static bool operator ==(Vector2Int a, Vector2Int b) => a.x == b.x && a.y == b.y;
        [MethodImpl(Inline)] public static bool operator !=(Vector2Int a, Vector2Int b) => !(a == b);

        public bool Equals(Vector2Int other) => this == other;
        public override bool Equals(object other) => other is Vector2Int cell && this == cell;
        // Spreads a grid's cells well, so that a poor hash does not count against Mono.
        public override int GetHashCode() => x * 73856093 ^ y * 19349663;
    }
}
