using System.Collections.Generic;
using System.Collections.ObjectModel;

namespace System
{
    [JsType("AnyArray")]
    public abstract partial class Array : Collections.IList, ICloneable
    {
        [JsName("length")] public extern int Length { get; }
        [JsFunction("Arrays.Rank")] public extern int Rank { get; }
        [JsFunction("Arrays.GetLength")] public extern int GetLength(int dimension);
        [JsFunction("Arrays.GetUpperBound")] public extern int GetUpperBound(int dimension);
        [JsFunction("Arrays.GetLowerBound")] public extern int GetLowerBound(int dimension);
        [JsFunction("Arrays.GetValue")] public extern object GetValue(params int[] indices);
        [JsFunction("Arrays.SetValue")] public extern void SetValue(object value, params int[] indices);
        [JsFunction("Arrays.Clone")] public extern object Clone();
        [JsFunction("Arrays.CopyTo")] public extern void CopyTo(Array array, int index);
        [JsFunction("Arrays.CreateInstance")] public static extern Array CreateInstance(Type elementType, params int[] lengths);
        [JsFunction("Arrays.Empty")] public static extern T[] Empty<T>();
        [JsFunction("Collections.AsReadOnly")] public static extern ReadOnlyCollection<T> AsReadOnly<T>(T[] array);
        [JsFunction("Arrays.Copy")] public static extern void Copy(Array sourceArray, Array destinationArray, int length);
        [JsFunction("Arrays.Copy")] public static extern void Copy(Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length);
        [JsFunction("Arrays.Fill")] public static extern void Fill<T>(T[] array, T value);
        [JsFunction("Arrays.Fill")] public static extern void Fill<T>(T[] array, T value, int startIndex, int count);
        [JsFunction("Arrays.Clear"), JsArguments("array", "default(T)", "index", "length")] public static extern void Clear<T>(T[] array, int index, int length);
        [JsFunction("Arrays.Clear"), JsArguments("array", "default(T)", "index", "length")] public static extern void Clear<T>(T[,] array, int index, int length);
        [JsFunction("Arrays.Clear"), JsArguments("array", "default(T)", "index", "length")] public static extern void Clear<T>(T[,,] array, int index, int length);
        [JsFunction("Arrays.Clear"), JsArguments("array", "default(T)")] public static extern void Clear<T>(T[] array);
        [JsFunction("Arrays.Resize"), JsArguments("*", "default(T)")] public static extern void Resize<T>(ref T[] array, int newSize);
        [JsFunction("Arrays.Reverse")] public static extern void Reverse(Array array);
        [JsFunction("Arrays.Reverse")] public static extern void Reverse(Array array, int index, int length);
        [JsFunction("Arrays.IndexOfObject")] public static extern int IndexOf(Array array, object value);
        [JsFunction("Arrays.ConvertAll")] public static extern TOutput[] ConvertAll<TInput, TOutput>(TInput[] array, Converter<TInput, TOutput> converter);
        [JsFunction("Arrays.Sort")] public static extern void Sort<T>(T[] array, int index, int length);
        [JsFunction("Arrays.SortWithItems")] public static extern void Sort<TKey, TValue>(TKey[] keys, TValue[] items);
        [JsFunction("Arrays.SortWithItems")] public static extern void Sort<TKey, TValue>(TKey[] keys, TValue[] items, IComparer<TKey> comparer);
        [JsFunction("Arrays.Find"), JsArguments("array", "match", "default(T)")] public static extern T Find<T>(T[] array, Predicate<T> match);
        [JsFunction("Arrays.FindLast"), JsArguments("array", "match", "default(T)")] public static extern T FindLast<T>(T[] array, Predicate<T> match);
        [JsFunction("Arrays.FindAll")] public static extern T[] FindAll<T>(T[] array, Predicate<T> match);
        [JsFunction("Arrays.Exists")] public static extern bool Exists<T>(T[] array, Predicate<T> match);
        [JsFunction("Arrays.TrueForAll")] public static extern bool TrueForAll<T>(T[] array, Predicate<T> match);
        [JsFunction("Arrays.ForEach")] public static extern void ForEach<T>(T[] array, Action<T> action);
        #for Search in FindIndex, FindLastIndex
            [JsFunction("Arrays.$Search")] public static extern int $Search<T>(T[] array, Predicate<T> match);
            [JsFunction("Arrays.$Search")] public static extern int $Search<T>(T[] array, int startIndex, Predicate<T> match);
            [JsFunction("Arrays.$Search")] public static extern int $Search<T>(T[] array, int startIndex, int count, Predicate<T> match);
        #for Search in IndexOf, LastIndexOf
            [JsFunction("Arrays.$Search")] public static extern int $Search<T>(T[] array, T item);
            [JsFunction("Arrays.$Search")] public static extern int $Search<T>(T[] array, T item, int index);
            [JsFunction("Arrays.$Search")] public static extern int $Search<T>(T[] array, T item, int index, int count);
        [JsFunction("Arrays.Sort")] public static extern void Sort<T>(T[] array, IComparer<T> comparer);
        [JsFunction("Arrays.Sort")] public static extern void Sort<T>(T[] array, Collections.IComparer comparer);
        [JsFunction("Arrays.Sort")] public static extern void Sort<T>(T[] array, Comparison<T> comparison);
        [JsFunction("Arrays.Sort")] public static extern void Sort<T>(T[] array, int index, int count, IComparer<T> comparer);
        [JsFunction("Arrays.Sort"), JsArguments("array", "order(T)")] public static extern void Sort<T>(T[] array);
        [JsFunction("Arrays.BinarySearch"), JsArguments("*", "order(T)")] public static extern int BinarySearch<T>(T[] array, T item);
        [JsFunction("Arrays.BinarySearch")] public static extern int BinarySearch<T>(T[] array, T item, IComparer<T> comparer);
        [JsFunction("Arrays.BinarySearch")] public static extern int BinarySearch<T>(T[] array, int index, int count, T item, IComparer<T> comparer);
    }
}
