namespace System
{
    public partial class OperationCanceledException : Exception
    {
        public extern OperationCanceledException();
        public extern OperationCanceledException(string message);
    }
}

namespace System.Threading
{
    public readonly partial struct CancellationToken
    {
        public extern CancellationToken(bool canceled);
        public static extern CancellationToken None { get; }
        public extern bool IsCancellationRequested { get; }
        public extern bool CanBeCanceled { get; }
        public extern CancellationTokenRegistration Register(Action callback);
        public extern readonly void ThrowIfCancellationRequested();
        [JsMethod("Equals")] public static extern bool operator ==(CancellationToken a, CancellationToken b);
        [JsMethod("Equals")] public static extern bool operator !=(CancellationToken a, CancellationToken b);
    }

    [JsType("CancellationTokenRegistration")]
    public abstract partial class CancellationTokenRegistration : IDisposable
    {
        // .NET's is a struct, whose default value can be disposed of too.
        [JsFunction("dispose", From = "dotnet")] public extern void Dispose();
        [JsOperator("===")] public static extern bool operator ==(CancellationTokenRegistration a, CancellationTokenRegistration b);
        [JsOperator("!==")] public static extern bool operator !=(CancellationTokenRegistration a, CancellationTokenRegistration b);
    }

    public partial class CancellationTokenSource : IDisposable
    {
        public extern CancellationTokenSource();
        public extern CancellationTokenSource(int millisecondsDelay);
        public extern CancellationToken Token { get; }
        public extern bool IsCancellationRequested { get; }
        public extern void Cancel();
        public extern void CancelAfter(int millisecondsDelay);
        [JsName("Dispose")] public extern void Dispose();
        public static extern CancellationTokenSource CreateLinkedTokenSource(params CancellationToken[] tokens);
    }
}
