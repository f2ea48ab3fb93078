using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public sealed class Rigidbody2D : Component
    {
        public extern Vector2 worldCenterOfMass { get; }
        public extern int attachedColliderCount { get; }
        public extern void SetRotation(float angle);
        public extern void SetRotation(Quaternion rotation);
        public extern void MovePosition(Vector2 position);
        public extern void MoveRotation(float angle);
        public extern void MoveRotation(Quaternion rotation);
        public extern void AddForce(Vector2 force, ForceMode2D mode = ForceMode2D.Force);
        public extern void AddForceX(float force, ForceMode2D mode = ForceMode2D.Force);
        public extern void AddForceY(float force, ForceMode2D mode = ForceMode2D.Force);
        public extern void AddRelativeForce(Vector2 relativeForce, ForceMode2D mode = ForceMode2D.Force);
        public extern void AddForceAtPosition(Vector2 force, Vector2 position, ForceMode2D mode = ForceMode2D.Force);
        public extern void AddTorque(float torque, ForceMode2D mode = ForceMode2D.Force);
        public extern Vector2 GetPoint(Vector2 point);
        public extern Vector2 GetRelativePoint(Vector2 relativePoint);
        public extern Vector2 GetVector(Vector2 vector);
        public extern Vector2 GetRelativeVector(Vector2 relativeVector);
        public extern Vector2 GetPointVelocity(Vector2 point);
        public extern Vector2 GetRelativePointVelocity(Vector2 relativePoint);
        public extern int GetAttachedColliders(Collider2D[] results);
        public extern int GetAttachedColliders(List<Collider2D> results);
        public extern bool IsSleeping();
        public extern bool IsAwake();
        public extern void Sleep();
        public extern void WakeUp();
        public extern int Cast(Vector2 direction, RaycastHit2D[] results, float distance = float.PositiveInfinity);
        public extern int Cast(Vector2 direction, List<RaycastHit2D> results, float distance = float.PositiveInfinity);
        public extern int Cast(Vector2 direction, ContactFilter2D contactFilter, RaycastHit2D[] results, float distance = float.PositiveInfinity);
        public extern int Cast(Vector2 direction, ContactFilter2D contactFilter, List<RaycastHit2D> results, float distance = float.PositiveInfinity);
        public extern Vector2 ClosestPoint(Vector2 position);
        public extern int GetContacts(ContactPoint2D[] contacts);
        [JsName("GetContactColliders")] public extern int GetContacts(Collider2D[] colliders);
        public extern int GetContacts(List<ContactPoint2D> contacts);
        [JsName("GetContactColliders")] public extern int GetContacts(List<Collider2D> colliders);
        public extern int GetContacts(ContactFilter2D contactFilter, ContactPoint2D[] contacts);
        [JsName("GetContactColliders")] public extern int GetContacts(ContactFilter2D contactFilter, Collider2D[] colliders);
        public extern int GetContacts(ContactFilter2D contactFilter, List<ContactPoint2D> contacts);
        [JsName("GetContactColliders")] public extern int GetContacts(ContactFilter2D contactFilter, List<Collider2D> colliders);
        public extern bool IsTouching(Collider2D collider);
        public extern bool IsTouching(Collider2D collider, ContactFilter2D contactFilter);
        public extern bool IsTouching(ContactFilter2D contactFilter);
        public extern bool IsTouchingLayers(int layerMask = Physics2D.AllLayers);
        public extern int Overlap(ContactFilter2D contactFilter, Collider2D[] results);
        public extern int Overlap(ContactFilter2D contactFilter, List<Collider2D> results);
        public extern int Overlap(List<Collider2D> results);
        public extern int OverlapCollider(ContactFilter2D contactFilter, Collider2D[] results);
        public extern int OverlapCollider(ContactFilter2D contactFilter, List<Collider2D> results);
        public extern bool OverlapPoint(Vector2 point);
    }

    public sealed class ConstantForce2D : Behaviour { }

    [Flags] public enum RigidbodyConstraints2D { }
}
