namespace UnityEngine
{
    #for V, FloatVector in (Vector2Int, Vector2), (Vector3Int, Vector3)
        public partial struct $V
        {
            public static extern $V operator +($V a, $V b);
            public static extern $V operator -($V a, $V b);
            public static extern $V operator -($V a);
            public static extern $V operator *($V a, int d);
            public static extern $V operator *(int d, $V a);
            public static extern $V operator /($V a, int d);
            public extern int this[int index] { get; set; }
            public extern float magnitude { get; }
            public extern int sqrMagnitude { get; }
            public extern void Scale($V scale);
            public static extern $V Scale($V a, $V b);
            public static extern $V Min($V lhs, $V rhs);
            public static extern $V Max($V lhs, $V rhs);
            public static extern float Distance($V a, $V b);
            public static extern $V operator *($V a, $V b);
            public static extern $V zero { get; }
            public static extern $V one { get; }
            public static extern $V up { get; }
            public static extern $V down { get; }
            public static extern $V left { get; }
            public static extern $V right { get; }
            public extern void Clamp($V min, $V max);
            public static extern $V FloorToInt($FloatVector v);
            public static extern $V CeilToInt($FloatVector v);
            public static extern $V RoundToInt($FloatVector v);
            public static extern implicit operator $FloatVector($V v);
        }

    [JsReadonly]
    public partial struct Vector2Int
    {
        public int x, y;
        public extern Vector2Int(int x, int y);
        public extern void Set(int x, int y);
        public static extern explicit operator Vector3Int(Vector2Int v);
    }

    [JsReadonly]
    public partial struct Vector3Int
    {
        public int x, y, z;
        public extern Vector3Int(int x, int y);
        public extern Vector3Int(int x, int y, int z);
        public extern void Set(int x, int y, int z);
        public static extern Vector3Int forward { get; }
        public static extern Vector3Int back { get; }
        public static extern explicit operator Vector2Int(Vector3Int v);
    }
}
