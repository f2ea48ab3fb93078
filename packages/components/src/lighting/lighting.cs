namespace UnityEngine
{
    public static class QualitySettings
    {
        public static extern int GetQualityLevel();
        [JsStateOnly("The level is kept, and changes nothing.")] public static extern void SetQualityLevel(int index);
        [JsStateOnly("The level is kept, and changes nothing.")] public static extern void SetQualityLevel(int index, bool applyExpensiveChanges);
    }
}

namespace UnityEngine.Rendering
{
    public enum AmbientMode { }
}
