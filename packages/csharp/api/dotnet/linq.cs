using System.Collections.Generic;

namespace System.Linq
{
    [JsType("OrderedEnumerable<T>")] public interface IOrderedEnumerable<out T> : IEnumerable<T> { }

    [JsType("Grouping<TKey, T>")]
    public interface IGrouping<out TKey, out T> : IEnumerable<T>
    {
        TKey Key { get; }
    }

    [JsType("Lookup<TKey, T>")]
    public interface ILookup<TKey, T> : IEnumerable<IGrouping<TKey, T>>
    {
        int Count { get; }
        IEnumerable<T> this[TKey key] { get; }
        bool Contains(TKey key);
    }

    [JsChain("from")]
    public static class Enumerable
    {
        public static extern IEnumerable<int> Range(int start, int count);
        public static extern IEnumerable<T> Repeat<T>(T element, int count);
        public static extern IEnumerable<T> Empty<T>();
        [JsIdentity] public static extern IEnumerable<T> AsEnumerable<T>(this IEnumerable<T> source);
        public static extern IEnumerable<T> Where<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        [JsName("WhereIndexed")] public static extern IEnumerable<T> Where<T>(this IEnumerable<T> source, Func<T, int, bool> predicate);
        public static extern IEnumerable<R> Select<T, R>(this IEnumerable<T> source, Func<T, R> selector);
        [JsName("SelectIndexed")] public static extern IEnumerable<R> Select<T, R>(this IEnumerable<T> source, Func<T, int, R> selector);
        public static extern IEnumerable<R> SelectMany<T, R>(this IEnumerable<T> source, Func<T, IEnumerable<R>> selector);
        public static extern IEnumerable<R> SelectMany<T, TPart, R>(this IEnumerable<T> source, Func<T, IEnumerable<TPart>> collectionSelector, Func<T, TPart, R> resultSelector);
        public static extern IEnumerable<T> TakeWhile<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        public static extern IEnumerable<T> SkipWhile<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        public static extern IEnumerable<R> SelectMany<T, R>(this IEnumerable<T> source, Func<T, int, IEnumerable<R>> selector);
        public static extern IEnumerable<R> SelectMany<T, TPart, R>(this IEnumerable<T> source, Func<T, int, IEnumerable<TPart>> collectionSelector, Func<T, TPart, R> resultSelector);
        public static extern IEnumerable<T> TakeWhile<T>(this IEnumerable<T> source, Func<T, int, bool> predicate);
        public static extern IEnumerable<T> SkipWhile<T>(this IEnumerable<T> source, Func<T, int, bool> predicate);
        [JsArguments("typeof(T)")] public static extern IEnumerable<T> OfType<T>(this Collections.IEnumerable source);
        [JsArguments("typeof(T)")] public static extern IEnumerable<T> Cast<T>(this Collections.IEnumerable source);
        public static extern IEnumerable<T> Take<T>(this IEnumerable<T> source, int count);
        public static extern IEnumerable<T> Skip<T>(this IEnumerable<T> source, int count);
        public static extern IEnumerable<T> TakeLast<T>(this IEnumerable<T> source, int count);
        public static extern IEnumerable<T> SkipLast<T>(this IEnumerable<T> source, int count);
        public static extern IEnumerable<T> Concat<T>(this IEnumerable<T> source, IEnumerable<T> second);
        public static extern IEnumerable<T> Append<T>(this IEnumerable<T> source, T element);
        public static extern IEnumerable<T> Prepend<T>(this IEnumerable<T> source, T element);
        public static extern IEnumerable<T> Reverse<T>(this IEnumerable<T> source);
        [JsArguments("default(T)")] public static extern IEnumerable<T> DefaultIfEmpty<T>(this IEnumerable<T> source);
        public static extern IEnumerable<T> DefaultIfEmpty<T>(this IEnumerable<T> source, T defaultValue);
        public static extern IEnumerable<R> Zip<T, TSecond, R>(this IEnumerable<T> source, IEnumerable<TSecond> second, Func<T, TSecond, R> resultSelector);
        public static extern IEnumerable<T> Distinct<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer = null);
        public static extern IEnumerable<T> Union<T>(this IEnumerable<T> source, IEnumerable<T> second, IEqualityComparer<T> comparer = null);
        public static extern IEnumerable<T> Intersect<T>(this IEnumerable<T> source, IEnumerable<T> second, IEqualityComparer<T> comparer = null);
        public static extern IEnumerable<T> Except<T>(this IEnumerable<T> source, IEnumerable<T> second, IEqualityComparer<T> comparer = null);
        public static extern IEnumerable<IGrouping<TKey, T>> GroupBy<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector);
        [JsArguments("keySelector", "null", "comparer")] public static extern IEnumerable<IGrouping<TKey, T>> GroupBy<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer);
        public static extern IEnumerable<IGrouping<TKey, TElement>> GroupBy<T, TKey, TElement>(this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TElement> elementSelector, IEqualityComparer<TKey> comparer = null);
        public static extern ILookup<TKey, T> ToLookup<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector);
        [JsArguments("keySelector", "null", "comparer")] public static extern ILookup<TKey, T> ToLookup<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer);
        public static extern ILookup<TKey, TElement> ToLookup<T, TKey, TElement>(this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TElement> elementSelector, IEqualityComparer<TKey> comparer = null);
        public static extern Dictionary<TKey, T> ToDictionary<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector);
        [JsArguments("keySelector", "null", "comparer")] public static extern Dictionary<TKey, T> ToDictionary<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer);
        public static extern Dictionary<TKey, TElement> ToDictionary<T, TKey, TElement>(this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TElement> elementSelector, IEqualityComparer<TKey> comparer = null);
        [JsName("GroupByResult"), JsArguments("keySelector", "null", "resultSelector")] public static extern IEnumerable<R> GroupBy<T, TKey, R>(this IEnumerable<T> source, Func<T, TKey> keySelector, Func<TKey, IEnumerable<T>, R> resultSelector);
        [JsName("GroupByResult")] public static extern IEnumerable<R> GroupBy<T, TKey, TElement, R>(this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TElement> elementSelector, Func<TKey, IEnumerable<TElement>, R> resultSelector);
        public static extern IEnumerable<R> Join<T, TInner, TKey, R>(this IEnumerable<T> source, IEnumerable<TInner> inner, Func<T, TKey> outerKeySelector, Func<TInner, TKey> innerKeySelector, Func<T, TInner, R> resultSelector);
        public static extern IEnumerable<R> GroupJoin<T, TInner, TKey, R>(this IEnumerable<T> source, IEnumerable<TInner> inner, Func<T, TKey> outerKeySelector, Func<TInner, TKey> innerKeySelector, Func<T, IEnumerable<TInner>, R> resultSelector);
        [JsArguments("keySelector", "order(TKey)")] public static extern IOrderedEnumerable<T> OrderBy<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector);
        public static extern IOrderedEnumerable<T> OrderBy<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer);
        [JsArguments("keySelector", "order(TKey)")] public static extern IOrderedEnumerable<T> OrderByDescending<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector);
        public static extern IOrderedEnumerable<T> OrderByDescending<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer);
        [JsArguments("keySelector", "order(TKey)")] public static extern IOrderedEnumerable<T> ThenBy<T, TKey>(this IOrderedEnumerable<T> source, Func<T, TKey> keySelector);
        public static extern IOrderedEnumerable<T> ThenBy<T, TKey>(this IOrderedEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer);
        [JsArguments("keySelector", "order(TKey)")] public static extern IOrderedEnumerable<T> ThenByDescending<T, TKey>(this IOrderedEnumerable<T> source, Func<T, TKey> keySelector);
        public static extern IOrderedEnumerable<T> ThenByDescending<T, TKey>(this IOrderedEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer);
        public static extern T[] ToArray<T>(this IEnumerable<T> source);
        public static extern List<T> ToList<T>(this IEnumerable<T> source);
        public static extern HashSet<T> ToHashSet<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer = null);
        public static extern bool Any<T>(this IEnumerable<T> source);
        public static extern bool Any<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        public static extern bool All<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        public static extern bool Contains<T>(this IEnumerable<T> source, T value, IEqualityComparer<T> comparer = null);
        public static extern int Count<T>(this IEnumerable<T> source);
        public static extern int Count<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        public static extern long LongCount<T>(this IEnumerable<T> source);
        public static extern long LongCount<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        public static extern bool SequenceEqual<T>(this IEnumerable<T> source, IEnumerable<T> second, IEqualityComparer<T> comparer = null);
        public static extern T First<T>(this IEnumerable<T> source);
        public static extern T First<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        [JsArguments("null", "default(T)")] public static extern T FirstOrDefault<T>(this IEnumerable<T> source);
        [JsArguments("predicate", "default(T)")] public static extern T FirstOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        public static extern T Last<T>(this IEnumerable<T> source);
        public static extern T Last<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        [JsArguments("null", "default(T)")] public static extern T LastOrDefault<T>(this IEnumerable<T> source);
        [JsArguments("predicate", "default(T)")] public static extern T LastOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        public static extern T Single<T>(this IEnumerable<T> source);
        public static extern T Single<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        [JsArguments("null", "default(T)")] public static extern T SingleOrDefault<T>(this IEnumerable<T> source);
        [JsArguments("predicate", "default(T)")] public static extern T SingleOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        public static extern T ElementAt<T>(this IEnumerable<T> source, int index);
        [JsArguments("index", "default(T)")] public static extern T ElementAtOrDefault<T>(this IEnumerable<T> source, int index);
        public static extern T Aggregate<T>(this IEnumerable<T> source, Func<T, T, T> func);
        public static extern A Aggregate<T, A>(this IEnumerable<T> source, A seed, Func<A, T, A> func);
        public static extern R Aggregate<T, A, R>(this IEnumerable<T> source, A seed, Func<A, T, A> func, Func<A, R> resultSelector);
        [JsName("SumInt")] public static extern int Sum(this IEnumerable<int> source);
        [JsName("SumInt")] public static extern int Sum<T>(this IEnumerable<T> source, Func<T, int> selector);
        public static extern double Average(this IEnumerable<int> source);
        public static extern double Average<T>(this IEnumerable<T> source, Func<T, int> selector);
        [JsName("SumLong")] public static extern long Sum(this IEnumerable<long> source);
        [JsName("SumLong")] public static extern long Sum<T>(this IEnumerable<T> source, Func<T, long> selector);
        public static extern double Average(this IEnumerable<long> source);
        public static extern double Average<T>(this IEnumerable<T> source, Func<T, long> selector);
        public static extern float Sum(this IEnumerable<float> source);
        public static extern float Sum<T>(this IEnumerable<T> source, Func<T, float> selector);
        public static extern float Average(this IEnumerable<float> source);
        public static extern float Average<T>(this IEnumerable<T> source, Func<T, float> selector);
        public static extern double Sum(this IEnumerable<double> source);
        public static extern double Sum<T>(this IEnumerable<T> source, Func<T, double> selector);
        public static extern double Average(this IEnumerable<double> source);
        public static extern double Average<T>(this IEnumerable<T> source, Func<T, double> selector);
        [JsFunction("Decimals.Sum")] public static extern decimal Sum(this IEnumerable<decimal> source);
        [JsFunction("Decimals.Sum")] public static extern decimal Sum<T>(this IEnumerable<T> source, Func<T, decimal> selector);
        [JsFunction("Decimals.Average")] public static extern decimal Average(this IEnumerable<decimal> source);
        [JsFunction("Decimals.Average")] public static extern decimal Average<T>(this IEnumerable<T> source, Func<T, decimal> selector);
        [JsFunction("Decimals.Sum")] public static extern decimal? Sum(this IEnumerable<decimal?> source);
        [JsFunction("Decimals.Sum")] public static extern decimal? Sum<T>(this IEnumerable<T> source, Func<T, decimal?> selector);
        [JsName("SumInt")] public static extern int? Sum(this IEnumerable<int?> source);
        [JsName("SumInt")] public static extern int? Sum<T>(this IEnumerable<T> source, Func<T, int?> selector);
        public static extern float? Sum(this IEnumerable<float?> source);
        public static extern float? Sum<T>(this IEnumerable<T> source, Func<T, float?> selector);
        public static extern double? Sum(this IEnumerable<double?> source);
        public static extern double? Sum<T>(this IEnumerable<T> source, Func<T, double?> selector);
        [JsName("SumLong")] public static extern long? Sum(this IEnumerable<long?> source);
        [JsName("SumLong")] public static extern long? Sum<T>(this IEnumerable<T> source, Func<T, long?> selector);
        [JsName("AverageOrNull")] public static extern double? Average(this IEnumerable<int?> source);
        [JsName("AverageOrNull")] public static extern double? Average<T>(this IEnumerable<T> source, Func<T, int?> selector);
        [JsName("AverageOrNull")] public static extern double? Average(this IEnumerable<long?> source);
        [JsName("AverageOrNull")] public static extern double? Average<T>(this IEnumerable<T> source, Func<T, long?> selector);
        [JsName("AverageOrNull")] public static extern float? Average(this IEnumerable<float?> source);
        [JsName("AverageOrNull")] public static extern float? Average<T>(this IEnumerable<T> source, Func<T, float?> selector);
        [JsName("AverageOrNull")] public static extern double? Average(this IEnumerable<double?> source);
        [JsName("AverageOrNull")] public static extern double? Average<T>(this IEnumerable<T> source, Func<T, double?> selector);
        public static extern int Min(this IEnumerable<int> source);
        public static extern float Min(this IEnumerable<float> source);
        public static extern double Min(this IEnumerable<double> source);
        [JsArguments("null", "default(T)", "order(T)")] public static extern T Min<T>(this IEnumerable<T> source);
        [JsArguments("selector", "default(R)", "order(R)")] public static extern R Min<T, R>(this IEnumerable<T> source, Func<T, R> selector);
        [JsArguments("keySelector", "default(T)", "order(TKey)")] public static extern T MinBy<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector);
        public static extern int Max(this IEnumerable<int> source);
        public static extern float Max(this IEnumerable<float> source);
        public static extern double Max(this IEnumerable<double> source);
        [JsArguments("null", "default(T)", "order(T)")] public static extern T Max<T>(this IEnumerable<T> source);
        [JsArguments("selector", "default(R)", "order(R)")] public static extern R Max<T, R>(this IEnumerable<T> source, Func<T, R> selector);
        [JsArguments("keySelector", "default(T)", "order(TKey)")] public static extern T MaxBy<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector);
    }
}
