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

    #for N in 0..3
        public delegate void UnityAction<T0, ..., T$N>(T0 arg0, ..., T$N arg$N);

        public partial class UnityEvent<T0, ..., T$N> : UnityEventBase
        {
            public extern UnityEvent();
            public extern void AddListener([JsListener] UnityAction<T0, ..., T$N> call);
            public extern void RemoveListener([JsListener] UnityAction<T0, ..., T$N> call);
            public extern void Invoke(T0 arg0, ..., T$N arg$N);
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
