using System.Collections.Generic;

namespace UnityEngine
{
    public partial class Collider2D : Behaviour
    {
        public extern Rigidbody2D attachedRigidbody { get; }
        public extern Bounds bounds { get; }
        public extern float friction { get; }
        public extern float bounciness { get; }
        public extern ColliderDistance2D Distance(Collider2D collider);
    }

    #for Class in Collider2D, Rigidbody2D
        public partial class $Class
        {
            #for Hits in RaycastHit2D[], List<RaycastHit2D>
                public extern int Cast(Vector2 direction, $Hits results, float distance = float.PositiveInfinity);
                public extern int Cast(Vector2 direction, ContactFilter2D contactFilter, $Hits results, float distance = float.PositiveInfinity);
            public extern Vector2 ClosestPoint(Vector2 position);
            #for Points, Colliders in (ContactPoint2D[], Collider2D[]), (List<ContactPoint2D>, List<Collider2D>)
                public extern int GetContacts($Points contacts);
                [JsName("GetContactColliders")] public extern int GetContacts($Colliders colliders);
                public extern int GetContacts(ContactFilter2D contactFilter, $Points contacts);
                [JsName("GetContactColliders")] public extern int GetContacts(ContactFilter2D contactFilter, $Colliders colliders);
                public extern int Overlap(ContactFilter2D contactFilter, $Colliders results);
                public extern int OverlapCollider(ContactFilter2D contactFilter, $Colliders results);
            public extern bool IsTouching(Collider2D collider);
            public extern bool IsTouching(Collider2D collider, ContactFilter2D contactFilter);
            public extern bool IsTouching(ContactFilter2D contactFilter);
            public extern bool IsTouchingLayers(int layerMask = Physics2D.AllLayers);
            public extern int Overlap(List<Collider2D> results);
            public extern bool OverlapPoint(Vector2 point);
        }

    public sealed class PolygonCollider2D : Collider2D
    {
        public extern Vector2[] GetPath(int index);
        public extern void GetPath(int index, List<Vector2> points);
        public extern void SetPath(int index, Vector2[] points);
        public extern void SetPath(int index, List<Vector2> points);
        public extern int GetTotalPointCount();
        public extern void CreatePrimitive(int sides);
        public extern void CreatePrimitive(int sides, Vector2 scale);
        public extern void CreatePrimitive(int sides, Vector2 scale, Vector2 offset);
    }

    public sealed class EdgeCollider2D : Collider2D
    {
        public extern int pointCount { get; }
        public extern int edgeCount { get; }
        public extern int GetPoints(List<Vector2> points);
        public extern bool SetPoints(List<Vector2> points);
    }

    [JsStateOnly("It has no shape: the colliders that it would merge collide by themselves.")]
    public sealed class CompositeCollider2D : Collider2D
    {
        public extern void GenerateGeometry();
    }

    public sealed class PhysicsMaterial2D : Object
    {
        public extern PhysicsMaterial2D();
        public extern PhysicsMaterial2D(string name);
    }

    public class Collision2D
    {
        public extern Collider2D collider { get; }
        public extern Collider2D otherCollider { get; }
        public extern Rigidbody2D rigidbody { get; }
        public extern Rigidbody2D otherRigidbody { get; }
        public extern GameObject gameObject { get; }
        public extern Transform transform { get; }
        public extern Vector2 relativeVelocity { get; }
        public extern int contactCount { get; }
        public extern ContactPoint2D[] contacts { get; }
        public extern ContactPoint2D GetContact(int index);
        public extern int GetContacts(ContactPoint2D[] contacts);
        public extern int GetContacts(List<ContactPoint2D> contacts);
    }

    public struct ContactPoint2D
    {
        public extern Vector2 point { get; }
        public extern Vector2 normal { get; }
        public extern Vector2 relativeVelocity { get; }
        public extern float separation { get; }
        public extern float normalImpulse { get; }
        public extern Collider2D collider { get; }
        public extern Collider2D otherCollider { get; }
        public extern Rigidbody2D rigidbody { get; }
        public extern Rigidbody2D otherRigidbody { get; }
    }

    public struct ColliderDistance2D
    {
        public Vector2 pointA, pointB;
        public float distance;
        public bool isValid;
        public extern Vector2 normal { get; }
        public extern bool isOverlapped { get; }
    }
}

namespace UnityEngine.Tilemaps
{
    public sealed class TilemapCollider2D : Collider2D
    {
        public extern void ProcessTilemapChanges();
    }
}
