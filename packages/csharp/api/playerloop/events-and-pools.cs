using System;

namespace UnityEngine.Events
{
    [JsName("UnityEvent")]
    public abstract partial class UnityEventBase
    {
        public extern void RemoveAllListeners();
        public extern int GetPersistentEventCount();
        public extern Object GetPersistentTarget(int index);
        public extern string GetPersistentMethodName(int index);
        public extern UnityEventCallState GetPersistentListenerState(int index);
        public extern void SetPersistentListenerState(int index, UnityEventCallState state);
    }

    public enum UnityEventCallState { Off, EditorAndRuntime, RuntimeOnly }

    public delegate void UnityAction();

    public partial class UnityEvent : UnityEventBase
    {
        public extern UnityEvent();
        public extern void AddListener([JsListener] UnityAction call);
        public extern void RemoveListener([JsListener] UnityAction call);
        public extern void Invoke();
    }

    public delegate void UnityAction<T0>(T0 arg0);

    public partial class UnityEvent<T0> : UnityEventBase
    {
        public extern UnityEvent();
        public extern void AddListener([JsListener] UnityAction<T0> call);
        public extern void RemoveListener([JsListener] UnityAction<T0> call);
        public extern void Invoke(T0 arg0);
    }

    public delegate void UnityAction<T0, T1>(T0 arg0, T1 arg1);

    public partial class UnityEvent<T0, T1> : UnityEventBase
    {
        public extern UnityEvent();
        public extern void AddListener([JsListener] UnityAction<T0, T1> call);
        public extern void RemoveListener([JsListener] UnityAction<T0, T1> call);
        public extern void Invoke(T0 arg0, T1 arg1);
    }

    public delegate void UnityAction<T0, T1, T2>(T0 arg0, T1 arg1, T2 arg2);

    public partial class UnityEvent<T0, T1, T2> : UnityEventBase
    {
        public extern UnityEvent();
        public extern void AddListener([JsListener] UnityAction<T0, T1, T2> call);
        public extern void RemoveListener([JsListener] UnityAction<T0, T1, T2> call);
        public extern void Invoke(T0 arg0, T1 arg1, T2 arg2);
    }

    public delegate void UnityAction<T0, T1, T2, T3>(T0 arg0, T1 arg1, T2 arg2, T3 arg3);

    public partial class UnityEvent<T0, T1, T2, T3> : UnityEventBase
    {
        public extern UnityEvent();
        public extern void AddListener([JsListener] UnityAction<T0, T1, T2, T3> call);
        public extern void RemoveListener([JsListener] UnityAction<T0, T1, T2, T3> call);
        public extern void Invoke(T0 arg0, T1 arg1, T2 arg2, T3 arg3);
    }
}

namespace UnityEngine.Pool
{
    [JsType("IObjectPool<T>")]
    public interface IObjectPool<T> where T : class
    {
        int CountInactive { get; }
        T Get();
        IDisposable Get(out T v);
        void Release(T element);
        void Clear();
    }

    public partial class ObjectPool<T> : IObjectPool<T>, IDisposable where T : class
    {
        public extern ObjectPool(Func<T> createFunc, Action<T> actionOnGet = null, Action<T> actionOnRelease = null,
            Action<T> actionOnDestroy = null, bool collectionCheck = true, int defaultCapacity = 10, int maxSize = 10000);
        public extern int CountAll { get; }
        public extern int CountActive { get; }
        public extern int CountInactive { get; }
        public extern T Get();
        public extern IDisposable Get(out T v);
        public extern void Release(T element);
        public extern void Clear();
        [JsName("Dispose")] public extern void Dispose();
    }
}
