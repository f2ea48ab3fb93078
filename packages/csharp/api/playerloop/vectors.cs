namespace UnityEngine
{
    #for V in Vector2, Vector3, Vector4
        public partial struct $V
        {
            public static extern $V operator +($V a, $V b);
            public static extern $V operator -($V a, $V b);
            public static extern $V operator -($V a);
            public static extern $V operator *($V a, float d);
            public static extern $V operator *(float d, $V a);
            public static extern $V operator /($V a, float d);
            public extern float this[int index] { get; set; }
            public extern float magnitude { get; }
            public extern float sqrMagnitude { get; }
            public extern void Scale($V scale);
            public static extern $V Scale($V a, $V b);
            public static extern $V Min($V lhs, $V rhs);
            public static extern $V Max($V lhs, $V rhs);
            public static extern float Distance($V a, $V b);
            public static extern $V zero { get; }
            public static extern $V one { get; }
            public static extern $V positiveInfinity { get; }
            public static extern $V negativeInfinity { get; }
            public extern $V normalized { get; }
            public extern void Normalize();
            public static extern $V Normalize($V value);
            public static extern float Dot($V lhs, $V rhs);
            public static extern float Magnitude($V vector);
            public static extern float SqrMagnitude($V vector);
            public static extern $V Lerp($V a, $V b, float t);
            public static extern $V LerpUnclamped($V a, $V b, float t);
            public static extern $V MoveTowards($V current, $V target, float maxDistanceDelta);
        }

    #for V in Vector2, Vector3
        public partial struct $V
        {
            public static extern $V up { get; }
            public static extern $V down { get; }
            public static extern $V left { get; }
            public static extern $V right { get; }
            public static extern float Angle($V from, $V to);
            public static extern $V ClampMagnitude($V vector, float maxLength);
            public static extern $V Reflect($V inDirection, $V inNormal);
            public static extern $V SmoothDamp($V current, $V target, ref $V currentVelocity, float smoothTime);
            public static extern $V SmoothDamp($V current, $V target, ref $V currentVelocity, float smoothTime, float maxSpeed);
            public static extern $V SmoothDamp($V current, $V target, ref $V currentVelocity, float smoothTime, float maxSpeed, float deltaTime);
        }

    [JsReadonly]
    public partial struct Vector2
    {
        public float x, y;
        public extern Vector2(float x, float y);
        public extern void Set(float newX, float newY);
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
        public extern float SqrMagnitude();
        public static extern Vector4 Project(Vector4 a, Vector4 b);
        public static extern implicit operator Vector4(Vector2 v);
        public static extern implicit operator Vector4(Vector3 v);
        public static extern implicit operator Vector2(Vector4 v);
        public static extern implicit operator Vector3(Vector4 v);
    }
}
