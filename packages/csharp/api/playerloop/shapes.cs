using System.Collections.Generic;

namespace UnityEngine
{
    [JsReadonly]
    public partial struct Rect
    {
        public float x, y, width, height;
        public extern Rect(float x, float y, float width, float height);
        public extern Rect(Vector2 position, Vector2 size);
        public extern Rect(Rect source);
        public extern Vector2 center { get; set; }
        public extern void Set(float x, float y, float width, float height);
        public extern bool Contains(Vector2 point);
        public extern bool Contains(Vector3 point);
        public extern bool Contains(Vector3 point, bool allowInverse);
        public extern bool Overlaps(Rect other);
        public extern bool Overlaps(Rect other, bool allowInverse);
        public static extern Rect MinMaxRect(float xmin, float ymin, float xmax, float ymax);
        public static extern Vector2 NormalizedToPoint(Rect rectangle, Vector2 normalizedRectCoordinates);
        public static extern Vector2 PointToNormalized(Rect rectangle, Vector2 point);
    }

    [JsReadonly]
    public partial struct RectInt
    {
        public int x, y, width, height;
        public extern RectInt(int xMin, int yMin, int width, int height);
        public extern RectInt(Vector2Int position, Vector2Int size);
        public extern Vector2 center { get; }
        public extern IEnumerable<Vector2Int> allPositionsWithin { get; }
        public extern void SetMinMax(Vector2Int minPosition, Vector2Int maxPosition);
        public extern void ClampToBounds(RectInt bounds);
        public extern bool Contains(Vector2Int position);
        public extern bool Overlaps(RectInt other);
    }

    #for R, V, T in (Rect, Vector2, float), (RectInt, Vector2Int, int)
        public partial struct $R
        {
            public static extern $R zero { get; }
            public extern $V position { get; set; }
            public extern $V size { get; set; }
            public extern $V min { get; set; }
            public extern $V max { get; set; }
            public extern $T xMin { get; set; }
            public extern $T xMax { get; set; }
            public extern $T yMin { get; set; }
            public extern $T yMax { get; set; }
        }

    [JsReadonly]
    public partial struct Bounds
    {
        public extern Bounds(Vector3 center, Vector3 size);
        public extern Vector3 center { get; set; }
        public extern Vector3 size { get; set; }
        public extern Vector3 extents { get; set; }
        public extern Vector3 min { get; set; }
        public extern Vector3 max { get; set; }
        public extern void SetMinMax(Vector3 min, Vector3 max);
        public extern void Encapsulate(Vector3 point);
        public extern void Encapsulate(Bounds bounds);
        public extern void Expand(float amount);
        public extern void Expand(Vector3 amount);
        public extern bool Contains(Vector3 point);
        public extern bool Intersects(Bounds bounds);
        public extern bool IntersectRay(Ray ray);
        public extern bool IntersectRay(Ray ray, out float distance);
        public extern Vector3 ClosestPoint(Vector3 point);
        public extern float SqrDistance(Vector3 point);
    }

    [JsReadonly]
    public partial struct BoundsInt
    {
        public int x, y, z;
        public extern BoundsInt(int xMin, int yMin, int zMin, int sizeX, int sizeY, int sizeZ);
        public extern BoundsInt(Vector3Int position, Vector3Int size);
        public extern Vector3Int position { get; set; }
        public extern Vector3Int size { get; set; }
        public extern Vector3Int min { get; set; }
        public extern Vector3Int max { get; set; }
        #for Axis in x, y, z
            public extern int ${Axis}Min { get; set; }
            public extern int ${Axis}Max { get; set; }
        public extern Vector3 center { get; }
        public extern IEnumerable<Vector3Int> allPositionsWithin { get; }
        public extern void SetMinMax(Vector3Int minPosition, Vector3Int maxPosition);
        public extern void ClampToBounds(BoundsInt bounds);
        public extern bool Contains(Vector3Int position);
    }

    #for Ray, V in (Ray, Vector3), (Ray2D, Vector2)
        [JsReadonly]
        public partial struct $Ray
        {
            public extern $Ray($V origin, $V direction);
            public extern $V origin { get; set; }
            public extern $V direction { get; set; }
            public extern $V GetPoint(float distance);
        }

    [JsReadonly]
    public partial struct Plane
    {
        public extern Plane(Vector3 inNormal, Vector3 inPoint);
        public extern Plane(Vector3 inNormal, float d);
        public extern Plane(Vector3 a, Vector3 b, Vector3 c);
        public extern Vector3 normal { get; set; }
        public extern float distance { get; set; }
        public extern Plane flipped { get; }
        public extern void Flip();
        public extern void Set3Points(Vector3 a, Vector3 b, Vector3 c);
        public extern void SetNormalAndPosition(Vector3 inNormal, Vector3 inPoint);
        public extern void Translate(Vector3 translation);
        public static extern Plane Translate(Plane plane, Vector3 translation);
        public extern Vector3 ClosestPointOnPlane(Vector3 point);
        public extern float GetDistanceToPoint(Vector3 point);
        public extern bool GetSide(Vector3 point);
        public extern bool SameSide(Vector3 inPt0, Vector3 inPt1);
        public extern bool Raycast(Ray ray, out float enter);
    }
}
