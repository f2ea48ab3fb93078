namespace UnityEngine
{
    public sealed partial class RectTransform : Transform
    {
        public enum Axis { }
        public enum Edge { }
        public extern void ForceUpdateRectTransforms();
        public extern Vector2 anchorMin { get; set; }
        public extern Vector2 anchorMax { get; set; }
        public extern Vector2 pivot { get; set; }
        public extern Vector2 sizeDelta { get; set; }
        public extern Vector2 anchoredPosition { get; set; }
        public extern Vector2 offsetMin { get; set; }
        public extern Vector2 offsetMax { get; set; }
        public extern Vector3 anchoredPosition3D { get; set; }
        public extern Rect rect { get; }
        public extern void SetSizeWithCurrentAnchors(Axis axis, float size);
        public extern void SetInsetAndSizeFromParentEdge(Edge edge, float inset, float size);
        public extern void GetLocalCorners(Vector3[] fourCornersArray);
        public extern void GetWorldCorners(Vector3[] fourCornersArray);
    }

    public static partial class RectTransformUtility
    {
        public static extern Vector2 WorldToScreenPoint(Camera cam, Vector3 worldPoint);
        public static extern bool RectangleContainsScreenPoint(RectTransform rect, Vector2 screenPoint, Camera cam = null);
        public static extern bool ScreenPointToLocalPointInRectangle(RectTransform rect, Vector2 screenPoint, Camera cam, out Vector2 localPoint);
        public static extern bool ScreenPointToWorldPointInRectangle(RectTransform rect, Vector2 screenPoint, Camera cam, out Vector3 worldPoint);
    }

    public sealed partial class Canvas : Behaviour
    {
        public extern RenderMode renderMode { get; set; }
        public extern Camera worldCamera { get; set; }
        public extern float planeDistance { get; set; }
        public extern float scaleFactor { get; set; }
        public extern int sortingOrder { get; set; }
        public extern bool overrideSorting { get; set; }
        public extern bool pixelPerfect { get; set; }
        public extern string sortingLayerName { get; set; }
        public extern Canvas rootCanvas { get; }
        public extern bool isRootCanvas { get; }
        public extern Rect pixelRect { get; }
        public static extern void ForceUpdateCanvases();
    }

    public sealed partial class CanvasGroup : Behaviour
    {
        public extern float alpha { get; set; }
        public extern bool interactable { get; set; }
        public extern bool blocksRaycasts { get; set; }
        public extern bool ignoreParentGroups { get; set; }
    }

    public sealed partial class CanvasRenderer : Component
    {
        public extern float GetAlpha();
        public extern void SetAlpha(float alpha);
    }

    public partial class RectOffset
    {
        public extern RectOffset();
        public extern RectOffset(int left, int right, int top, int bottom);
        public extern int left { get; set; }
        public extern int right { get; set; }
        public extern int top { get; set; }
        public extern int bottom { get; set; }
        public extern int horizontal { get; }
        public extern int vertical { get; }
    }
}

namespace UnityEngine.UI
{
    using UnityEngine.EventSystems;

    public partial class CanvasScaler : UIBehaviour
    {
        public enum ScaleMode { }
        public enum ScreenMatchMode { }
        public extern ScaleMode uiScaleMode { get; set; }
        public extern float scaleFactor { get; set; }
        public extern float matchWidthOrHeight { get; set; }
        public extern float referencePixelsPerUnit { get; set; }
        public extern Vector2 referenceResolution { get; set; }
        public extern ScreenMatchMode screenMatchMode { get; set; }
    }

    public partial class GraphicRaycaster : UIBehaviour { }

    public partial class LayoutElement : UIBehaviour
    {
        public virtual extern bool ignoreLayout { get; set; }
        public virtual extern float minWidth { get; set; }
        public virtual extern float minHeight { get; set; }
        public virtual extern float preferredWidth { get; set; }
        public virtual extern float preferredHeight { get; set; }
        public virtual extern float flexibleWidth { get; set; }
        public virtual extern float flexibleHeight { get; set; }
    }

    public abstract partial class LayoutGroup : UIBehaviour
    {
        public extern RectOffset padding { get; set; }
        public extern TextAnchor childAlignment { get; set; }
    }

    public abstract partial class HorizontalOrVerticalLayoutGroup : LayoutGroup
    {
        public extern float spacing { get; set; }
        public extern bool childControlWidth { get; set; }
        public extern bool childControlHeight { get; set; }
        public extern bool childForceExpandWidth { get; set; }
        public extern bool childForceExpandHeight { get; set; }
        public extern bool reverseArrangement { get; set; }
    }

    public partial class HorizontalLayoutGroup : HorizontalOrVerticalLayoutGroup { }

    public partial class VerticalLayoutGroup : HorizontalOrVerticalLayoutGroup { }

    public partial class GridLayoutGroup : LayoutGroup
    {
        public enum Constraint { }
        public extern Vector2 cellSize { get; set; }
        public extern Vector2 spacing { get; set; }
        public extern Constraint constraint { get; set; }
        public extern int constraintCount { get; set; }
    }

    public partial class ContentSizeFitter : UIBehaviour
    {
        public enum FitMode { }
        public extern FitMode horizontalFit { get; set; }
        public extern FitMode verticalFit { get; set; }
    }

    public static partial class LayoutRebuilder
    {
        [JsFunction("Canvas.ForceUpdateCanvases")] [JsArguments()] public static extern void ForceRebuildLayoutImmediate(RectTransform layoutRoot);
        [JsFunction("Canvas.ForceUpdateCanvases")] [JsArguments()] public static extern void MarkLayoutForRebuild(RectTransform rect);
    }
}
