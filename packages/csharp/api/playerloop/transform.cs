using System.Collections.Generic;

namespace UnityEngine
{
    // Unity's is only IEnumerable. The element type saves a cast in each loop over the children.
    public partial class Transform : Component, IEnumerable<Transform>
    {
        public extern Vector3 position { get; set; }
        public extern Vector3 localPosition { get; set; }
        public extern Vector3 eulerAngles { get; set; }
        public extern Vector3 localEulerAngles { get; set; }
        public extern Vector3 localScale { get; set; }
        public extern Vector3 right { get; set; }
        public extern Vector3 up { get; set; }
        public extern Vector3 forward { get; set; }
        public extern Quaternion rotation { get; set; }
        public extern Quaternion localRotation { get; set; }
        public extern Vector3 lossyScale { get; }
        public extern Matrix4x4 localToWorldMatrix { get; }
        public extern Matrix4x4 worldToLocalMatrix { get; }
        public extern bool hasChanged { get; set; }
        public extern void SetPositionAndRotation(Vector3 position, Quaternion rotation);
        public extern void SetLocalPositionAndRotation(Vector3 localPosition, Quaternion localRotation);
        public extern void GetPositionAndRotation(out Vector3 position, out Quaternion rotation);
        public extern void GetLocalPositionAndRotation(out Vector3 localPosition, out Quaternion localRotation);

        public extern void Translate(Vector3 translation);
        public extern void Translate(Vector3 translation, Space relativeTo);
        public extern void Translate(Vector3 translation, Transform relativeTo);
        public extern void Translate(float x, float y, float z);
        public extern void Translate(float x, float y, float z, Space relativeTo);
        public extern void Translate(float x, float y, float z, Transform relativeTo);
        public extern void Rotate(Vector3 eulers);
        public extern void Rotate(Vector3 eulers, Space relativeTo);
        public extern void Rotate(float xAngle, float yAngle, float zAngle);
        public extern void Rotate(float xAngle, float yAngle, float zAngle, Space relativeTo);
        public extern void Rotate(Vector3 axis, float angle);
        public extern void Rotate(Vector3 axis, float angle, Space relativeTo);
        public extern void RotateAround(Vector3 point, Vector3 axis, float angle);
        public extern void LookAt(Transform target);
        public extern void LookAt(Transform target, Vector3 worldUp);
        public extern void LookAt(Vector3 worldPosition);
        public extern void LookAt(Vector3 worldPosition, Vector3 worldUp);

        #for Kind, Parameter in (Point, position), (Direction, direction), (Vector, vector)
            public extern Vector3 Transform$Kind(Vector3 $Parameter);
            public extern Vector3 Transform$Kind(float x, float y, float z);
            public extern Vector3 InverseTransform$Kind(Vector3 $Parameter);
            public extern Vector3 InverseTransform$Kind(float x, float y, float z);

        public extern Transform parent { get; set; }
        public extern Transform root { get; }
        public extern int childCount { get; }
        public extern void SetParent(Transform parent);
        public extern void SetParent(Transform parent, bool worldPositionStays);
        public extern void DetachChildren();
        public extern bool IsChildOf(Transform parent);
        public extern Transform GetChild(int index);
        public extern Transform Find(string n);
        [JsName("Find")] public extern Transform FindChild(string n);
        [JsProperty("childCount")] public extern int GetChildCount();
        public extern int GetSiblingIndex();
        public extern void SetSiblingIndex(int index);
        public extern void SetAsFirstSibling();
        public extern void SetAsLastSibling();
    }

    [JsStringEnum] public enum Space { World, Self }
}
