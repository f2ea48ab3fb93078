namespace UnityEngine
{
    public class RectOffset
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

    public class LayoutElement : UIBehaviour { }
    public abstract class LayoutGroup : UIBehaviour { }
    public abstract class HorizontalOrVerticalLayoutGroup : LayoutGroup { }
    public class HorizontalLayoutGroup : HorizontalOrVerticalLayoutGroup { }
    public class VerticalLayoutGroup : HorizontalOrVerticalLayoutGroup { }

    public class GridLayoutGroup : LayoutGroup
    {
        public enum Constraint { }
    }

    public class ContentSizeFitter : UIBehaviour
    {
        public enum FitMode { }
    }

    public static class LayoutRebuilder
    {
        [JsFunction("Canvas.ForceUpdateCanvases")] [JsArguments()] public static extern void ForceRebuildLayoutImmediate(RectTransform layoutRoot);
        [JsFunction("Canvas.ForceUpdateCanvases")] [JsArguments()] public static extern void MarkLayoutForRebuild(RectTransform rect);
    }
}
