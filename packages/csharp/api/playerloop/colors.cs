namespace UnityEngine
{
    [JsReadonly]
    public partial struct Color
    {
        public float r, g, b, a;
        public extern Color(float r, float g, float b);
        public extern Color(float r, float g, float b, float a);
        #for Name in black, blue, clear, cyan, gray, green, grey, magenta, red, white, yellow
            public static extern Color $Name { get; }
        public extern Color gamma { get; }
        public extern Color linear { get; }
        public extern float grayscale { get; }
        public extern float maxColorComponent { get; }
        public extern float this[int index] { get; set; }
        public static extern Color Lerp(Color a, Color b, float t);
        public static extern Color LerpUnclamped(Color a, Color b, float t);
        public static extern Color HSVToRGB(float H, float S, float V);
        public static extern Color HSVToRGB(float H, float S, float V, bool hdr);
        public static extern void RGBToHSV(Color rgbColor, out float H, out float S, out float V);
        public static extern Color operator +(Color a, Color b);
        public static extern Color operator -(Color a, Color b);
        public static extern Color operator *(Color a, Color b);
        public static extern Color operator *(Color a, float b);
        public static extern Color operator *(float b, Color a);
        public static extern Color operator /(Color a, float b);
        public static extern implicit operator Vector4(Color c);
        public static extern implicit operator Color(Vector4 v);
    }

    [JsReadonly]
    public partial struct Color32
    {
        public byte r, g, b, a;
        public extern Color32(byte r, byte g, byte b, byte a);
        public extern byte this[int index] { get; set; }
        public static extern Color32 Lerp(Color32 a, Color32 b, float t);
        public static extern Color32 LerpUnclamped(Color32 a, Color32 b, float t);
        public static extern implicit operator Color32(Color c);
        public static extern implicit operator Color(Color32 c);
    }

    public static partial class ColorUtility
    {
        public static extern string ToHtmlStringRGB(Color color);
        public static extern string ToHtmlStringRGBA(Color color);
        public static extern bool TryParseHtmlString(string htmlString, out Color color);
    }

    public partial class Gradient
    {
        public extern Gradient();
        public extern GradientColorKey[] colorKeys { get; set; }
        public extern GradientAlphaKey[] alphaKeys { get; set; }
        public extern GradientMode mode { get; set; }
        public extern Color Evaluate(float time);
        public extern void SetKeys(GradientColorKey[] colorKeys, GradientAlphaKey[] alphaKeys);
    }

    public partial struct GradientColorKey
    {
        public Color color;
        public float time;
        public extern GradientColorKey(Color col, float time);
    }

    public partial struct GradientAlphaKey
    {
        public float alpha, time;
        public extern GradientAlphaKey(float alpha, float time);
    }

    public enum GradientMode { Blend, Fixed, PerceptualBlend }
}
