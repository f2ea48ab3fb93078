using System;

namespace UnityEngine
{
    [JsStateOnly("A font is only a name: no font file is read.")]
    public sealed class Font : Object { }
}

namespace UnityEngine.UI
{
    using UnityEngine.EventSystems;

    public abstract class Graphic : UIBehaviour
    {
        public extern RectTransform rectTransform { get; }
        public extern Canvas canvas { get; }
        public extern CanvasRenderer canvasRenderer { get; }
        public virtual extern void CrossFadeAlpha(float alpha, float duration, bool ignoreTimeScale);
    }

    [JsName("Graphic")]
    public abstract class MaskableGraphic : Graphic { }

    public class Text : MaskableGraphic
    {
        [JsStateOnly("It is estimated from the number of characters.")] public virtual extern float preferredWidth { get; }
        [JsStateOnly("It is estimated from the number of characters.")] public virtual extern float preferredHeight { get; }
    }

    public class Image : MaskableGraphic
    {
        public enum Type { }
        public enum FillMethod { }
        public virtual extern void SetNativeSize();
    }

    public class RawImage : MaskableGraphic
    {
        public virtual extern void SetNativeSize();
    }

    public class Shadow : UIBehaviour { }

    public class Outline : Shadow { }

    public class RectMask2D : UIBehaviour { }

    public class Mask : UIBehaviour { }
}

namespace TMPro
{
    using UnityEngine.UI;

    public abstract class TMP_Text : MaskableGraphic
    {
        [JsStateOnly("It is estimated from the number of characters.")] public virtual extern float preferredWidth { get; }
        [JsStateOnly("It is estimated from the number of characters.")] public virtual extern float preferredHeight { get; }
        public extern void SetText(string sourceText);
        public extern void SetText(string sourceText, params float[] values);
        [JsStateOnly("It does nothing.")] public virtual extern void ForceMeshUpdate(bool ignoreActiveState = false, bool forceTextReparsing = false);
    }

    public class TextMeshProUGUI : TMP_Text { }

    public class TextMeshPro : TMP_Text { }

    public enum TextAlignmentOptions { }
    [Flags] public enum FontStyles { }
}
