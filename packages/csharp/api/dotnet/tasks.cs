using System.Collections.Generic;

namespace System.Threading.Tasks
{
    [JsType("Promise<unknown>")]
    public class Task
    {
        [JsFunction("Tasks.CompletedTask")] public static extern Task CompletedTask { get; }
        [JsFunction("Tasks.FromResult")] public static extern Task<T> FromResult<T>(T result);
        [JsFunction("Tasks.FromException")] public static extern Task FromException(Exception exception);
        [JsFunction("Tasks.FromException")] public static extern Task<T> FromException<T>(Exception exception);
        [JsFunction("Tasks.FromCanceled"), JsArguments] public static extern Task FromCanceled(CancellationToken cancellationToken);
        [JsFunction("Tasks.FromCanceled"), JsArguments] public static extern Task<T> FromCanceled<T>(CancellationToken cancellationToken);
        [JsFunction("Tasks.Yield")] public static extern Task Yield();
        [JsFunction("Tasks.Delay")] public static extern Task Delay(int millisecondsDelay, CancellationToken cancellationToken = default);
        [JsFunction("Tasks.Delay")] public static extern Task Delay(TimeSpan delay, CancellationToken cancellationToken = default);
        [JsFunction("Tasks.Run"), JsStateOnly("The work runs on the only thread.")] public static extern Task Run(Action work, CancellationToken cancellationToken = default);
        [JsFunction("Tasks.Run"), JsStateOnly("The work runs on the only thread.")] public static extern Task Run(Func<Task> work, CancellationToken cancellationToken = default);
        [JsFunction("Tasks.Run"), JsStateOnly("The work runs on the only thread.")] public static extern Task<T> Run<T>(Func<T> work, CancellationToken cancellationToken = default);
        [JsFunction("Tasks.Run"), JsStateOnly("The work runs on the only thread.")] public static extern Task<T> Run<T>(Func<Task<T>> work, CancellationToken cancellationToken = default);
        [JsFunction("Tasks.WhenAll"), JsArguments("[tasks]")] public static extern Task WhenAll(params Task[] tasks);
        [JsFunction("Tasks.WhenAll")] public static extern Task WhenAll(IEnumerable<Task> tasks);
        [JsFunction("Tasks.WhenAll"), JsArguments("[tasks]")] public static extern Task<T[]> WhenAll<T>(params Task<T>[] tasks);
        [JsFunction("Tasks.WhenAll")] public static extern Task<T[]> WhenAll<T>(IEnumerable<Task<T>> tasks);
        [JsFunction("Tasks.WhenAny"), JsArguments("[tasks]")] public static extern Task<Task> WhenAny(params Task[] tasks);
        [JsFunction("Tasks.WhenAny")] public static extern Task<Task> WhenAny(IEnumerable<Task> tasks);
        [JsFunction("Tasks.WhenAny"), JsArguments("[tasks]")] public static extern Task<Task<T>> WhenAny<T>(params Task<T>[] tasks);
        [JsFunction("Tasks.WhenAny")] public static extern Task<Task<T>> WhenAny<T>(IEnumerable<Task<T>> tasks);
        [JsFunction("Tasks.WaitAll"), JsArguments("[tasks]"), JsStateOnly("There is one thread, so it throws if the task must still wait.")] public static extern void WaitAll(params Task[] tasks);
        [JsFunction("Tasks.Factory")] public static readonly TaskFactory Factory;
        [JsFunction("Tasks.Status")] public extern TaskStatus Status { get; }
        #for Test in IsCompleted, IsCompletedSuccessfully, IsCanceled, IsFaulted
            [JsFunction("Tasks.$Test")] public extern bool $Test { get; }
        [JsFunction("Tasks.Exception")] public extern AggregateException Exception { get; }
        [JsFunction("Tasks.ContinueWith")] public extern Task ContinueWith(Action<Task> continuationAction);
        [JsFunction("Tasks.ContinueWith")] public extern Task<U> ContinueWith<U>(Func<Task, U> continuationFunction);
        [JsIdentity] public extern Task ConfigureAwait(bool continueOnCapturedContext);
        [JsFunction("Tasks.Result"), JsStateOnly("There is one thread, so it throws if the task must still wait.")] public extern void Wait();
        [JsIdentity] public extern Runtime.CompilerServices.TaskAwaiter GetAwaiter();
    }

    [JsType("Promise<T>")]
    public class Task<T> : Task
    {
        [JsFunction("Tasks.Result"), JsStateOnly("There is one thread, so it throws if the task must still wait.")] public extern T Result { get; }
        [JsFunction("Tasks.ContinueWith")] public extern Task ContinueWith(Action<Task<T>> continuationAction);
        [JsFunction("Tasks.ContinueWith")] public extern Task<U> ContinueWith<U>(Func<Task<T>, U> continuationFunction);
        [JsIdentity] public extern new Task<T> ConfigureAwait(bool continueOnCapturedContext);
        [JsIdentity] public extern new Runtime.CompilerServices.TaskAwaiter<T> GetAwaiter();
    }

    [JsStateOnly("The work runs on the only thread.")]
    public class TaskFactory
    {
        public extern Task StartNew(Action work, CancellationToken cancellationToken = default);
        public extern Task<T> StartNew<T>(Func<T> work, CancellationToken cancellationToken = default);
    }

    // A task that has ended costs little here, so these are plain tasks.
    [JsType("Promise<unknown>")]
    public class ValueTask : Task
    {
        [JsFunction("Tasks.CompletedTask")] public extern ValueTask();
        [JsIdentity] public extern ValueTask(Task task);
        [JsIdentity] public extern Task AsTask();
    }

    [JsType("Promise<T>")]
    public class ValueTask<T> : Task<T>
    {
        [JsFunction("Tasks.FromResult")] public extern ValueTask(T result);
        [JsIdentity] public extern ValueTask(Task<T> task);
        [JsIdentity] public extern Task<T> AsTask();
    }

    public enum TaskStatus { Created, WaitingForActivation, WaitingToRun, Running, WaitingForChildrenToComplete, RanToCompletion, Canceled, Faulted }

    public class TaskCanceledException : OperationCanceledException
    {
        public extern TaskCanceledException();
        public extern TaskCanceledException(string message);
    }

    public class TaskCompletionSource<T>
    {
        public extern TaskCompletionSource();
        public extern Task<T> Task { get; }
        public extern void SetResult(T result);
        public extern bool TrySetResult(T result);
        public extern void SetException(Exception exception);
        public extern bool TrySetException(Exception exception);
        public extern void SetCanceled();
        public extern bool TrySetCanceled();
        [JsArguments] public extern bool TrySetCanceled(CancellationToken cancellationToken);
    }

    [JsStateOnly("The work runs in order, on the only thread.")]
    public static class Parallel
    {
        public static extern void For(int fromInclusive, int toExclusive, Action<int> body);
        public static extern void ForEach<T>(IEnumerable<T> source, Action<T> body);
    }
}

namespace System.Runtime.CompilerServices
{
    // A task is its own awaiter.
    #for TypeParameter, Result, Promised in ("", void, unknown), (<T>, T, T)
        [JsType("Promise<$Promised>")]
        public readonly struct TaskAwaiter$TypeParameter
        {
            [JsFunction("Tasks.IsCompleted")] public extern bool IsCompleted { get; }
            [JsFunction("Tasks.GetResult"), JsStateOnly("There is one thread, so it throws if the task must still wait.")] public extern $Result GetResult();
        }
}

namespace System.Threading
{
    public delegate void ThreadStart();

    #for Name in Thread, ThreadPool, Monitor, Mutex, SemaphoreSlim, ManualResetEvent, AutoResetEvent, Timer
        [JsUnsupported("There is one thread. Use a coroutine or await, or move the work to a job.")] public class $Name { }

    public static class Interlocked
    {
        public static extern int Increment(ref int location);
        public static extern int Decrement(ref int location);
        public static extern int Add(ref int location, int value);
        public static extern T Exchange<T>(ref T location, T value);
        public static extern T CompareExchange<T>(ref T location, T value, T comparand);
    }
}

namespace System.Collections.Concurrent
{
    // With one thread, the plain collections will do.
    [JsName("Queue")]
    public class ConcurrentQueue<T> : Queue<T>
    {
        public extern ConcurrentQueue();
        public extern ConcurrentQueue(IEnumerable<T> collection);
    }

    [JsName("Dictionary")]
    public class ConcurrentDictionary<TKey, TValue> : Dictionary<TKey, TValue>
    {
        public extern ConcurrentDictionary();
        [JsArguments("capacity")] public extern ConcurrentDictionary(int concurrencyLevel, int capacity);
        [JsName("Remove")] public extern bool TryRemove(TKey key, out TValue value);
        [JsFunction("Collections.GetOrAdd")] public extern TValue GetOrAdd(TKey key, Func<TKey, TValue> valueFactory);
    }
}
