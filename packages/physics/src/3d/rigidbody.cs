using System;

namespace UnityEngine
{
    public class Rigidbody : Component
    {
        public extern Vector3 worldCenterOfMass { get; }
        public extern Quaternion inertiaTensorRotation { get; }
        #for Push, Parameter in (Force, force), (RelativeForce, force), (Torque, torque), (RelativeTorque, torque)
            public extern void Add$Push(Vector3 $Parameter, ForceMode mode = ForceMode.Force);
            public extern void Add$Push(float x, float y, float z, ForceMode mode = ForceMode.Force);
        public extern void AddForceAtPosition(Vector3 force, Vector3 position, ForceMode mode = ForceMode.Force);
        public extern void AddExplosionForce(float explosionForce, Vector3 explosionPosition, float explosionRadius, float upwardsModifier = 0f, ForceMode mode = ForceMode.Force);
        public extern void MovePosition(Vector3 position);
        public extern void MoveRotation(Quaternion rot);
        public extern void Move(Vector3 position, Quaternion rotation);
        public extern Vector3 GetPointVelocity(Vector3 worldPoint);
        public extern Vector3 GetRelativePointVelocity(Vector3 relativePoint);
        public extern Vector3 ClosestPointOnBounds(Vector3 position);
        public extern bool SweepTest(Vector3 direction, out RaycastHit hitInfo, float maxDistance = float.PositiveInfinity, QueryTriggerInteraction queryTriggerInteraction = QueryTriggerInteraction.UseGlobal);
        public extern RaycastHit[] SweepTestAll(Vector3 direction, float maxDistance = float.PositiveInfinity, QueryTriggerInteraction queryTriggerInteraction = QueryTriggerInteraction.UseGlobal);
        public extern void ResetCenterOfMass();
        public extern void ResetInertiaTensor();
        public extern bool IsSleeping();
        public extern void Sleep();
        public extern void WakeUp();
    }

    public class ConstantForce : Behaviour { }

    [Flags] public enum RigidbodyConstraints { }
}
