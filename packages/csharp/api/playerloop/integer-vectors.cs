namespace UnityEngine
{
    [JsReadonly]
    public partial struct Vector2Int
    {
        public int x, y;
        public extern Vector2Int(int x, int y);
        public extern void Set(int x, int y);
        public static extern Vector2Int operator +(Vector2Int a, Vector2Int b);
        public static extern Vector2Int operator -(Vector2Int a, Vector2Int b);
        public static extern Vector2Int operator -(Vector2Int a);
        public static extern Vector2Int operator *(Vector2Int a, int d);
        public static extern Vector2Int operator *(int d, Vector2Int a);
        public static extern Vector2Int operator /(Vector2Int a, int d);
        public extern int this[int index] { get; set; }
        public extern float magnitude { get; }
        public extern int sqrMagnitude { get; }
        public extern void Scale(Vector2Int scale);
        public static extern Vector2Int Scale(Vector2Int a, Vector2Int b);
        public static extern Vector2Int Min(Vector2Int lhs, Vector2Int rhs);
        public static extern Vector2Int Max(Vector2Int lhs, Vector2Int rhs);
        public static extern float Distance(Vector2Int a, Vector2Int b);
        public static extern bool operator ==(Vector2Int lhs, Vector2Int rhs);
        public static extern bool operator !=(Vector2Int lhs, Vector2Int rhs);
        public extern bool Equals(Vector2Int other);
        [JsName("ToString")] public extern override string ToString();
        public extern string ToString(string format);
        public static extern Vector2Int operator *(Vector2Int a, Vector2Int b);
        public static extern Vector2Int zero { get; }
        public static extern Vector2Int one { get; }
        public static extern Vector2Int up { get; }
        public static extern Vector2Int down { get; }
        public static extern Vector2Int left { get; }
        public static extern Vector2Int right { get; }
        public extern void Clamp(Vector2Int min, Vector2Int max);
        public static extern Vector2Int FloorToInt(Vector2 v);
        public static extern Vector2Int CeilToInt(Vector2 v);
        public static extern Vector2Int RoundToInt(Vector2 v);
        public static extern implicit operator Vector2(Vector2Int v);
        public static extern explicit operator Vector3Int(Vector2Int v);
    }

    [JsReadonly]
    public partial struct Vector3Int
    {
        public int x, y, z;
        public extern Vector3Int(int x, int y);
        public extern Vector3Int(int x, int y, int z);
        public extern void Set(int x, int y, int z);
        public static extern Vector3Int operator +(Vector3Int a, Vector3Int b);
        public static extern Vector3Int operator -(Vector3Int a, Vector3Int b);
        public static extern Vector3Int operator -(Vector3Int a);
        public static extern Vector3Int operator *(Vector3Int a, int d);
        public static extern Vector3Int operator *(int d, Vector3Int a);
        public static extern Vector3Int operator /(Vector3Int a, int d);
        public extern int this[int index] { get; set; }
        public extern float magnitude { get; }
        public extern int sqrMagnitude { get; }
        public extern void Scale(Vector3Int scale);
        public static extern Vector3Int Scale(Vector3Int a, Vector3Int b);
        public static extern Vector3Int Min(Vector3Int lhs, Vector3Int rhs);
        public static extern Vector3Int Max(Vector3Int lhs, Vector3Int rhs);
        public static extern float Distance(Vector3Int a, Vector3Int b);
        public static extern bool operator ==(Vector3Int lhs, Vector3Int rhs);
        public static extern bool operator !=(Vector3Int lhs, Vector3Int rhs);
        public extern bool Equals(Vector3Int other);
        [JsName("ToString")] public extern override string ToString();
        public extern string ToString(string format);
        public static extern Vector3Int operator *(Vector3Int a, Vector3Int b);
        public static extern Vector3Int zero { get; }
        public static extern Vector3Int one { get; }
        public static extern Vector3Int up { get; }
        public static extern Vector3Int down { get; }
        public static extern Vector3Int left { get; }
        public static extern Vector3Int right { get; }
        public extern void Clamp(Vector3Int min, Vector3Int max);
        public static extern Vector3Int FloorToInt(Vector3 v);
        public static extern Vector3Int CeilToInt(Vector3 v);
        public static extern Vector3Int RoundToInt(Vector3 v);
        public static extern implicit operator Vector3(Vector3Int v);
        public static extern Vector3Int forward { get; }
        public static extern Vector3Int back { get; }
        public static extern explicit operator Vector2Int(Vector3Int v);
    }
}
