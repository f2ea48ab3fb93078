using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public sealed partial class Rigidbody2D : Component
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
    }

    [Flags] public enum RigidbodyConstraints2D { }
}
