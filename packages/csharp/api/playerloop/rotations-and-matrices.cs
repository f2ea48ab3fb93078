namespace UnityEngine
{
    [JsReadonly]
    public partial struct Quaternion
    {
        public float x, y, z, w;
        public extern Quaternion(float x, float y, float z, float w);
        public static extern Quaternion identity { get; }
        public extern Vector3 eulerAngles { get; set; }
        public extern Quaternion normalized { get; }
        public extern float this[int index] { get; set; }
        public extern void Set(float newX, float newY, float newZ, float newW);
        public extern void Normalize();
        public extern void SetFromToRotation(Vector3 fromDirection, Vector3 toDirection);
        public extern void SetLookRotation(Vector3 view);
        public extern void SetLookRotation(Vector3 view, Vector3 up);
        public extern void ToAngleAxis(out float angle, out Vector3 axis);
        public static extern float Angle(Quaternion a, Quaternion b);
        public static extern float Dot(Quaternion a, Quaternion b);
        public static extern Quaternion AngleAxis(float angle, Vector3 axis);
        public static extern Quaternion Euler(float x, float y, float z);
        public static extern Quaternion Euler(Vector3 euler);
        public static extern Quaternion FromToRotation(Vector3 fromDirection, Vector3 toDirection);
        public static extern Quaternion Inverse(Quaternion rotation);
        public static extern Quaternion Normalize(Quaternion q);
        #for Blend in Lerp, LerpUnclamped, Slerp, SlerpUnclamped
            public static extern Quaternion $Blend(Quaternion a, Quaternion b, float t);
        public static extern Quaternion LookRotation(Vector3 forward);
        public static extern Quaternion LookRotation(Vector3 forward, Vector3 upwards);
        public static extern Quaternion RotateTowards(Quaternion from, Quaternion to, float maxDegreesDelta);
        public static extern Quaternion operator *(Quaternion lhs, Quaternion rhs);
        public static extern Vector3 operator *(Quaternion rotation, Vector3 point);
    }

    [JsReadonly]
    public partial struct Matrix4x4
    {
        public float m00, m01, m02, m03, m10, m11, m12, m13, m20, m21, m22, m23, m30, m31, m32, m33;
        public extern Matrix4x4(Vector4 column0, Vector4 column1, Vector4 column2, Vector4 column3);
        public static extern Matrix4x4 identity { get; }
        public static extern Matrix4x4 zero { get; }
        public extern Matrix4x4 inverse { get; }
        public extern Matrix4x4 transpose { get; }
        public extern float determinant { get; }
        public extern bool isIdentity { get; }
        public extern Vector3 lossyScale { get; }
        public extern Quaternion rotation { get; }
        public extern FrustumPlanes decomposeProjection { get; }
        public extern float this[int index] { get; set; }
        public extern float this[int row, int column] { get; set; }
        public extern Vector4 GetColumn(int index);
        public extern Vector4 GetRow(int index);
        public extern Vector3 GetPosition();
        public extern void SetColumn(int index, Vector4 column);
        public extern void SetRow(int index, Vector4 row);
        public extern void SetTRS(Vector3 pos, Quaternion q, Vector3 s);
        public extern bool ValidTRS();
        public extern Vector3 MultiplyPoint(Vector3 point);
        public extern Vector3 MultiplyPoint3x4(Vector3 point);
        public extern Vector3 MultiplyVector(Vector3 vector);
        public extern Plane TransformPlane(Plane plane);
        public static extern float Determinant(Matrix4x4 m);
        public static extern Matrix4x4 Inverse(Matrix4x4 m);
        public static extern Matrix4x4 Transpose(Matrix4x4 m);
        public static extern bool Inverse3DAffine(Matrix4x4 input, ref Matrix4x4 result);
        public static extern Matrix4x4 Frustum(float left, float right, float bottom, float top, float zNear, float zFar);
        public static extern Matrix4x4 Ortho(float left, float right, float bottom, float top, float zNear, float zFar);
        public static extern Matrix4x4 Frustum(FrustumPlanes fp);
        public static extern Matrix4x4 Perspective(float fov, float aspect, float zNear, float zFar);
        public static extern Matrix4x4 LookAt(Vector3 from, Vector3 to, Vector3 up);
        public static extern Matrix4x4 Rotate(Quaternion q);
        public static extern Matrix4x4 Scale(Vector3 vector);
        public static extern Matrix4x4 Translate(Vector3 vector);
        public static extern Matrix4x4 TRS(Vector3 pos, Quaternion q, Vector3 s);
        public static extern Matrix4x4 operator *(Matrix4x4 lhs, Matrix4x4 rhs);
        public static extern Vector4 operator *(Matrix4x4 lhs, Vector4 vector);
    }

    // A plain record at run time, so scripts can read one but not make one.
    [JsType("Record<'left' | 'right' | 'bottom' | 'top' | 'zNear' | 'zFar', number>")]
    public abstract partial class FrustumPlanes
    {
        public readonly float left, right, bottom, top, zNear, zFar;
    }
}
