using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public class Collider : Component
    {
        public extern bool enabled { get; set; }
        public extern PhysicMaterial material { get; set; }
        public extern PhysicMaterial sharedMaterial { get; set; }
        public extern Rigidbody attachedRigidbody { get; }
        public extern Bounds bounds { get; }
        public extern Vector3 ClosestPoint(Vector3 position);
        public extern Vector3 ClosestPointOnBounds(Vector3 position);
        public extern bool Raycast(Ray ray, out RaycastHit hitInfo, float maxDistance);
    }

    #for Shape in Box, Sphere, Capsule, Mesh
        public class ${Shape}Collider : Collider { }

    public class CharacterController : Collider
    {
        public extern CollisionFlags collisionFlags { get; }
        public extern bool isGrounded { get; }
        public extern Vector3 velocity { get; }
        public extern CollisionFlags Move(Vector3 motion);
        public extern bool SimpleMove(Vector3 speed);
    }

    public class ControllerColliderHit
    {
        public extern CharacterController controller { get; }
        public extern Collider collider { get; }
        public extern Rigidbody rigidbody { get; }
        public extern GameObject gameObject { get; }
        public extern Transform transform { get; }
        public extern Vector3 point { get; }
        public extern Vector3 normal { get; }
        public extern Vector3 moveDirection { get; }
        public extern float moveLength { get; }
    }

    [Flags] public enum CollisionFlags { None = 0, Sides = 1, Above = 2, Below = 4, [JsName("Sides")] CollidedSides = 1, [JsName("Above")] CollidedAbove = 2, [JsName("Below")] CollidedBelow = 4 }

    public enum PhysicsMaterialCombine { }

    // PhysicMaterial is its name before Unity 6, and the same class at run time.
    public class PhysicsMaterial : Object
    {
        public extern PhysicsMaterial();
        public extern PhysicsMaterial(string name);
    }

    public class PhysicMaterial : Object
    {
        public extern PhysicMaterial();
        public extern PhysicMaterial(string name);
        [JsIdentity] public static extern implicit operator PhysicMaterial(PhysicsMaterial material);
        [JsIdentity] public static extern implicit operator PhysicsMaterial(PhysicMaterial material);
    }

    public static class PhysicMaterialCombine
    {
        #for Name in Average, Multiply, Minimum, Maximum
            public static readonly PhysicsMaterialCombine $Name;
    }

    public class Collision
    {
        public extern Collider collider { get; }
        public extern Rigidbody rigidbody { get; }
        public extern Component body { get; }
        public extern GameObject gameObject { get; }
        public extern Transform transform { get; }
        public extern Vector3 relativeVelocity { get; }
        public extern Vector3 impulse { get; }
        public extern int contactCount { get; }
        public extern ContactPoint[] contacts { get; }
        public extern ContactPoint GetContact(int index);
        public extern int GetContacts(ContactPoint[] contacts);
        public extern int GetContacts(List<ContactPoint> contacts);
    }

    public struct ContactPoint
    {
        public extern Vector3 point { get; }
        public extern Vector3 normal { get; }
        public extern Vector3 impulse { get; }
        public extern float separation { get; }
        public extern Collider thisCollider { get; }
        public extern Collider otherCollider { get; }
    }
}
