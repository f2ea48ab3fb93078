namespace UnityEngine
{
    [JsReadonly]
    public partial struct Vector2
    {
        public float x, y;
        public extern Vector2(float x, float y);
        public extern void Set(float newX, float newY);
        public static extern Vector2 operator +(Vector2 a, Vector2 b);
        public static extern Vector2 operator -(Vector2 a, Vector2 b);
        public static extern Vector2 operator -(Vector2 a);
        public static extern Vector2 operator *(Vector2 a, float d);
        public static extern Vector2 operator *(float d, Vector2 a);
        public static extern Vector2 operator /(Vector2 a, float d);
        public extern float this[int index] { get; set; }
        public extern float magnitude { get; }
        public extern float sqrMagnitude { get; }
        public extern void Scale(Vector2 scale);
        public static extern Vector2 Scale(Vector2 a, Vector2 b);
        public static extern Vector2 Min(Vector2 lhs, Vector2 rhs);
        public static extern Vector2 Max(Vector2 lhs, Vector2 rhs);
        public static extern float Distance(Vector2 a, Vector2 b);
        public static extern bool operator ==(Vector2 lhs, Vector2 rhs);
        public static extern bool operator !=(Vector2 lhs, Vector2 rhs);
        public extern bool Equals(Vector2 other);
        [JsName("ToString")] public extern override string ToString();
        public extern string ToString(string format);
        public static extern Vector2 zero { get; }
        public static extern Vector2 one { get; }
        public static extern Vector2 positiveInfinity { get; }
        public static extern Vector2 negativeInfinity { get; }
        public extern Vector2 normalized { get; }
        public extern void Normalize();
        public static extern Vector2 Normalize(Vector2 value);
        public static extern float Dot(Vector2 lhs, Vector2 rhs);
        public static extern float Magnitude(Vector2 vector);
        public static extern float SqrMagnitude(Vector2 vector);
        public static extern Vector2 Lerp(Vector2 a, Vector2 b, float t);
        public static extern Vector2 LerpUnclamped(Vector2 a, Vector2 b, float t);
        public static extern Vector2 MoveTowards(Vector2 current, Vector2 target, float maxDistanceDelta);
        public static extern Vector2 up { get; }
        public static extern Vector2 down { get; }
        public static extern Vector2 left { get; }
        public static extern Vector2 right { get; }
        public static extern float Angle(Vector2 from, Vector2 to);
        public static extern Vector2 ClampMagnitude(Vector2 vector, float maxLength);
        public static extern Vector2 Reflect(Vector2 inDirection, Vector2 inNormal);
        public static extern Vector2 SmoothDamp(Vector2 current, Vector2 target, ref Vector2 currentVelocity, float smoothTime);
        public static extern Vector2 SmoothDamp(Vector2 current, Vector2 target, ref Vector2 currentVelocity, float smoothTime, float maxSpeed);
        public static extern Vector2 SmoothDamp(Vector2 current, Vector2 target, ref Vector2 currentVelocity, float smoothTime, float maxSpeed, float deltaTime);
        public extern float SqrMagnitude();
        public static extern Vector2 operator *(Vector2 a, Vector2 b);
        public static extern Vector2 operator /(Vector2 a, Vector2 b);
        public static extern Vector2 Perpendicular(Vector2 inDirection);
        public static extern float SignedAngle(Vector2 from, Vector2 to);
        public static extern implicit operator Vector2(Vector3 v);
        public static extern implicit operator Vector3(Vector2 v);
    }

    [JsReadonly]
    public partial struct Vector3
    {
        public float x, y, z;
        public extern Vector3(float x, float y);
        public extern Vector3(float x, float y, float z);
        public extern void Set(float newX, float newY, float newZ);
        public static extern Vector3 operator +(Vector3 a, Vector3 b);
        public static extern Vector3 operator -(Vector3 a, Vector3 b);
        public static extern Vector3 operator -(Vector3 a);
        public static extern Vector3 operator *(Vector3 a, float d);
        public static extern Vector3 operator *(float d, Vector3 a);
        public static extern Vector3 operator /(Vector3 a, float d);
        public extern float this[int index] { get; set; }
        public extern float magnitude { get; }
        public extern float sqrMagnitude { get; }
        public extern void Scale(Vector3 scale);
        public static extern Vector3 Scale(Vector3 a, Vector3 b);
        public static extern Vector3 Min(Vector3 lhs, Vector3 rhs);
        public static extern Vector3 Max(Vector3 lhs, Vector3 rhs);
        public static extern float Distance(Vector3 a, Vector3 b);
        public static extern bool operator ==(Vector3 lhs, Vector3 rhs);
        public static extern bool operator !=(Vector3 lhs, Vector3 rhs);
        public extern bool Equals(Vector3 other);
        [JsName("ToString")] public extern override string ToString();
        public extern string ToString(string format);
        public static extern Vector3 zero { get; }
        public static extern Vector3 one { get; }
        public static extern Vector3 positiveInfinity { get; }
        public static extern Vector3 negativeInfinity { get; }
        public extern Vector3 normalized { get; }
        public extern void Normalize();
        public static extern Vector3 Normalize(Vector3 value);
        public static extern float Dot(Vector3 lhs, Vector3 rhs);
        public static extern float Magnitude(Vector3 vector);
        public static extern float SqrMagnitude(Vector3 vector);
        public static extern Vector3 Lerp(Vector3 a, Vector3 b, float t);
        public static extern Vector3 LerpUnclamped(Vector3 a, Vector3 b, float t);
        public static extern Vector3 MoveTowards(Vector3 current, Vector3 target, float maxDistanceDelta);
        public static extern Vector3 up { get; }
        public static extern Vector3 down { get; }
        public static extern Vector3 left { get; }
        public static extern Vector3 right { get; }
        public static extern float Angle(Vector3 from, Vector3 to);
        public static extern Vector3 ClampMagnitude(Vector3 vector, float maxLength);
        public static extern Vector3 Reflect(Vector3 inDirection, Vector3 inNormal);
        public static extern Vector3 SmoothDamp(Vector3 current, Vector3 target, ref Vector3 currentVelocity, float smoothTime);
        public static extern Vector3 SmoothDamp(Vector3 current, Vector3 target, ref Vector3 currentVelocity, float smoothTime, float maxSpeed);
        public static extern Vector3 SmoothDamp(Vector3 current, Vector3 target, ref Vector3 currentVelocity, float smoothTime, float maxSpeed, float deltaTime);
        public static extern Vector3 forward { get; }
        public static extern Vector3 back { get; }
        public static extern Vector3 Cross(Vector3 lhs, Vector3 rhs);
        public static extern Vector3 Slerp(Vector3 a, Vector3 b, float t);
        public static extern Vector3 SlerpUnclamped(Vector3 a, Vector3 b, float t);
        public static extern Vector3 Project(Vector3 vector, Vector3 onNormal);
        public static extern Vector3 ProjectOnPlane(Vector3 vector, Vector3 planeNormal);
        public static extern Vector3 RotateTowards(Vector3 current, Vector3 target, float maxRadiansDelta, float maxMagnitudeDelta);
        public static extern float SignedAngle(Vector3 from, Vector3 to, Vector3 axis);
        public static extern void OrthoNormalize(ref Vector3 normal, ref Vector3 tangent);
        public static extern void OrthoNormalize(ref Vector3 normal, ref Vector3 tangent, ref Vector3 binormal);
    }

    [JsReadonly]
    public partial struct Vector4
    {
        public float x, y, z, w;
        public extern Vector4(float x, float y);
        public extern Vector4(float x, float y, float z);
        public extern Vector4(float x, float y, float z, float w);
        public extern void Set(float newX, float newY, float newZ, float newW);
        public static extern Vector4 operator +(Vector4 a, Vector4 b);
        public static extern Vector4 operator -(Vector4 a, Vector4 b);
        public static extern Vector4 operator -(Vector4 a);
        public static extern Vector4 operator *(Vector4 a, float d);
        public static extern Vector4 operator *(float d, Vector4 a);
        public static extern Vector4 operator /(Vector4 a, float d);
        public extern float this[int index] { get; set; }
        public extern float magnitude { get; }
        public extern float sqrMagnitude { get; }
        public extern void Scale(Vector4 scale);
        public static extern Vector4 Scale(Vector4 a, Vector4 b);
        public static extern Vector4 Min(Vector4 lhs, Vector4 rhs);
        public static extern Vector4 Max(Vector4 lhs, Vector4 rhs);
        public static extern float Distance(Vector4 a, Vector4 b);
        public static extern bool operator ==(Vector4 lhs, Vector4 rhs);
        public static extern bool operator !=(Vector4 lhs, Vector4 rhs);
        public extern bool Equals(Vector4 other);
        [JsName("ToString")] public extern override string ToString();
        public extern string ToString(string format);
        public static extern Vector4 zero { get; }
        public static extern Vector4 one { get; }
        public static extern Vector4 positiveInfinity { get; }
        public static extern Vector4 negativeInfinity { get; }
        public extern Vector4 normalized { get; }
        public extern void Normalize();
        public static extern Vector4 Normalize(Vector4 value);
        public static extern float Dot(Vector4 lhs, Vector4 rhs);
        public static extern float Magnitude(Vector4 vector);
        public static extern float SqrMagnitude(Vector4 vector);
        public static extern Vector4 Lerp(Vector4 a, Vector4 b, float t);
        public static extern Vector4 LerpUnclamped(Vector4 a, Vector4 b, float t);
        public static extern Vector4 MoveTowards(Vector4 current, Vector4 target, float maxDistanceDelta);
        public extern float SqrMagnitude();
        public static extern Vector4 Project(Vector4 a, Vector4 b);
        public static extern implicit operator Vector4(Vector2 v);
        public static extern implicit operator Vector4(Vector3 v);
        public static extern implicit operator Vector2(Vector4 v);
        public static extern implicit operator Vector3(Vector4 v);
    }
}
