namespace System
{
    [JsType("ValueTuple<[T1, T2]>")]
    public class Tuple<T1, T2>
    {
        [JsFunction("tuple")] public extern Tuple(T1 item1, T2 item2);
        public extern T1 Item1 { get; }
        public extern T2 Item2 { get; }
    }

    [JsType("ValueTuple<[T1, T2, T3]>")]
    public class Tuple<T1, T2, T3>
    {
        [JsFunction("tuple")] public extern Tuple(T1 item1, T2 item2, T3 item3);
        public extern T1 Item1 { get; }
        public extern T2 Item2 { get; }
        public extern T3 Item3 { get; }
    }

    [JsType("ValueTuple<[T1, T2, T3, T4]>")]
    public class Tuple<T1, T2, T3, T4>
    {
        [JsFunction("tuple")] public extern Tuple(T1 item1, T2 item2, T3 item3, T4 item4);
        public extern T1 Item1 { get; }
        public extern T2 Item2 { get; }
        public extern T3 Item3 { get; }
        public extern T4 Item4 { get; }
    }

    [JsType("ValueTuple<[T1, T2, T3, T4, T5]>")]
    public class Tuple<T1, T2, T3, T4, T5>
    {
        [JsFunction("tuple")] public extern Tuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5);
        public extern T1 Item1 { get; }
        public extern T2 Item2 { get; }
        public extern T3 Item3 { get; }
        public extern T4 Item4 { get; }
        public extern T5 Item5 { get; }
    }

    public static class Tuple
    {
        [JsFunction("tuple")] public static extern Tuple<T1, T2> Create<T1, T2>(T1 item1, T2 item2);
        [JsFunction("tuple")] public static extern Tuple<T1, T2, T3> Create<T1, T2, T3>(T1 item1, T2 item2, T3 item3);
        [JsFunction("tuple")] public static extern Tuple<T1, T2, T3, T4> Create<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4);
        [JsFunction("tuple")] public static extern Tuple<T1, T2, T3, T4, T5> Create<T1, T2, T3, T4, T5>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5);
    }

    [JsType("IProgress<T>")]
    public interface IProgress<in T>
    {
        void Report(T value);
    }

    public class WeakReference
    {
        [JsStateOnly("It keeps its target alive, so that a run does not depend on when memory is collected.")] public extern WeakReference(object target);
        public extern object Target { get; set; }
        public extern bool IsAlive { get; }
    }

    public sealed class WeakReference<T> where T : class
    {
        [JsStateOnly("It keeps its target alive, so that a run does not depend on when memory is collected.")] public extern WeakReference(T target);
        public extern bool TryGetTarget(out T target);
        public extern void SetTarget(T target);
    }

    public class Lazy<T>
    {
        public extern Lazy(Func<T> valueFactory);
        [JsArguments("valueFactory")] public extern Lazy(Func<T> valueFactory, bool isThreadSafe);
        public extern T Value { get; }
        public extern bool IsValueCreated { get; }
    }

    public readonly struct Guid : IComparable<Guid>, IEquatable<Guid>
    {
        public extern Guid(string g);
        [JsName("fromBytes")] public extern Guid(byte[] b);
        public extern byte[] ToByteArray();
        public static readonly Guid Empty;
        public static extern Guid NewGuid();
        [JsOperator("new")] public static extern Guid Parse(string input);
        public static extern bool TryParse(string input, out Guid result);
        public extern string ToString(string format);
        [JsName("CompareTo")] public extern int CompareTo(Guid value);
        [JsMethod("Equals")] public static extern bool operator ==(Guid a, Guid b);
        [JsMethod("Equals")] public static extern bool operator !=(Guid a, Guid b);
    }

    public static class GC
    {
        [Diagnostics.Conditional("NEVER"), JsUnsupported("JavaScript collects garbage when it chooses, so the call is left out.")] public static extern void Collect();
        [Diagnostics.Conditional("NEVER"), JsUnsupported("JavaScript has no finalizers, so the call is left out.")] public static extern void SuppressFinalize(object obj);
    }

    public static class BitConverter
    {
        [JsName("GetBytesInt16")] public static extern byte[] GetBytes(short value);
        public static extern short ToInt16(byte[] value, int startIndex);
        [JsName("GetBytesUInt16")] public static extern byte[] GetBytes(ushort value);
        public static extern ushort ToUInt16(byte[] value, int startIndex);
        [JsName("GetBytesInt32")] public static extern byte[] GetBytes(int value);
        public static extern int ToInt32(byte[] value, int startIndex);
        [JsName("GetBytesUInt32")] public static extern byte[] GetBytes(uint value);
        public static extern uint ToUInt32(byte[] value, int startIndex);
        [JsName("GetBytesInt64")] public static extern byte[] GetBytes(long value);
        public static extern long ToInt64(byte[] value, int startIndex);
        [JsName("GetBytesUInt64")] public static extern byte[] GetBytes(ulong value);
        public static extern ulong ToUInt64(byte[] value, int startIndex);
        [JsName("GetBytesSingle")] public static extern byte[] GetBytes(float value);
        public static extern float ToSingle(byte[] value, int startIndex);
        [JsName("GetBytesDouble")] public static extern byte[] GetBytes(double value);
        public static extern double ToDouble(byte[] value, int startIndex);
        [JsName("GetBytesBoolean")] public static extern byte[] GetBytes(bool value);
        public static extern bool ToBoolean(byte[] value, int startIndex);
        public static readonly bool IsLittleEndian;
        public static extern int SingleToInt32Bits(float value);
        public static extern float Int32BitsToSingle(int value);
        public static extern long DoubleToInt64Bits(double value);
        public static extern double Int64BitsToDouble(long value);
        public static extern string ToString(byte[] value, int startIndex = 0);
        public static extern string ToString(byte[] value, int startIndex, int length);
    }

    [JsUnsupported("Use an array, with a start and a count.")] public struct Span<T> { }

    [JsUnsupported("Use an array or a string, with a start and a count.")] public struct ReadOnlySpan<T> { }
}
