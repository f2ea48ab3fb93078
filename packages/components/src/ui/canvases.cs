namespace UnityEngine
{
    public sealed class RectTransform : Transform
    {
        public enum Axis { }
        public enum Edge { }
        public extern void ForceUpdateRectTransforms();
        public extern Rect rect { get; }
        public extern void SetSizeWithCurrentAnchors(Axis axis, float size);
        public extern void SetInsetAndSizeFromParentEdge(Edge edge, float inset, float size);
        public extern void GetLocalCorners(Vector3[] fourCornersArray);
        public extern void GetWorldCorners(Vector3[] fourCornersArray);
    }

    public static class RectTransformUtility
    {
        public static extern Vector2 WorldToScreenPoint(Camera cam, Vector3 worldPoint);
        public static extern bool RectangleContainsScreenPoint(RectTransform rect, Vector2 screenPoint, Camera cam = null);
        public static extern bool ScreenPointToLocalPointInRectangle(RectTransform rect, Vector2 screenPoint, Camera cam, out Vector2 localPoint);
        public static extern bool ScreenPointToWorldPointInRectangle(RectTransform rect, Vector2 screenPoint, Camera cam, out Vector3 worldPoint);
    }

    public sealed class Canvas : Behaviour
    {
        public extern Canvas rootCanvas { get; }
        public extern bool isRootCanvas { get; }
        public extern Rect pixelRect { get; }
        public static extern void ForceUpdateCanvases();
    }

    public sealed class CanvasRenderer : Component
    {
        public extern float GetAlpha();
        public extern void SetAlpha(float alpha);
    }
}

namespace UnityEngine.UI
{
    using UnityEngine.EventSystems;

    public class CanvasScaler : UIBehaviour
    {
        public enum ScaleMode { }
        public enum ScreenMatchMode { }
    }

    public class GraphicRaycaster : UIBehaviour { }
}
