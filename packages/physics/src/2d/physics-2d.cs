using System.Collections.Generic;

namespace UnityEngine
{
    public static class Physics2D
    {
        public const int IgnoreRaycastLayer = 4;
        public const int DefaultRaycastLayers = -5;
        public const int AllLayers = -1;
        public static extern bool Simulate(float step);
        public static extern void SyncTransforms();
        public static extern void IgnoreCollision(Collider2D collider1, Collider2D collider2, bool ignore = true);
        public static extern bool GetIgnoreCollision(Collider2D collider1, Collider2D collider2);
        public static extern void IgnoreLayerCollision(int layer1, int layer2, bool ignore = true);
        public static extern bool GetIgnoreLayerCollision(int layer1, int layer2);
        public static extern void SetLayerCollisionMask(int layer, int layerMask);
        public static extern int GetLayerCollisionMask(int layer);
        public static extern bool IsTouching(Collider2D collider1, Collider2D collider2);
        public static extern bool IsTouchingLayers(Collider2D collider, int layerMask = AllLayers);
        #for Cast, Shape in
            (Raycast, Vector2 origin),
            (CircleCast, "Vector2 origin, float radius"),
            (BoxCast, "Vector2 origin, Vector2 size, float angle"),
            (CapsuleCast, "Vector2 origin, Vector2 size, CapsuleDirection2D capsuleDirection, float angle")
            public static extern RaycastHit2D $Cast($Shape, Vector2 direction, float distance = float.PositiveInfinity, int layerMask = DefaultRaycastLayers, float minDepth = float.NegativeInfinity, float maxDepth = float.PositiveInfinity);
            public static extern int $Cast($Shape, Vector2 direction, ContactFilter2D contactFilter, RaycastHit2D[] results, float distance = float.PositiveInfinity);
            public static extern int $Cast($Shape, Vector2 direction, ContactFilter2D contactFilter, List<RaycastHit2D> results, float distance = float.PositiveInfinity);
            public static extern RaycastHit2D[] ${Cast}All($Shape, Vector2 direction, float distance = float.PositiveInfinity, int layerMask = DefaultRaycastLayers, float minDepth = float.NegativeInfinity, float maxDepth = float.PositiveInfinity);
            public static extern int ${Cast}NonAlloc($Shape, Vector2 direction, RaycastHit2D[] results, float distance = float.PositiveInfinity, int layerMask = DefaultRaycastLayers, float minDepth = float.NegativeInfinity, float maxDepth = float.PositiveInfinity);
        public static extern RaycastHit2D Linecast(Vector2 start, Vector2 end, int layerMask = DefaultRaycastLayers, float minDepth = float.NegativeInfinity, float maxDepth = float.PositiveInfinity);
        public static extern int Linecast(Vector2 start, Vector2 end, ContactFilter2D contactFilter, RaycastHit2D[] results);
        public static extern int Linecast(Vector2 start, Vector2 end, ContactFilter2D contactFilter, List<RaycastHit2D> results);
        public static extern RaycastHit2D[] LinecastAll(Vector2 start, Vector2 end, int layerMask = DefaultRaycastLayers, float minDepth = float.NegativeInfinity, float maxDepth = float.PositiveInfinity);
        public static extern int LinecastNonAlloc(Vector2 start, Vector2 end, RaycastHit2D[] results, int layerMask = DefaultRaycastLayers, float minDepth = float.NegativeInfinity, float maxDepth = float.PositiveInfinity);
        #for Overlap, Shape in
            (OverlapPoint, Vector2 point),
            (OverlapCircle, "Vector2 point, float radius"),
            (OverlapBox, "Vector2 point, Vector2 size, float angle"),
            (OverlapArea, "Vector2 pointA, Vector2 pointB"),
            (OverlapCapsule, "Vector2 point, Vector2 size, CapsuleDirection2D direction, float angle")
            public static extern Collider2D $Overlap($Shape, int layerMask = DefaultRaycastLayers, float minDepth = float.NegativeInfinity, float maxDepth = float.PositiveInfinity);
            public static extern int $Overlap($Shape, ContactFilter2D contactFilter, Collider2D[] results);
            public static extern int $Overlap($Shape, ContactFilter2D contactFilter, List<Collider2D> results);
            public static extern Collider2D[] ${Overlap}All($Shape, int layerMask = DefaultRaycastLayers, float minDepth = float.NegativeInfinity, float maxDepth = float.PositiveInfinity);
            public static extern int ${Overlap}NonAlloc($Shape, Collider2D[] results, int layerMask = DefaultRaycastLayers, float minDepth = float.NegativeInfinity, float maxDepth = float.PositiveInfinity);
        public static extern RaycastHit2D GetRayIntersection(Ray ray, float distance = float.PositiveInfinity, int layerMask = DefaultRaycastLayers);
        public static extern RaycastHit2D[] GetRayIntersectionAll(Ray ray, float distance = float.PositiveInfinity, int layerMask = DefaultRaycastLayers);
    }

    public struct RaycastHit2D
    {
        public Vector2 point, normal, centroid;
        public float distance, fraction;
        public extern Collider2D collider { get; }
        public extern Rigidbody2D rigidbody { get; }
        public extern Transform transform { get; }
        public extern int CompareTo(RaycastHit2D other);
        [JsProperty("didHit")] public static extern implicit operator bool(RaycastHit2D hit);
    }

    public struct ContactFilter2D
    {
        public bool useTriggers, useLayerMask, useDepth, useOutsideDepth, useNormalAngle, useOutsideNormalAngle;
        public LayerMask layerMask;
        public float minDepth, maxDepth, minNormalAngle, maxNormalAngle;
        public static extern ContactFilter2D noFilter { get; }
        public extern bool isFiltering { get; }
        [JsMutates] public extern ContactFilter2D NoFilter();
        public extern void SetLayerMask(LayerMask layerMask);
        public extern void ClearLayerMask();
        public extern void SetDepth(float minDepth, float maxDepth);
        public extern void ClearDepth();
        public extern void SetNormalAngle(float minNormalAngle, float maxNormalAngle);
        public extern void ClearNormalAngle();
        public extern bool IsFilteringNormalAngle(Vector2 normal);
    }
}
