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
        [JsFunction("FindObjectOfType")] [JsArguments("typeof(T)", "*")] public static extern T FindObjectOfType<T>() where T : Object;
        [JsFunction("FindObjectOfType")] [JsArguments("typeof(T)", "*")] public static extern T FindObjectOfType<T>(bool includeInactive) where T : Object;
        [JsFunction("FindObjectOfType")] public static extern Object FindObjectOfType(Type type);
        [JsFunction("FindObjectOfType")] public static extern Object FindObjectOfType(Type type, bool includeInactive);
        [JsFunction("FindObjectsOfType")] [JsArguments("typeof(T)", "*")] public static extern T[] FindObjectsOfType<T>() where T : Object;
        [JsFunction("FindObjectsOfType")] [JsArguments("typeof(T)", "*")] public static extern T[] FindObjectsOfType<T>(bool includeInactive) where T : Object;
        [JsFunction("FindObjectsOfType")] public static extern Object[] FindObjectsOfType(Type type);
        [JsFunction("FindObjectsOfType")] public static extern Object[] FindObjectsOfType(Type type, bool includeInactive);
        [JsFunction("FindFirstObjectByType")] [JsArguments("typeof(T)", "*")] public static extern T FindFirstObjectByType<T>() where T : Object;
        [JsFunction("FindFirstObjectByType")] [JsArguments("typeof(T)", "*")] public static extern T FindFirstObjectByType<T>(FindObjectsInactive findObjectsInactive) where T : Object;
        [JsFunction("FindFirstObjectByType")] public static extern Object FindFirstObjectByType(Type type);
        [JsFunction("FindFirstObjectByType")] public static extern Object FindFirstObjectByType(Type type, FindObjectsInactive findObjectsInactive);
        [JsFunction("FindAnyObjectByType")] [JsArguments("typeof(T)", "*")] public static extern T FindAnyObjectByType<T>() where T : Object;
        [JsFunction("FindAnyObjectByType")] [JsArguments("typeof(T)", "*")] public static extern T FindAnyObjectByType<T>(FindObjectsInactive findObjectsInactive) where T : Object;
        [JsFunction("FindAnyObjectByType")] public static extern Object FindAnyObjectByType(Type type);
        [JsFunction("FindAnyObjectByType")] public static extern Object FindAnyObjectByType(Type type, FindObjectsInactive findObjectsInactive);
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
        public extern GameObject gameObject { get; }
        public extern Transform transform { get; }
        public extern string tag { get; set; }
        public extern bool CompareTag(string tag);
        [JsArguments("typeof(T)", "*")] public extern T GetComponent<T>();
        public extern Component GetComponent(Type type);
        public extern Component GetComponent(string type);
        [JsArguments("typeof(T)", "*")] public extern bool TryGetComponent<T>(out T component);
        public extern bool TryGetComponent(Type type, out Component component);
        [JsArguments("typeof(T)", "*")] public extern T GetComponentInChildren<T>();
        [JsArguments("typeof(T)", "*")] public extern T GetComponentInChildren<T>(bool includeInactive);
        [JsArguments("typeof(T)", "*")] public extern T GetComponentInParent<T>();
        [JsArguments("typeof(T)", "*")] public extern T GetComponentInParent<T>(bool includeInactive);
        public extern Component GetComponentInChildren(Type type);
        public extern Component GetComponentInChildren(Type type, bool includeInactive);
        public extern Component GetComponentInParent(Type type);
        public extern Component GetComponentInParent(Type type, bool includeInactive);
        [JsArguments("typeof(T)", "*")] public extern T[] GetComponents<T>();
        [JsArguments("typeof(T)", "*")] public extern void GetComponents<T>(List<T> results);
        [JsArguments("typeof(T)", "*")] public extern void GetComponentsInChildren<T>(List<T> results);
        public extern Component[] GetComponents(Type type);
        [JsArguments("typeof(T)", "*")] public extern T[] GetComponentsInChildren<T>();
        [JsArguments("typeof(T)", "*")] public extern T[] GetComponentsInChildren<T>(bool includeInactive);
        [JsArguments("typeof(T)", "*")] public extern T[] GetComponentsInParent<T>();
        [JsArguments("typeof(T)", "*")] public extern T[] GetComponentsInParent<T>(bool includeInactive);
        [JsArguments("typeof(T)", "*")] public extern void GetComponentsInChildren<T>(bool includeInactive, List<T> results);
        [JsArguments("typeof(T)", "*")] public extern void GetComponentsInParent<T>(bool includeInactive, List<T> results);
        public extern Component[] GetComponentsInChildren(Type type);
        public extern Component[] GetComponentsInChildren(Type type, bool includeInactive);
        public extern Component[] GetComponentsInParent(Type type);
        public extern Component[] GetComponentsInParent(Type type, bool includeInactive);
        public extern void SendMessage(string methodName);
        public extern void SendMessage(string methodName, object value);
        public extern void SendMessage(string methodName, object value, SendMessageOptions options);
        public extern void SendMessageUpwards(string methodName);
        public extern void SendMessageUpwards(string methodName, object value);
        public extern void SendMessageUpwards(string methodName, object value, SendMessageOptions options);
        public extern void BroadcastMessage(string methodName);
        public extern void BroadcastMessage(string methodName, object parameter);
        public extern void BroadcastMessage(string methodName, object parameter, SendMessageOptions options);
        [JsArguments("methodName", "null", "options")] public extern void SendMessage(string methodName, SendMessageOptions options);
        [JsArguments("methodName", "null", "options")] public extern void SendMessageUpwards(string methodName, SendMessageOptions options);
        [JsArguments("methodName", "null", "options")] public extern void BroadcastMessage(string methodName, SendMessageOptions options);
    }

    public partial class Component : Object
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
        [JsArguments("typeof(T)", "*")] public extern T GetComponentInChildren<T>();
        [JsArguments("typeof(T)", "*")] public extern T GetComponentInChildren<T>(bool includeInactive);
        [JsArguments("typeof(T)", "*")] public extern T GetComponentInParent<T>();
        [JsArguments("typeof(T)", "*")] public extern T GetComponentInParent<T>(bool includeInactive);
        public extern Component GetComponentInChildren(Type type);
        public extern Component GetComponentInChildren(Type type, bool includeInactive);
        public extern Component GetComponentInParent(Type type);
        public extern Component GetComponentInParent(Type type, bool includeInactive);
        [JsArguments("typeof(T)", "*")] public extern T[] GetComponents<T>();
        [JsArguments("typeof(T)", "*")] public extern void GetComponents<T>(List<T> results);
        [JsArguments("typeof(T)", "*")] public extern void GetComponentsInChildren<T>(List<T> results);
        public extern Component[] GetComponents(Type type);
        [JsArguments("typeof(T)", "*")] public extern T[] GetComponentsInChildren<T>();
        [JsArguments("typeof(T)", "*")] public extern T[] GetComponentsInChildren<T>(bool includeInactive);
        [JsArguments("typeof(T)", "*")] public extern T[] GetComponentsInParent<T>();
        [JsArguments("typeof(T)", "*")] public extern T[] GetComponentsInParent<T>(bool includeInactive);
        [JsArguments("typeof(T)", "*")] public extern void GetComponentsInChildren<T>(bool includeInactive, List<T> results);
        [JsArguments("typeof(T)", "*")] public extern void GetComponentsInParent<T>(bool includeInactive, List<T> results);
        public extern Component[] GetComponentsInChildren(Type type);
        public extern Component[] GetComponentsInChildren(Type type, bool includeInactive);
        public extern Component[] GetComponentsInParent(Type type);
        public extern Component[] GetComponentsInParent(Type type, bool includeInactive);
        public extern void SendMessage(string methodName);
        public extern void SendMessage(string methodName, object value);
        public extern void SendMessage(string methodName, object value, SendMessageOptions options);
        public extern void SendMessageUpwards(string methodName);
        public extern void SendMessageUpwards(string methodName, object value);
        public extern void SendMessageUpwards(string methodName, object value, SendMessageOptions options);
        public extern void BroadcastMessage(string methodName);
        public extern void BroadcastMessage(string methodName, object parameter);
        public extern void BroadcastMessage(string methodName, object parameter, SendMessageOptions options);
        [JsArguments("methodName", "null", "options")] public extern void SendMessage(string methodName, SendMessageOptions options);
        [JsArguments("methodName", "null", "options")] public extern void SendMessageUpwards(string methodName, SendMessageOptions options);
        [JsArguments("methodName", "null", "options")] public extern void BroadcastMessage(string methodName, SendMessageOptions options);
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

    [Flags]
    public enum HideFlags
    {
        None = 0, HideInHierarchy = 1, HideInInspector = 2, DontSaveInEditor = 4, NotEditable = 8,
        DontSaveInBuild = 16, DontUnloadUnusedAsset = 32, DontSave = 52, HideAndDontSave = 61,
    }
}
