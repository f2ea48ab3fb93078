// What the structs of the other files here have in common.
namespace UnityEngine
{
    #for T in Vector2, Vector3, Vector4, Vector2Int, Vector3Int, Quaternion, Matrix4x4, Color, Rect, RectInt, Bounds, BoundsInt
        public partial struct $T
        {
            public static extern bool operator ==($T lhs, $T rhs);
            public static extern bool operator !=($T lhs, $T rhs);
            public extern bool Equals($T other);
        }

    #for T in Vector2, Vector3, Vector4, Vector2Int, Vector3Int, Quaternion, Matrix4x4, Color, Color32, Rect, RectInt, Bounds, BoundsInt, Ray, Ray2D, Plane
        public partial struct $T
        {
            [JsName("ToString")] public extern override string ToString();
            public extern string ToString(string format);
        }
}
