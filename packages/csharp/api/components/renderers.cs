using UnityEngine.Rendering;

namespace UnityEngine
{
    public abstract partial class Renderer : Component
    {
        public extern bool enabled { get; set; }
        public extern bool receiveShadows { get; set; }
        public extern bool forceRenderingOff { get; set; }
        public extern Material material { get; set; }
        public extern Material sharedMaterial { get; set; }
        public extern Material[] materials { get; set; }
        public extern Material[] sharedMaterials { get; set; }
        public extern int sortingOrder { get; set; }
        public extern int sortingLayerID { get; set; }
        public extern string sortingLayerName { get; set; }
        public extern ShadowCastingMode shadowCastingMode { get; set; }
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
        public extern Mesh sharedMesh { get; set; }
        public extern Transform[] bones { get; set; }
        public extern Transform rootBone { get; set; }
        public extern bool updateWhenOffscreen { get; set; }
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

    public sealed partial class SpriteRenderer : Renderer
    {
        public extern Sprite sprite { get; set; }
        public extern Color color { get; set; }
        public extern bool flipX { get; set; }
        public extern bool flipY { get; set; }
        public extern SpriteDrawMode drawMode { get; set; }
        public extern Vector2 size { get; set; }
        [JsStateOnly("There are no sprite masks, so the sprite always shows.")] public extern SpriteMaskInteraction maskInteraction { get; set; }
    }

    public enum LineAlignment { View = 0, TransformZ = 1 }
    public enum LineTextureMode { Stretch = 0, Tile = 1, DistributePerSegment = 2, RepeatPerSegment = 3 }
    public enum SpriteMaskInteraction { None = 0, VisibleInsideMask = 1, VisibleOutsideMask = 2 }
    public enum SpriteMeshType { FullRect = 0, Tight = 1 }
    public enum SpriteDrawMode { Simple = 0, Sliced = 1, Tiled = 2 }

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
    [JsStateOnly("It keeps its settings, and each renderer below it is drawn by its own sorting order.")]
    public sealed partial class SortingGroup : Behaviour
    {
        public extern int sortingOrder { get; set; }
        public extern int sortingLayerID { get; set; }
        public extern string sortingLayerName { get; set; }
        public extern bool sortAtRoot { get; set; }
    }
}
