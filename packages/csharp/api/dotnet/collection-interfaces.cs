// Arrays implement these too, so their members are functions.
namespace System.Collections.Generic
{
    [JsType("ICollection<T>")]
    public interface IReadOnlyCollection<out T> : IEnumerable<T>
    {
        [JsFunction("Collections.Count")] int Count { get; }
    }

    [JsType("IList<T>")]
    public interface IReadOnlyList<out T> : IReadOnlyCollection<T>
    {
        [JsFunction("Collections.Item")] T this[int index] { get; }
    }

    [JsType("ICollection<T>")]
    public interface ICollection<T> : IEnumerable<T>
    {
        [JsFunction("Collections.Count")] int Count { get; }
        [JsFunction("Collections.IsReadOnly")] bool IsReadOnly { get; }
        [JsFunction("Collections.Add")] void Add(T item);
        [JsFunction("Collections.Remove")] bool Remove(T item);
        [JsFunction("Collections.Contains")] bool Contains(T item);
        [JsFunction("Collections.Clear")] void Clear();
        [JsFunction("Collections.CopyTo")] void CopyTo(T[] array, int arrayIndex);
    }

    [JsType("IList<T>")]
    public interface IList<T> : ICollection<T>
    {
        [JsFunction("Collections.Item")] T this[int index] { get; set; }
        [JsFunction("Collections.IndexOf")] int IndexOf(T item);
        [JsFunction("Collections.Insert")] void Insert(int index, T item);
        [JsFunction("Collections.RemoveAt")] void RemoveAt(int index);
    }

    [JsType("ISet<T>")]
    public interface ISet<T> : ICollection<T>
    {
        [JsName("Add")] new bool Add(T item);
        #for Change in UnionWith, IntersectWith, ExceptWith, SymmetricExceptWith
            void $Change(IEnumerable<T> other);
        #for Test in IsSubsetOf, IsProperSubsetOf, IsSupersetOf, IsProperSupersetOf, Overlaps, SetEquals
            bool $Test(IEnumerable<T> other);
    }

    [JsType("IReadOnlyDictionary<TKey, TValue>")]
    public interface IReadOnlyDictionary<TKey, TValue> : IReadOnlyCollection<KeyValuePair<TKey, TValue>>
    {
        TValue this[TKey key] { get; }
        IEnumerable<TKey> Keys { get; }
        IEnumerable<TValue> Values { get; }
        bool ContainsKey(TKey key);
        bool TryGetValue(TKey key, out TValue value);
    }

    [JsType("IDictionary<TKey, TValue>")]
    public interface IDictionary<TKey, TValue> : ICollection<KeyValuePair<TKey, TValue>>
    {
        TValue this[TKey key] { get; set; }
        ICollection<TKey> Keys { get; }
        ICollection<TValue> Values { get; }
        bool ContainsKey(TKey key);
        bool TryGetValue(TKey key, out TValue value);
        void Add(TKey key, TValue value);
        bool Remove(TKey key);
    }

    public static class CollectionExtensions
    {
        [JsFunction("Collections.GetValueOrDefault"), JsArguments("key", "default(TValue)")] public static extern TValue GetValueOrDefault<TKey, TValue>(this IReadOnlyDictionary<TKey, TValue> dictionary, TKey key);
        [JsFunction("Collections.GetValueOrDefault")] public static extern TValue GetValueOrDefault<TKey, TValue>(this IReadOnlyDictionary<TKey, TValue> dictionary, TKey key, TValue defaultValue);
    }

    [JsType("IComparer<T>")]
    public interface IComparer<in T>
    {
        int Compare(T x, T y);
    }

    [JsType("IEqualityComparer<T>")]
    public interface IEqualityComparer<in T>
    {
        bool Equals(T x, T y);
        int GetHashCode(T obj);
    }

    public abstract class Comparer<T> : IComparer<T>, IComparer
    {
        [JsArguments("order(T)")] public static extern Comparer<T> Default { get; }
        public static extern Comparer<T> Create(Comparison<T> comparison);
        public abstract int Compare(T x, T y);
    }

    public abstract class EqualityComparer<T> : IEqualityComparer<T>, IEqualityComparer
    {
        public static extern EqualityComparer<T> Default { get; }
        public abstract bool Equals(T x, T y);
        public abstract int GetHashCode(T obj);
    }
}

namespace System.Collections
{
    [JsType("IComparer<unknown>")]
    public interface IComparer
    {
        int Compare(object x, object y);
    }

    [JsType("IEqualityComparer<unknown>")]
    public interface IEqualityComparer
    {
        bool Equals(object x, object y);
        int GetHashCode(object obj);
    }

    [JsType("ICollection<unknown>")]
    public interface ICollection : IEnumerable
    {
        [JsFunction("Collections.Count")] int Count { get; }
    }

    [JsType("IList<unknown>")]
    public interface IList : ICollection
    {
        [JsFunction("Lists.Item")] object this[int index] { get; set; }
        [JsFunction("Collections.IsReadOnly")] bool IsReadOnly { get; }
        [JsFunction("Lists.Contains")] bool Contains(object value);
        [JsFunction("Lists.IndexOf")] int IndexOf(object value);
        [JsFunction("Lists.Add")] int Add(object value);
        [JsFunction("Lists.Insert")] void Insert(int index, object value);
        [JsFunction("Lists.Remove")] void Remove(object value);
        [JsFunction("Collections.RemoveAt")] void RemoveAt(int index);
        [JsFunction("Collections.Clear")] void Clear();
    }

    [JsType("IDictionary<unknown, unknown>")]
    public interface IDictionary : ICollection
    {
        [JsFunction("Dictionaries.Item")] object this[object key] { get; set; }
        [JsFunction("Dictionaries.Keys")] ICollection Keys { get; }
        [JsFunction("Dictionaries.Values")] ICollection Values { get; }
        [JsFunction("Dictionaries.Contains"), JsName("ContainsKey")] bool Contains(object key);
        [JsFunction("Dictionaries.Add")] void Add(object key, object value);
        [JsFunction("Dictionaries.Remove")] void Remove(object key);
        void Clear();
    }
}
