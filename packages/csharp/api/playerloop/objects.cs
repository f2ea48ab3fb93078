using System;
using System.Collections;
using System.Collections.Generic;
using System.Threading;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
    [JsName("EngineObject")]
    public partial class Object
    {
        public extern string name { get; set; }
        [JsStateOnly("Nothing is hidden or left unsaved.")] public extern HideFlags hideFlags { get; set; }
        public extern int GetInstanceID();
        public static extern bool operator ==(Object x, Object y);
        public static extern bool operator !=(Object x, Object y);
        public static extern implicit operator bool(Object exists);
        [JsFunction("Destroy")] public static extern void Destroy(Object obj);
        [JsFunction("Destroy")] public static extern void Destroy(Object obj, float t);
        [JsFunction("Destroy")] public static extern void DestroyObject(Object obj);
        [JsFunction("Destroy")] public static extern void DestroyObject(Object obj, float t);
        [JsFunction("DestroyImmediate")] public static extern void DestroyImmediate(Object obj);
        [JsFunction("DestroyImmediate")] public static extern void DestroyImmediate(Object obj, bool allowDestroyingAssets);
        [JsFunction("DontDestroyOnLoad")] public static extern void DontDestroyOnLoad(Object target);
        [JsFunction("Instantiate")] public static extern T Instantiate<T>(T original) where T : Object;
        [JsFunction("Instantiate")] public static extern T Instantiate<T>(T original, Transform parent) where T : Object;
        [JsFunction("Instantiate")] public static extern T Instantiate<T>(T original, Transform parent, bool worldPositionStays) where T : Object;
        [JsFunction("Instantiate")] public static extern T Instantiate<T>(T original, Vector3 position, Quaternion rotation) where T : Object;
        [JsFunction("Instantiate")] public static extern T Instantiate<T>(T original, Vector3 position, Quaternion rotation, Transform parent) where T : Object;
        [JsFunction("Instantiate")] public static extern Object Instantiate(Object original);
        [JsFunction("Instantiate")] public static extern Object Instantiate(Object original, Transform parent);
        [JsFunction("Instantiate")] public static extern Object Instantiate(Object original, Transform parent, bool instantiateInWorldSpace);
        [JsFunction("Instantiate")] public static extern Object Instantiate(Object original, Vector3 position, Quaternion rotation);
        [JsFunction("Instantiate")] public static extern Object Instantiate(Object original, Vector3 position, Quaternion rotation, Transform parent);
        [JsFunction("Instantiate")] public static extern Object Instantiate(Object original, Scene scene);
        #for Find, Many, Inactive in
            (FindObjectOfType, "", bool includeInactive), (FindObjectsOfType, [], bool includeInactive),
            (FindFirstObjectByType, "", FindObjectsInactive findObjectsInactive), (FindAnyObjectByType, "", FindObjectsInactive findObjectsInactive)
            [JsFunction("$Find")] [JsArguments("typeof(T)", "*")] public static extern T$Many $Find<T>() where T : Object;
            [JsFunction("$Find")] [JsArguments("typeof(T)", "*")] public static extern T$Many $Find<T>($Inactive) where T : Object;
            [JsFunction("$Find")] public static extern Object$Many $Find(Type type);
            [JsFunction("$Find")] public static extern Object$Many $Find(Type type, $Inactive);
        [JsFunction("FindObjectsByType")] [JsArguments("typeof(T)", "*")] public static extern T[] FindObjectsByType<T>() where T : Object;
        [JsFunction("FindObjectsByType")] [JsArguments("typeof(T)", "*")] public static extern T[] FindObjectsByType<T>(FindObjectsSortMode sortMode) where T : Object;
        [JsFunction("FindObjectsByType")] public static extern Object[] FindObjectsByType(Type type);
        [JsFunction("FindObjectsByType")] public static extern Object[] FindObjectsByType(Type type, FindObjectsSortMode sortMode);
        [JsFunction("FindObjectsByType")] [JsArguments("typeof(T)", "*")] public static extern T[] FindObjectsByType<T>(FindObjectsInactive findObjectsInactive) where T : Object;
        [JsFunction("FindObjectsByType")] [JsArguments("typeof(T)", "*")] public static extern T[] FindObjectsByType<T>(FindObjectsInactive findObjectsInactive, FindObjectsSortMode sortMode) where T : Object;
        [JsFunction("FindObjectsByType")] public static extern Object[] FindObjectsByType(Type type, FindObjectsInactive findObjectsInactive);
        [JsFunction("FindObjectsByType")] public static extern Object[] FindObjectsByType(Type type, FindObjectsInactive findObjectsInactive, FindObjectsSortMode sortMode);
    }

    public sealed partial class GameObject : Object
    {
        public extern GameObject();
        public extern GameObject(string name);
        public extern GameObject(string name, params Type[] components);
        public extern bool activeSelf { get; }
        public extern bool activeInHierarchy { get; }
        public extern int layer { get; set; }
        [JsStateOnly("Nothing is batched or baked, and the object can still move.")] public extern bool isStatic { get; set; }
        public extern Scene scene { get; }
        public extern void SetActive(bool value);
        [JsArguments("typeof(T)", "*")] public extern T AddComponent<T>() where T : Component;
        public extern Component AddComponent(Type componentType);
        public static extern GameObject Find(string name);
        public static extern GameObject FindWithTag(string tag);
        public static extern GameObject FindGameObjectWithTag(string tag);
        public static extern GameObject[] FindGameObjectsWithTag(string tag);
    }

    public partial class Component : Object { }

    #for Class in GameObject, Component
        public partial class $Class
        {
            public extern GameObject gameObject { get; }
            public extern Transform transform { get; }
            public extern string tag { get; set; }
            public extern bool CompareTag(string tag);
            [JsArguments("typeof(T)", "*")] public extern T GetComponent<T>();
            public extern Component GetComponent(Type type);
            public extern Component GetComponent(string type);
            [JsArguments("typeof(T)", "*")] public extern bool TryGetComponent<T>(out T component);
            public extern bool TryGetComponent(Type type, out Component component);
            #for Where in InChildren, InParent
                [JsArguments("typeof(T)", "*")] public extern T GetComponent$Where<T>();
                [JsArguments("typeof(T)", "*")] public extern T GetComponent$Where<T>(bool includeInactive);
                public extern Component GetComponent$Where(Type type);
                public extern Component GetComponent$Where(Type type, bool includeInactive);
            [JsArguments("typeof(T)", "*")] public extern T[] GetComponents<T>();
            [JsArguments("typeof(T)", "*")] public extern void GetComponents<T>(List<T> results);
            [JsArguments("typeof(T)", "*")] public extern void GetComponentsInChildren<T>(List<T> results);
            public extern Component[] GetComponents(Type type);
            #for Where in InChildren, InParent
                [JsArguments("typeof(T)", "*")] public extern T[] GetComponents$Where<T>();
                [JsArguments("typeof(T)", "*")] public extern T[] GetComponents$Where<T>(bool includeInactive);
                [JsArguments("typeof(T)", "*")] public extern void GetComponents$Where<T>(bool includeInactive, List<T> results);
                public extern Component[] GetComponents$Where(Type type);
                public extern Component[] GetComponents$Where(Type type, bool includeInactive);
            #for Send, Argument in (SendMessage, value), (SendMessageUpwards, value), (BroadcastMessage, parameter)
                public extern void $Send(string methodName);
                public extern void $Send(string methodName, object $Argument);
                public extern void $Send(string methodName, object $Argument, SendMessageOptions options);
                [JsArguments("methodName", "null", "options")] public extern void $Send(string methodName, SendMessageOptions options);
        }

    public partial class Behaviour : Component
    {
        public extern bool enabled { get; set; }
        public extern bool isActiveAndEnabled { get; }
    }

    public partial class MonoBehaviour : Behaviour
    {
        public extern CancellationToken destroyCancellationToken { get; }
        public extern Coroutine StartCoroutine(IEnumerator routine);
        public extern Coroutine StartCoroutine(string methodName);
        public extern Coroutine StartCoroutine(string methodName, object value);
        public extern void StopCoroutine(Coroutine routine);
        public extern void StopCoroutine(IEnumerator routine);
        public extern void StopCoroutine(string methodName);
        public extern void StopAllCoroutines();
        public extern void Invoke(string methodName, float time);
        public extern void InvokeRepeating(string methodName, float time, float repeatRate);
        public extern void CancelInvoke();
        public extern void CancelInvoke(string methodName);
        public extern bool IsInvoking();
        public extern bool IsInvoking(string methodName);
        [JsFunction("Debug.Log")] public static extern void print([JsText] object message);
    }

    public partial class ScriptableObject : Object
    {
        [JsArguments("typeof(T)", "*")] public static extern T CreateInstance<T>() where T : ScriptableObject;
        public static extern ScriptableObject CreateInstance(Type type);
    }

    [JsType("ISerializationCallbackReceiver")]
    public interface ISerializationCallbackReceiver
    {
        void OnBeforeSerialize();
        void OnAfterDeserialize();
    }

    public class MissingReferenceException : Exception { }

    [JsStringEnum] public enum SendMessageOptions { RequireReceiver, DontRequireReceiver }
    [JsStringEnum] public enum FindObjectsInactive { Exclude, Include }
    [JsStringEnum] public enum FindObjectsSortMode { None, InstanceID }

    [Flags] public enum HideFlags { }
}
