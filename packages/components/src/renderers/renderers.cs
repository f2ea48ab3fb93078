using UnityEngine.Rendering;

namespace UnityEngine
{
    public abstract partial class Renderer : Component
    {
        public extern bool enabled { get; set; }
        public extern Bounds bounds { get; }
        public extern Bounds localBounds { get; }
        public extern Matrix4x4 localToWorldMatrix { get; }
        public extern Matrix4x4 worldToLocalMatrix { get; }
        public extern bool isVisible { get; }
        public extern void SetPropertyBlock(MaterialPropertyBlock properties);
        public extern void GetPropertyBlock(MaterialPropertyBlock properties);
        public extern bool HasPropertyBlock();
    }

    public partial class MeshRenderer : Renderer { }

    [JsStateOnly("The mesh stays in its rest pose: bones and blend shapes move nothing.")]
    public partial class SkinnedMeshRenderer : Renderer
    {
        public extern float GetBlendShapeWeight(int index);
        public extern void SetBlendShapeWeight(int index, float value);
    }

    public sealed partial class LineRenderer : Renderer
    {
        public extern int positionCount { get; set; }
        public extern bool useWorldSpace { get; set; }
        public extern bool loop { get; set; }
        [JsName("positionCount")] public extern int numPositions { get; set; }
        public extern void SetWidth(float start, float end);
        public extern void SetColors(Color start, Color end);
        public extern void SetVertexCount(int count);
        public extern float startWidth { get; set; }
        public extern float endWidth { get; set; }
        public extern float widthMultiplier { get; set; }
        public extern Color startColor { get; set; }
        public extern Color endColor { get; set; }
        public extern AnimationCurve widthCurve { get; set; }
        public extern Gradient colorGradient { get; set; }
        public extern int numCornerVertices { get; set; }
        public extern int numCapVertices { get; set; }
        [JsStateOnly("The band always faces the camera.")] public extern LineAlignment alignment { get; set; }
        [JsStateOnly("It is kept, and changes nothing.")] public extern LineTextureMode textureMode { get; set; }
        public extern Vector3 GetPosition(int index);
        public extern int GetPositions(Vector3[] positions);
        public extern void SetPosition(int index, Vector3 position);
        public extern void SetPositions(Vector3[] positions);
    }

    public sealed partial class TrailRenderer : Renderer
    {
        public extern int positionCount { get; }
        public extern float time { get; set; }
        public extern float minVertexDistance { get; set; }
        public extern bool emitting { get; set; }
        public extern bool autodestruct { get; set; }
        public extern void AddPosition(Vector3 position);
        public extern void Clear();
        public extern float startWidth { get; set; }
        public extern float endWidth { get; set; }
        public extern float widthMultiplier { get; set; }
        public extern Color startColor { get; set; }
        public extern Color endColor { get; set; }
        public extern AnimationCurve widthCurve { get; set; }
        public extern Gradient colorGradient { get; set; }
        public extern int numCornerVertices { get; set; }
        public extern int numCapVertices { get; set; }
        [JsStateOnly("The band always faces the camera.")] public extern LineAlignment alignment { get; set; }
        [JsStateOnly("It is kept, and changes nothing.")] public extern LineTextureMode textureMode { get; set; }
        public extern Vector3 GetPosition(int index);
        public extern int GetPositions(Vector3[] positions);
        public extern void SetPosition(int index, Vector3 position);
        public extern void SetPositions(Vector3[] positions);
    }

    public sealed partial class Sprite : Object
    {
        public extern Texture2D texture { get; }
        public extern Rect rect { get; }
        public extern Rect textureRect { get; }
        public extern Vector2 pivot { get; }
        public extern float pixelsPerUnit { get; }
        public extern Vector4 border { get; }
        public extern Bounds bounds { get; }
        public static extern Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit = 100, uint extrude = 0, SpriteMeshType meshType = SpriteMeshType.Tight);
        public static extern Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit, uint extrude, SpriteMeshType meshType, Vector4 border);
    }

    public partial struct SortingLayer
    {
        public static extern SortingLayer[] layers { get; }
        public extern int id { get; }
        public extern int value { get; }
        public extern string name { get; }
        public static extern int NameToID(string name);
        public static extern string IDToName(int id);
        public static extern bool IsValid(int id);
        public static extern int GetLayerValueFromID(int id);
        public static extern int GetLayerValueFromName(string name);
    }
}

namespace UnityEngine.Rendering
{
    public enum ShadowCastingMode { }

    [JsStateOnly("It keeps its settings, and each renderer below it is drawn by its own sorting order.")]
    public sealed partial class SortingGroup : Behaviour
    {
        public extern int sortingOrder { get; set; }
        public extern int sortingLayerID { get; set; }
        public extern string sortingLayerName { get; set; }
        public extern bool sortAtRoot { get; set; }
    }
}
