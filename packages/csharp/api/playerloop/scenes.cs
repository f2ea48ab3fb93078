using UnityEngine.Events;

namespace UnityEngine.SceneManagement
{
    public partial struct Scene
    {
        public extern string name { get; }
        public extern string path { get; }
        public extern int buildIndex { get; }
        public extern int rootCount { get; }
        public extern bool isLoaded { get; }
        public extern bool IsValid();
        public extern GameObject[] GetRootGameObjects();
        [JsOperator("===")] public static extern bool operator ==(Scene lhs, Scene rhs);
        [JsOperator("!==")] public static extern bool operator !=(Scene lhs, Scene rhs);
    }

    public static partial class SceneManager
    {
        public static extern int sceneCount { get; }
        public static extern int loadedSceneCount { get; }
        public static extern int sceneCountInBuildSettings { get; }
        public static event UnityAction<Scene, LoadSceneMode> sceneLoaded;
        public static event UnityAction<Scene> sceneUnloaded;
        public static event UnityAction<Scene, Scene> activeSceneChanged;
        public static extern Scene GetActiveScene();
        public static extern bool SetActiveScene(Scene scene);
        public static extern Scene GetSceneAt(int index);
        public static extern Scene GetSceneByBuildIndex(int buildIndex);
        public static extern Scene GetSceneByName(string name);
        public static extern Scene GetSceneByPath(string scenePath);
        public static extern Scene CreateScene(string sceneName);
        #for Which in string sceneName, int sceneBuildIndex
            public static extern void LoadScene($Which);
            public static extern void LoadScene($Which, LoadSceneMode mode);
            public static extern AsyncOperation LoadSceneAsync($Which);
            public static extern AsyncOperation LoadSceneAsync($Which, LoadSceneMode mode);
        public static extern AsyncOperation UnloadSceneAsync(Scene scene);
        public static extern AsyncOperation UnloadSceneAsync(string sceneName);
        public static extern AsyncOperation UnloadSceneAsync(int sceneBuildIndex);
        public static extern void MergeScenes(Scene sourceScene, Scene destinationScene);
        public static extern void MoveGameObjectToScene(GameObject go, Scene scene);
    }

    [JsStringEnum] public enum LoadSceneMode { Single, Additive }
}
