namespace UnityEngine
{
    [JsStateOnly("The settings are kept, and change nothing.")]
    public static class QualitySettings
    {
        public static extern int GetQualityLevel();
        public static extern void SetQualityLevel(int index);
        public static extern void SetQualityLevel(int index, bool applyExpensiveChanges);
    }
}

namespace UnityEngine.Rendering
{
    public enum AmbientMode { }
}
