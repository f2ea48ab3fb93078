namespace System
{
    #for N in 2..5
        [JsType("ValueTuple<[T1, ..., T$N]>")]
        public class Tuple<T1, ..., T$N>
        {
            [JsFunction("tuple")] public extern Tuple(T1 item1, ..., T$N item$N);
            #for I in 1..$N
                public extern T$I Item$I { get; }
        }

    public static class Tuple
    {
        #for N in 2..5
            [JsFunction("tuple")] public static extern Tuple<T1, ..., T$N> Create<T1, ..., T$N>(T1 item1, ..., T$N item$N);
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
        #for Name, T in (Int16, short), (UInt16, ushort), (Int32, int), (UInt32, uint), (Int64, long), (UInt64, ulong), (Single, float), (Double, double), (Boolean, bool)
            [JsName("GetBytes$Name")] public static extern byte[] GetBytes($T value);
            public static extern $T To$Name(byte[] value, int startIndex);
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
