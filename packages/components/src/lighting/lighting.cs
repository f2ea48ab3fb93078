namespace UnityEngine
{
    [JsStateOnly("The settings are kept, and change nothing.")]
    public static partial class QualitySettings
    {
        public static extern int vSyncCount { get; set; }
        public static extern int antiAliasing { get; set; }
        public static extern float shadowDistance { get; set; }
        public static extern int GetQualityLevel();
        public static extern void SetQualityLevel(int index);
        public static extern void SetQualityLevel(int index, bool applyExpensiveChanges);
    }
}

namespace UnityEngine.Rendering
{
    public enum AmbientMode { }
}
