using System;

namespace UnityEngine
{
    public static partial class Application
    {
        public delegate void LogCallback(string condition, string stackTrace, LogType type);
        public static extern bool isPlaying { get; }
        public static extern bool isEditor { get; }
        public static extern bool isFocused { get; }
        public static extern bool isBatchMode { get; }
        public static extern bool isMobilePlatform { get; }
        public static extern RuntimePlatform platform { get; }
        public static extern string productName { get; }
        public static extern string companyName { get; }
        public static extern string version { get; }
        public static extern string dataPath { get; }
        public static extern string persistentDataPath { get; }
        public static extern string streamingAssetsPath { get; }
        public static extern string temporaryCachePath { get; }
        public static extern int targetFrameRate { get; set; }
        [JsStateOnly("A world never loses the focus.")] public static extern bool runInBackground { get; set; }
        public static event Action quitting;
        public static event Func<bool> wantsToQuit;
        public static event LogCallback logMessageReceived;
        public static extern void Quit();
        public static extern void Quit(int exitCode);
        [JsStateOnly("It logs a warning and opens nothing.")] public static extern void OpenURL(string url);
        [JsFunction("SceneManager.LoadScene")] public static extern void LoadLevel(int index);
        [JsFunction("SceneManager.LoadScene")] public static extern void LoadLevel(string name);
        [JsUnsupported("Use SceneManager.GetActiveScene().buildIndex.")] public static extern int loadedLevel { get; }
        [JsUnsupported("Use SceneManager.GetActiveScene().name.")] public static extern string loadedLevelName { get; }
    }

    public enum RuntimePlatform { }

    public static partial class Screen
    {
        public static extern int width { get; }
        public static extern int height { get; }
        public static extern float dpi { get; }
        public static extern Rect safeArea { get; }
        public static extern bool fullScreen { get; set; }
        public static extern void SetResolution(int width, int height, bool fullscreen);
    }

    public static partial class Cursor
    {
        public static extern bool visible { get; set; }
        public static extern CursorLockMode lockState { get; set; }
    }

    public enum CursorLockMode { None, Locked, Confined }

    public static partial class PlayerPrefs
    {
        #for Name, T in (Int, int), (Float, float), (String, string)
            public static extern $T Get$Name(string key);
            public static extern $T Get$Name(string key, $T defaultValue);
            public static extern void Set$Name(string key, $T value);
        public static extern bool HasKey(string key);
        public static extern void DeleteKey(string key);
        public static extern void DeleteAll();
        public static extern void Save();
    }

    public static partial class JsonUtility
    {
        public static extern string ToJson(object obj);
        public static extern string ToJson(object obj, bool prettyPrint);
        [JsArguments("json", "typeof(T)")] public static extern T FromJson<T>(string json);
        public static extern object FromJson(string json, Type type);
        public static extern void FromJsonOverwrite(string json, object objectToOverwrite);
    }

    public static partial class Resources
    {
        [JsArguments("path", "typeof(T)")] public static extern T Load<T>(string path) where T : Object;
        [JsArguments("path", "typeof(T)")] public static extern T[] LoadAll<T>(string path) where T : Object;
        [JsArguments("path", "typeof(T)")] public static extern ResourceRequest LoadAsync<T>(string path) where T : Object;
        public static extern Object Load(string path);
        public static extern Object Load(string path, Type systemTypeInstance);
        public static extern Object[] LoadAll(string path);
        public static extern Object[] LoadAll(string path, Type systemTypeInstance);
        public static extern ResourceRequest LoadAsync(string path);
        public static extern ResourceRequest LoadAsync(string path, Type type);
        public static extern AsyncOperation UnloadUnusedAssets();
    }

    public partial class ResourceRequest : AsyncOperation
    {
        public extern Object asset { get; }
    }

    public partial class TextAsset : Object
    {
        public extern TextAsset();
        public extern TextAsset(string text);
        public extern string text { get; }
        public extern Bytes bytes { get; }
        public extern int dataSize { get; }
    }

    // Stands for byte[] where the engine has a Uint8Array. The conversions copy.
    [JsType("Uint8Array")]
    public abstract partial class Bytes
    {
        [JsName("length")] public extern int Length { get; }
        [JsFunction("Array.from", From = "global")] public static extern implicit operator byte[](Bytes bytes);
        [JsFunction("Uint8Array.from", From = "global")] public static extern implicit operator Bytes(byte[] bytes);
    }
}
