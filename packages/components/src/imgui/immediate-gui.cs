namespace UnityEngine
{
    [JsStateOnly("OnGUI runs once a frame, and only while something draws the world. Controls are recorded in `GUI.controls` and answer to the mouse; skins, scrolling and keyboard focus do nothing.")]
    public static class GUI
    {
        public delegate void WindowFunction(int id);
        public static extern GUISkin skin { get; set; }
        #for Content in string text, GUIContent content
            #for Result, Control in (void, Label), (void, Box), (bool, Button), (bool, RepeatButton)
                public static extern $Result $Control(Rect position, $Content);
                public static extern $Result $Control(Rect position, $Content, GUIStyle style);
            public static extern bool Toggle(Rect position, bool value, $Content);
            public static extern bool Toggle(Rect position, bool value, $Content, GUIStyle style);
        public static extern void DrawTexture(Rect position, Texture image);
        public static extern float HorizontalSlider(Rect position, float value, float leftValue, float rightValue);
        public static extern string TextField(Rect position, string text);
        public static extern string TextField(Rect position, string text, int maxLength);
        public static extern void BeginGroup(Rect position);
        public static extern void EndGroup();
        public static extern Rect Window(int id, Rect clientRect, WindowFunction func, string text);
        [JsStateOnly("It does nothing.")] public static extern void DragWindow();
        [JsStateOnly("It does nothing.")] [JsArguments()] public static extern void DragWindow(Rect position);
    }

    [JsStateOnly("OnGUI runs once a frame, and only while something draws the world. Controls are placed in one pass, with sizes estimated from their text.")]
    public static class GUILayout
    {
        #for Content in string text, GUIContent content
            #for Result, Control in (void, Label), (void, Box), (bool, Button)
                public static extern $Result $Control($Content, params GUILayoutOption[] options);
                public static extern $Result $Control($Content, GUIStyle style, params GUILayoutOption[] options);
            public static extern bool Toggle(bool value, $Content, params GUILayoutOption[] options);
            public static extern bool Toggle(bool value, $Content, GUIStyle style, params GUILayoutOption[] options);
        public static extern float HorizontalSlider(float value, float leftValue, float rightValue, params GUILayoutOption[] options);
        public static extern string TextField(string text, params GUILayoutOption[] options);
        public static extern void Space(float pixels);
        [JsStateOnly("It does nothing.")] public static extern void FlexibleSpace();
        public static extern void BeginArea(Rect screenRect);
        public static extern void BeginArea(Rect screenRect, string text);
        public static extern void BeginArea(Rect screenRect, GUIStyle style);
        public static extern void EndArea();
        #for Direction in Horizontal, Vertical
            public static extern void Begin$Direction(params GUILayoutOption[] options);
            public static extern void Begin$Direction(GUIStyle style, params GUILayoutOption[] options);
            public static extern void End$Direction();
        public static extern GUILayoutOption Width(float width);
        public static extern GUILayoutOption Height(float height);
        public static extern GUILayoutOption ExpandWidth(bool expand);
        [JsName("Width")] public static extern GUILayoutOption MinWidth(float minWidth);
        [JsName("Width")] public static extern GUILayoutOption MaxWidth(float maxWidth);
        [JsName("Height")] public static extern GUILayoutOption MinHeight(float minHeight);
        [JsName("Height")] public static extern GUILayoutOption MaxHeight(float maxHeight);
    }

    [JsType("GUILayoutOption")]
    public sealed class GUILayoutOption { }

    public class GUIContent
    {
        public extern GUIContent();
        public extern GUIContent(string text);
        public extern GUIContent(string text, string tooltip);
        public static extern GUIContent none { get; }
        public extern string text { get; set; }
        [JsStateOnly("It is kept, and changes nothing.")] public extern string tooltip { get; set; }
        [JsStateOnly("It is kept, and changes nothing.")] public extern Texture image { get; set; }
    }

    public sealed class GUIStyle
    {
        public extern GUIStyle();
        public extern GUIStyle(GUIStyle other);
        public static extern GUIStyle none { get; }
        public extern int fontSize { get; set; }
        public extern FontStyle fontStyle { get; set; }
        public extern TextAnchor alignment { get; set; }
        public extern bool wordWrap { get; set; }
        public extern bool richText { get; set; }
        [JsStateOnly("It is kept, and changes nothing.")] public extern Font font { get; set; }
        public extern GUIStyleState normal { get; set; }
        [JsStateOnly("It is kept, and changes nothing.")] public extern GUIStyleState hover { get; set; }
        [JsStateOnly("It is kept, and changes nothing.")] public extern GUIStyleState active { get; set; }
        [JsStateOnly("It is kept, and changes nothing.")] public extern RectOffset padding { get; set; }
        [JsStateOnly("It is kept, and changes nothing.")] public extern RectOffset margin { get; set; }
        public extern Vector2 CalcSize(GUIContent content);
        [JsFunction("GUIStyle.named")] public static extern implicit operator GUIStyle(string str);
    }

    public sealed class GUIStyleState
    {
        public extern GUIStyleState();
        public Color textColor;
        [JsStateOnly("It is kept, and changes nothing.")] public Texture2D background;
    }

    public sealed class GUISkin
    {
        public extern GUIStyle label { get; set; }
        public extern GUIStyle box { get; set; }
        public extern GUIStyle button { get; set; }
        public extern GUIStyle toggle { get; set; }
        public extern GUIStyle textField { get; set; }
    }

    [JsUnsupported("OnGUI gets no events. Read Input in Update.")]
    public sealed class Event { }
}
