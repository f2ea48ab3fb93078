using System;
using System.Collections;
using System.Threading;

namespace UnityEngine
{
    public static partial class Time
    {
        #for Clock in time, unscaledTime, fixedTime, fixedUnscaledTime, realtimeSinceStartup, timeSinceLevelLoad
            public static extern float $Clock { get; }
            public static extern double ${Clock}AsDouble { get; }
        public static extern float deltaTime { get; }
        public static extern float smoothDeltaTime { get; }
        public static extern float unscaledDeltaTime { get; }
        public static extern float fixedUnscaledDeltaTime { get; }
        public static extern float timeScale { get; set; }
        public static extern float fixedDeltaTime { get; set; }
        public static extern float maximumDeltaTime { get; set; }
        public static extern float captureDeltaTime { get; set; }
        public static extern int captureFramerate { get; set; }
        public static extern int frameCount { get; }
        public static extern bool inFixedTimeStep { get; }
    }

    public class YieldInstruction { }
    public sealed class Coroutine : YieldInstruction { }
    public sealed class WaitForEndOfFrame : YieldInstruction { public extern WaitForEndOfFrame(); }
    public sealed class WaitForFixedUpdate : YieldInstruction { public extern WaitForFixedUpdate(); }
    public sealed class WaitForSeconds : YieldInstruction { public extern WaitForSeconds(float seconds); }

    public abstract partial class CustomYieldInstruction : IEnumerator
    {
        public abstract bool keepWaiting { get; }
        [JsName("Current")] public extern object Current { get; }
        [JsName("MoveNext")] public extern bool MoveNext();
        [JsName("Reset")] public extern virtual void Reset();
    }

    public partial class WaitForSecondsRealtime : CustomYieldInstruction
    {
        public extern WaitForSecondsRealtime(float time);
        public extern float waitTime { get; set; }
        public extern override bool keepWaiting { get; }
    }

    #for Wait in WaitUntil, WaitWhile
        public sealed partial class $Wait : CustomYieldInstruction
        {
            public extern $Wait(Func<bool> predicate);
            public extern override bool keepWaiting { get; }
        }

    public partial class AsyncOperation : YieldInstruction
    {
        public extern bool isDone { get; }
        public extern float progress { get; }
        public extern bool allowSceneActivation { get; set; }
        public extern int priority { get; set; }
        public event Action<AsyncOperation> completed;
        [JsUnsupported("Await the operation itself.")] public extern Awaitable.Awaiter GetAwaiter();
    }

    public partial class Awaitable : YieldInstruction
    {
        public extern bool IsCompleted { get; }
        public extern void Cancel();
        public static extern Awaitable NextFrameAsync(CancellationToken cancellationToken = default);
        public static extern Awaitable FixedUpdateAsync(CancellationToken cancellationToken = default);
        public static extern Awaitable EndOfFrameAsync(CancellationToken cancellationToken = default);
        public static extern Awaitable WaitForSecondsAsync(float seconds, CancellationToken cancellationToken = default);
        public static extern Awaitable FromAsyncOperation(AsyncOperation op, CancellationToken cancellationToken = default);
        [JsUnsupported("There is one thread. Remove the call, or move the work to a job.")] public static extern Awaitable BackgroundThreadAsync();
        [JsUnsupported("There is one thread. Remove the call, or move the work to a job.")] public static extern Awaitable MainThreadAsync();
        [JsUnsupported("Await the Awaitable itself.")] public extern Awaiter GetAwaiter();

        // These only give `await` its type.
        [JsUnsupported("Await the Awaitable itself.")] public struct Awaiter { public extern void GetResult(); }
        [JsUnsupported("Await the Awaitable itself.")] public struct Awaiter<T> { public extern T GetResult(); }
    }

    public partial class Awaitable<T>
    {
        public extern void Cancel();
        [JsUnsupported("Await the Awaitable itself.")] public extern Awaitable.Awaiter<T> GetAwaiter();
    }

    #for TypeParameter, Value in ("", ""), (<T>, T value)
        public partial class AwaitableCompletionSource$TypeParameter
        {
            public extern AwaitableCompletionSource();
            public extern Awaitable$TypeParameter Awaitable { get; }
            public extern void SetResult($Value);
            public extern void SetCanceled();
            public extern void Reset();
            public extern void SetException(Exception exception);
            public extern bool TrySetResult($Value);
            public extern bool TrySetCanceled();
            public extern bool TrySetException(Exception exception);
        }
}
