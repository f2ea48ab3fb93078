// The types that the language itself relies on.
namespace System
{
    [JsType("unknown")]
    public partial class Object
    {
        [JsFunction("Object", From = "global")] public extern Object();
        [JsFunction("objectsEqual")] public extern virtual bool Equals(object obj);
        [JsFunction("hashOf")] public extern virtual int GetHashCode();
        [JsFunction("formatValue")] public extern virtual string ToString();
        [JsFunction("typeOf")] public extern Type GetType();
        [JsFunction("shallowCopy")] protected extern object MemberwiseClone();
        [JsFunction("objectsEqual")] public static extern bool Equals(object objA, object objB);
        [JsOperator("===")] public static extern bool ReferenceEquals(object objA, object objB);
    }

    [JsType("unknown")] public abstract class ValueType { }

    [JsType("(...args: never[]) => unknown")]
    public abstract partial class Delegate
    {
        [JsFunction("Delegates.GetInvocationList")] public extern Delegate[] GetInvocationList();
        [JsFunction("Delegates.Combine")] public static extern Delegate Combine(Delegate a, Delegate b);
        [JsFunction("Delegates.Remove")] public static extern Delegate Remove(Delegate source, Delegate value);
        [JsFunction("Delegates.CreateDelegate"), JsArguments("firstArgument", "method")] public static extern Delegate CreateDelegate(Type type, object firstArgument, Reflection.MethodInfo method);
        [JsFunction("Delegates.DynamicInvoke")] public extern object DynamicInvoke(params object[] args);
        [JsUnsupported("A function does not show its object. Keep the object beside the delegate.")] public extern object Target { get; }
        [JsUnsupported("A function does not show its method. Keep the name beside the delegate.")] public extern Reflection.MethodInfo Method { get; }
    }

    [JsType("(...args: never[]) => unknown")] public abstract class MulticastDelegate : Delegate { }

    public abstract class Attribute { }

    [JsType("void")] public struct Void { }

    public struct Nullable<T> where T : struct
    {
        public extern Nullable(T value);
        public extern bool HasValue { get; }
        public extern T Value { get; }
        public extern T GetValueOrDefault();
        public extern T GetValueOrDefault(T defaultValue);
    }

    #for N in 2..7
        public struct ValueTuple<T1, ..., T$N> : IComparable, IComparable<ValueTuple<T1, ..., T$N>>, IEquatable<ValueTuple<T1, ..., T$N>>
        {
            #for I in 1..$N
                public T$I Item$I;
            [JsFunction("tuple")] public extern ValueTuple(T1 item1, ..., T$N item$N);
            public extern int CompareTo(object other);
        }

    public static class ValueTuple
    {
        #for N in 2..7
            [JsFunction("tuple")] public static extern ValueTuple<T1, ..., T$N> Create<T1, ..., T$N>(T1 item1, ..., T$N item$N);
    }

    [JsType("{ Dispose(): void }")]
    public interface IDisposable
    {
        [JsFunction("dispose")] void Dispose();
    }

    [JsType("{ Clone(): unknown }")]
    public interface ICloneable
    {
        object Clone();
    }

    [JsType("unknown")]
    public interface IEquatable<T>
    {
        [JsFunction("areEqual")] bool Equals(T other);
    }

    [JsType("unknown")]
    public interface IComparable
    {
        [JsFunction("compare")] int CompareTo(object obj);
    }

    [JsType("unknown")]
    public interface IComparable<in T>
    {
        [JsFunction("compare")] int CompareTo(T other);
    }

    [JsType("IObserver<T>")]
    public interface IObserver<in T>
    {
        void OnNext(T value);
        void OnError(Exception error);
        void OnCompleted();
    }

    [JsType("IObservable<T>")]
    public interface IObservable<out T>
    {
        IDisposable Subscribe(IObserver<T> observer);
    }

    [JsType("unknown")]
    public interface IConvertible
    {
        #for Name, T in (Boolean, bool), (Byte, byte), (Int32, int), (UInt32, uint), (Int64, long), (UInt64, ulong), (Double, double)
            [JsFunction("Convert.To$Name"), JsArguments] $T To$Name(IFormatProvider provider);
        [JsFunction("Convert.ToDouble"), JsArguments] float ToSingle(IFormatProvider provider);
    }

    [JsType("unknown")]
    public interface IFormattable
    {
        [JsFunction("formatValue"), JsName("ToStringFormatted"), JsArguments("format")] string ToString(string format, IFormatProvider provider);
    }

    [JsType("unknown")] public interface IFormatProvider { }
}

namespace System.Collections
{
    [JsType("Iterable<unknown>")]
    public interface IEnumerable
    {
        [JsFunction("Enumerators.GetEnumerator")] IEnumerator GetEnumerator();
    }

    [JsType("Enumerator")]
    public interface IEnumerator
    {
        [JsFunction("Enumerators.Current")] object Current { get; }
        [JsFunction("Enumerators.MoveNext")] bool MoveNext();
        [JsFunction("Enumerators.Reset")] void Reset();
    }
}

namespace System.Collections.Generic
{
    [JsType("Iterable<T>")]
    public interface IEnumerable<out T> : IEnumerable
    {
        [JsFunction("Enumerators.GetEnumerator")] new IEnumerator<T> GetEnumerator();
    }

    [JsType("Enumerator<T>")]
    public interface IEnumerator<out T> : IEnumerator, IDisposable
    {
        [JsFunction("Enumerators.Current"), JsArguments("default(T)")] new T Current { get; }
    }
}
