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

    public struct ValueTuple<T1, T2> : IComparable, IComparable<ValueTuple<T1, T2>>, IEquatable<ValueTuple<T1, T2>>
    {
        public T1 Item1;
        public T2 Item2;
        [JsFunction("tuple")] public extern ValueTuple(T1 item1, T2 item2);
        public extern int CompareTo(object other);
    }

    public struct ValueTuple<T1, T2, T3> : IComparable, IComparable<ValueTuple<T1, T2, T3>>, IEquatable<ValueTuple<T1, T2, T3>>
    {
        public T1 Item1;
        public T2 Item2;
        public T3 Item3;
        [JsFunction("tuple")] public extern ValueTuple(T1 item1, T2 item2, T3 item3);
        public extern int CompareTo(object other);
    }

    public struct ValueTuple<T1, T2, T3, T4> : IComparable, IComparable<ValueTuple<T1, T2, T3, T4>>, IEquatable<ValueTuple<T1, T2, T3, T4>>
    {
        public T1 Item1;
        public T2 Item2;
        public T3 Item3;
        public T4 Item4;
        [JsFunction("tuple")] public extern ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4);
        public extern int CompareTo(object other);
    }

    public struct ValueTuple<T1, T2, T3, T4, T5> : IComparable, IComparable<ValueTuple<T1, T2, T3, T4, T5>>, IEquatable<ValueTuple<T1, T2, T3, T4, T5>>
    {
        public T1 Item1;
        public T2 Item2;
        public T3 Item3;
        public T4 Item4;
        public T5 Item5;
        [JsFunction("tuple")] public extern ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5);
        public extern int CompareTo(object other);
    }

    public struct ValueTuple<T1, T2, T3, T4, T5, T6> : IComparable, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6>>, IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6>>
    {
        public T1 Item1;
        public T2 Item2;
        public T3 Item3;
        public T4 Item4;
        public T5 Item5;
        public T6 Item6;
        [JsFunction("tuple")] public extern ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6);
        public extern int CompareTo(object other);
    }

    public struct ValueTuple<T1, T2, T3, T4, T5, T6, T7> : IComparable, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6, T7>>, IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6, T7>>
    {
        public T1 Item1;
        public T2 Item2;
        public T3 Item3;
        public T4 Item4;
        public T5 Item5;
        public T6 Item6;
        public T7 Item7;
        [JsFunction("tuple")] public extern ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7);
        public extern int CompareTo(object other);
    }

    public static class ValueTuple
    {
        [JsFunction("tuple")] public static extern ValueTuple<T1, T2> Create<T1, T2>(T1 item1, T2 item2);
        [JsFunction("tuple")] public static extern ValueTuple<T1, T2, T3> Create<T1, T2, T3>(T1 item1, T2 item2, T3 item3);
        [JsFunction("tuple")] public static extern ValueTuple<T1, T2, T3, T4> Create<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4);
        [JsFunction("tuple")] public static extern ValueTuple<T1, T2, T3, T4, T5> Create<T1, T2, T3, T4, T5>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5);
        [JsFunction("tuple")] public static extern ValueTuple<T1, T2, T3, T4, T5, T6> Create<T1, T2, T3, T4, T5, T6>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6);
        [JsFunction("tuple")] public static extern ValueTuple<T1, T2, T3, T4, T5, T6, T7> Create<T1, T2, T3, T4, T5, T6, T7>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7);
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
        [JsFunction("Convert.ToBoolean"), JsArguments] bool ToBoolean(IFormatProvider provider);
        [JsFunction("Convert.ToByte"), JsArguments] byte ToByte(IFormatProvider provider);
        [JsFunction("Convert.ToInt32"), JsArguments] int ToInt32(IFormatProvider provider);
        [JsFunction("Convert.ToUInt32"), JsArguments] uint ToUInt32(IFormatProvider provider);
        [JsFunction("Convert.ToInt64"), JsArguments] long ToInt64(IFormatProvider provider);
        [JsFunction("Convert.ToUInt64"), JsArguments] ulong ToUInt64(IFormatProvider provider);
        [JsFunction("Convert.ToDouble"), JsArguments] float ToSingle(IFormatProvider provider);
        [JsFunction("Convert.ToDouble"), JsArguments] double ToDouble(IFormatProvider provider);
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
