using System;

namespace UnityEngine
{
    [JsStateOnly("A font is only a name: no font file is read.")]
    public sealed partial class Font : Object { }

    public sealed partial class TextMesh : Component
    {
        public extern string text { get; set; }
        public extern Color color { get; set; }
        public extern Font font { get; set; }
        public extern int fontSize { get; set; }
        public extern float characterSize { get; set; }
        public extern FontStyle fontStyle { get; set; }
        public extern TextAnchor anchor { get; set; }
        public extern bool richText { get; set; }
    }
}

namespace UnityEngine.UI
{
    using UnityEngine.EventSystems;

    public abstract partial class Graphic : UIBehaviour
    {
        public virtual extern Color color { get; set; }
        public virtual extern bool raycastTarget { get; set; }
        public virtual extern Material material { get; set; }
        public extern RectTransform rectTransform { get; }
        public extern Canvas canvas { get; }
        public extern CanvasRenderer canvasRenderer { get; }
        public virtual extern void CrossFadeAlpha(float alpha, float duration, bool ignoreTimeScale);
    }

    [JsName("Graphic")]
    public abstract partial class MaskableGraphic : Graphic { }

    public partial class Text : MaskableGraphic
    {
        public virtual extern string text { get; set; }
        public extern Font font { get; set; }
        public extern int fontSize { get; set; }
        public extern int resizeTextMinSize { get; set; }
        public extern int resizeTextMaxSize { get; set; }
        public extern FontStyle fontStyle { get; set; }
        public extern TextAnchor alignment { get; set; }
        public extern bool supportRichText { get; set; }
        public extern bool resizeTextForBestFit { get; set; }
        public extern HorizontalWrapMode horizontalOverflow { get; set; }
        public extern VerticalWrapMode verticalOverflow { get; set; }
        public extern float lineSpacing { get; set; }
        [JsStateOnly("It is estimated from the number of characters.")] public virtual extern float preferredWidth { get; }
        [JsStateOnly("It is estimated from the number of characters.")] public virtual extern float preferredHeight { get; }
    }

    public partial class Image : MaskableGraphic
    {
        public enum Type { }
        public enum FillMethod { }
        public extern Sprite sprite { get; set; }
        public extern Sprite overrideSprite { get; set; }
        public extern Type type { get; set; }
        public extern bool preserveAspect { get; set; }
        public extern bool fillClockwise { get; set; }
        public extern float fillAmount { get; set; }
        public extern FillMethod fillMethod { get; set; }
        public extern int fillOrigin { get; set; }
        public virtual extern void SetNativeSize();
    }

    public partial class RawImage : MaskableGraphic
    {
        public extern Texture texture { get; set; }
        public extern Rect uvRect { get; set; }
        public virtual extern void SetNativeSize();
    }

    public partial class Shadow : UIBehaviour
    {
        public extern Color effectColor { get; set; }
        public extern Vector2 effectDistance { get; set; }
        [JsStateOnly("The effect always fades with its graphic.")] public extern bool useGraphicAlpha { get; set; }
    }

    public partial class Outline : Shadow { }

    public partial class RectMask2D : UIBehaviour { }

    public partial class Mask : UIBehaviour
    {
        public extern bool showMaskGraphic { get; set; }
    }
}

namespace TMPro
{
    using UnityEngine.UI;

    public abstract partial class TMP_Text : MaskableGraphic
    {
        public virtual extern string text { get; set; }
        public extern float fontSize { get; set; }
        public extern float fontSizeMin { get; set; }
        public extern float fontSizeMax { get; set; }
        public extern float alpha { get; set; }
        public extern FontStyles fontStyle { get; set; }
        public extern TextAlignmentOptions alignment { get; set; }
        public extern bool richText { get; set; }
        public extern bool enableWordWrapping { get; set; }
        public extern bool enableAutoSizing { get; set; }
        public extern int maxVisibleCharacters { get; set; }
        [JsStateOnly("It is estimated from the number of characters.")] public virtual extern float preferredWidth { get; }
        [JsStateOnly("It is estimated from the number of characters.")] public virtual extern float preferredHeight { get; }
        public extern void SetText(string sourceText);
        public extern void SetText(string sourceText, params float[] values);
        public virtual extern void ForceMeshUpdate(bool ignoreActiveState = false, bool forceTextReparsing = false);
    }

    public partial class TextMeshProUGUI : TMP_Text { }

    public partial class TextMeshPro : TMP_Text { }

    public enum TextAlignmentOptions { }
    [Flags] public enum FontStyles { }
}
