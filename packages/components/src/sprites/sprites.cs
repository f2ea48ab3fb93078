namespace UnityEngine
{
    public sealed class Sprite : Object
    {
        public extern Rect textureRect { get; }
        public extern Bounds bounds { get; }
        public static extern Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit = 100, uint extrude = 0, SpriteMeshType meshType = SpriteMeshType.Tight);
        public static extern Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit, uint extrude, SpriteMeshType meshType, Vector4 border);
    }

    public struct SortingLayer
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
    public sealed class SortingGroup : Behaviour { }
}
