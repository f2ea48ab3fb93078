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
        #for Name in Take, Skip
            public static extern IEnumerable<T> $Name<T>(this IEnumerable<T> source, int count);
            public static extern IEnumerable<T> ${Name}Last<T>(this IEnumerable<T> source, int count);
            public static extern IEnumerable<T> ${Name}While<T>(this IEnumerable<T> source, Func<T, bool> predicate);
            public static extern IEnumerable<T> ${Name}While<T>(this IEnumerable<T> source, Func<T, int, bool> predicate);
        public static extern IEnumerable<R> SelectMany<T, R>(this IEnumerable<T> source, Func<T, int, IEnumerable<R>> selector);
        public static extern IEnumerable<R> SelectMany<T, TPart, R>(this IEnumerable<T> source, Func<T, int, IEnumerable<TPart>> collectionSelector, Func<T, TPart, R> resultSelector);
        [JsArguments("typeof(T)")] public static extern IEnumerable<T> OfType<T>(this Collections.IEnumerable source);
        [JsArguments("typeof(T)")] public static extern IEnumerable<T> Cast<T>(this Collections.IEnumerable source);
        public static extern IEnumerable<T> Concat<T>(this IEnumerable<T> source, IEnumerable<T> second);
        public static extern IEnumerable<T> Append<T>(this IEnumerable<T> source, T element);
        public static extern IEnumerable<T> Prepend<T>(this IEnumerable<T> source, T element);
        public static extern IEnumerable<T> Reverse<T>(this IEnumerable<T> source);
        [JsArguments("default(T)")] public static extern IEnumerable<T> DefaultIfEmpty<T>(this IEnumerable<T> source);
        public static extern IEnumerable<T> DefaultIfEmpty<T>(this IEnumerable<T> source, T defaultValue);
        public static extern IEnumerable<R> Zip<T, TSecond, R>(this IEnumerable<T> source, IEnumerable<TSecond> second, Func<T, TSecond, R> resultSelector);
        public static extern IEnumerable<T> Distinct<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer = null);
        #for Name in Union, Intersect, Except
            public static extern IEnumerable<T> $Name<T>(this IEnumerable<T> source, IEnumerable<T> second, IEqualityComparer<T> comparer = null);
        public static extern IEnumerable<IGrouping<TKey, T>> GroupBy<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector);
        [JsArguments("keySelector", "null", "comparer")] public static extern IEnumerable<IGrouping<TKey, T>> GroupBy<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer);
        public static extern IEnumerable<IGrouping<TKey, TElement>> GroupBy<T, TKey, TElement>(this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TElement> elementSelector, IEqualityComparer<TKey> comparer = null);
        #for Result, Name in (ILookup, ToLookup), (Dictionary, ToDictionary)
            public static extern $Result<TKey, T> $Name<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector);
            [JsArguments("keySelector", "null", "comparer")] public static extern $Result<TKey, T> $Name<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer);
            public static extern $Result<TKey, TElement> $Name<T, TKey, TElement>(this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TElement> elementSelector, IEqualityComparer<TKey> comparer = null);
        [JsName("GroupByResult"), JsArguments("keySelector", "null", "resultSelector")] public static extern IEnumerable<R> GroupBy<T, TKey, R>(this IEnumerable<T> source, Func<T, TKey> keySelector, Func<TKey, IEnumerable<T>, R> resultSelector);
        [JsName("GroupByResult")] public static extern IEnumerable<R> GroupBy<T, TKey, TElement, R>(this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TElement> elementSelector, Func<TKey, IEnumerable<TElement>, R> resultSelector);
        public static extern IEnumerable<R> Join<T, TInner, TKey, R>(this IEnumerable<T> source, IEnumerable<TInner> inner, Func<T, TKey> outerKeySelector, Func<TInner, TKey> innerKeySelector, Func<T, TInner, R> resultSelector);
        public static extern IEnumerable<R> GroupJoin<T, TInner, TKey, R>(this IEnumerable<T> source, IEnumerable<TInner> inner, Func<T, TKey> outerKeySelector, Func<TInner, TKey> innerKeySelector, Func<T, IEnumerable<TInner>, R> resultSelector);
        #for Name, Source in (OrderBy, IEnumerable), (OrderByDescending, IEnumerable), (ThenBy, IOrderedEnumerable), (ThenByDescending, IOrderedEnumerable)
            [JsArguments("keySelector", "order(TKey)")] public static extern IOrderedEnumerable<T> $Name<T, TKey>(this $Source<T> source, Func<T, TKey> keySelector);
            public static extern IOrderedEnumerable<T> $Name<T, TKey>(this $Source<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer);
        public static extern T[] ToArray<T>(this IEnumerable<T> source);
        public static extern List<T> ToList<T>(this IEnumerable<T> source);
        public static extern HashSet<T> ToHashSet<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer = null);
        #for Result, Name in (bool, Any), (int, Count), (long, LongCount)
            public static extern $Result $Name<T>(this IEnumerable<T> source);
            public static extern $Result $Name<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        public static extern bool All<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        public static extern bool Contains<T>(this IEnumerable<T> source, T value, IEqualityComparer<T> comparer = null);
        public static extern bool SequenceEqual<T>(this IEnumerable<T> source, IEnumerable<T> second, IEqualityComparer<T> comparer = null);
        #for Name in First, Last, Single
            public static extern T $Name<T>(this IEnumerable<T> source);
            public static extern T $Name<T>(this IEnumerable<T> source, Func<T, bool> predicate);
            [JsArguments("null", "default(T)")] public static extern T ${Name}OrDefault<T>(this IEnumerable<T> source);
            [JsArguments("predicate", "default(T)")] public static extern T ${Name}OrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        public static extern T ElementAt<T>(this IEnumerable<T> source, int index);
        [JsArguments("index", "default(T)")] public static extern T ElementAtOrDefault<T>(this IEnumerable<T> source, int index);
        public static extern T Aggregate<T>(this IEnumerable<T> source, Func<T, T, T> func);
        public static extern A Aggregate<T, A>(this IEnumerable<T> source, A seed, Func<A, T, A> func);
        public static extern R Aggregate<T, A, R>(this IEnumerable<T> source, A seed, Func<A, T, A> func, Func<A, R> resultSelector);
        #for Number, Mapping in
            (int, [JsName("SumInt")]), (long, [JsName("SumLong")]), (float, ""), (double, ""), (decimal, [JsFunction("Decimals.Sum")]),
            (decimal?, [JsFunction("Decimals.Sum")]), (int?, [JsName("SumInt")]), (float?, ""), (double?, ""), (long?, [JsName("SumLong")])
            $Mapping public static extern $Number Sum(this IEnumerable<$Number> source);
            $Mapping public static extern $Number Sum<T>(this IEnumerable<T> source, Func<T, $Number> selector);
        #for Number, Mean, Mapping in (int, double, ""), (long, double, ""), (float, float, ""), (double, double, ""), (decimal, decimal, [JsFunction("Decimals.Average")])
            $Mapping public static extern $Mean Average(this IEnumerable<$Number> source);
            $Mapping public static extern $Mean Average<T>(this IEnumerable<T> source, Func<T, $Number> selector);
        #for Number, Mean in (int?, double?), (long?, double?), (float?, float?), (double?, double?)
            [JsName("AverageOrNull")] public static extern $Mean Average(this IEnumerable<$Number> source);
            [JsName("AverageOrNull")] public static extern $Mean Average<T>(this IEnumerable<T> source, Func<T, $Number> selector);
        #for Name in Min, Max
            #for Number in int, float, double
                public static extern $Number $Name(this IEnumerable<$Number> source);
            [JsArguments("null", "default(T)", "order(T)")] public static extern T $Name<T>(this IEnumerable<T> source);
            [JsArguments("selector", "default(R)", "order(R)")] public static extern R $Name<T, R>(this IEnumerable<T> source, Func<T, R> selector);
            [JsArguments("keySelector", "default(T)", "order(TKey)")] public static extern T ${Name}By<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector);
    }
}
