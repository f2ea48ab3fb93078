using System;

namespace UnityEngine
{
    public static partial class Debug
    {
        public static extern bool isDebugBuild { get; }
        #for Log in Log, LogWarning, LogError, LogAssertion
            public static extern void $Log([JsText] object message);
            public static extern void $Log([JsText] object message, Object context);
            public static extern void ${Log}Format(string format, params object[] args);
            public static extern void ${Log}Format(Object context, string format, params object[] args);
        public static extern void LogException(Exception exception);
        public static extern void LogException(Exception exception, Object context);
        public static extern void Assert(bool condition);
        public static extern void Assert(bool condition, [JsText] object message);
        public static extern void Assert(bool condition, [JsText] object message, Object context);
        [JsArguments("condition", "'Assertion failed'", "context")] public static extern void Assert(bool condition, Object context);
        public static extern void AssertFormat(bool condition, string format, params object[] args);
        public static extern void AssertFormat(bool condition, Object context, string format, params object[] args);
        #for Draw, End in (DrawLine, end), (DrawRay, dir)
            public static extern void $Draw(Vector3 start, Vector3 $End);
            public static extern void $Draw(Vector3 start, Vector3 $End, Color color);
            public static extern void $Draw(Vector3 start, Vector3 $End, Color color, float duration);
            public static extern void $Draw(Vector3 start, Vector3 $End, Color color, float duration, bool depthTest);
        public static extern void Break();
    }

    public static partial class Gizmos
    {
        public static extern Color color { get; set; }
        public static extern Matrix4x4 matrix { get; set; }
        public static extern void DrawLine(Vector3 from, Vector3 to);
        public static extern void DrawLineList(Vector3[] points);
        public static extern void DrawLineStrip(Vector3[] points, bool looped);
        public static extern void DrawRay(Ray r);
        public static extern void DrawRay(Vector3 from, Vector3 direction);
        public static extern void DrawCube(Vector3 center, Vector3 size);
        public static extern void DrawWireCube(Vector3 center, Vector3 size);
        public static extern void DrawSphere(Vector3 center, float radius);
        public static extern void DrawWireSphere(Vector3 center, float radius);
    }

    public enum LogType { Error, Assert, Warning, Log, Exception }
}

namespace UnityEngine.Assertions
{
    public static partial class Assert
    {
        public static extern void IsTrue(bool condition);
        public static extern void IsTrue(bool condition, string message);
        public static extern void IsFalse(bool condition);
        public static extern void IsFalse(bool condition, string message);
        #for Not in "", Not
            public static extern void Is${Not}Null<T>(T value) where T : class;
            public static extern void Is${Not}Null<T>(T value, string message) where T : class;
            public static extern void Are${Not}Equal<T>(T expected, T actual);
            public static extern void Are${Not}Equal<T>(T expected, T actual, string message);
            public static extern void Are${Not}ApproximatelyEqual(float expected, float actual);
            public static extern void Are${Not}ApproximatelyEqual(float expected, float actual, float tolerance);
            public static extern void Are${Not}ApproximatelyEqual(float expected, float actual, float tolerance, string message);
            [JsArguments("expected", "actual", "0.00001", "message")] public static extern void Are${Not}ApproximatelyEqual(float expected, float actual, string message);
    }

    public class AssertionException : Exception { }
}

namespace UnityEngine.Profiling
{
    public static partial class Profiler
    {
        public static extern bool enabled { get; set; }
        public static extern void BeginSample(string name);
        public static extern void BeginSample(string name, Object targetObject);
        public static extern void EndSample();
    }
}

namespace Unity.Profiling
{
    public sealed partial class ProfilerMarker
    {
        public extern ProfilerMarker(string name);
        public extern void Begin();
        public extern void Begin(UnityEngine.Object contextUnityObject);
        public extern void End();
        public extern IDisposable Auto();
    }
}
