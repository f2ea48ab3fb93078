using System.Collections.ObjectModel;

namespace System.Collections.Generic
{
    public partial class List<T> : IList<T>, IReadOnlyList<T>, IList
    {
        public extern List();
        public extern List(int capacity);
        public extern List(IEnumerable<T> collection);
        [JsName("Count")] public extern int Count { get; }
        public extern T[] ToArray();
        [JsName("CopyTo")] public extern void CopyTo(T[] array, int arrayIndex);
        [JsName("Contains")] public extern bool Contains(T item);
        [JsName("Clear")] public extern void Clear();
        public extern int Capacity { get; set; }
        [JsName("Item")] public extern T this[int index] { get; set; }
        [JsName("Add")] public extern void Add(T item);
        public extern void AddRange(IEnumerable<T> collection);
        [JsName("Insert")] public extern void Insert(int index, T item);
        public extern void InsertRange(int index, IEnumerable<T> collection);
        [JsName("Remove")] public extern bool Remove(T item);
        [JsName("RemoveAt")] public extern void RemoveAt(int index);
        public extern void RemoveRange(int index, int count);
        public extern int RemoveAll(Predicate<T> match);
        public extern List<T> GetRange(int index, int count);
        public extern List<TOutput> ConvertAll<TOutput>(Converter<T, TOutput> converter);
        public extern void Reverse();
        public extern void Reverse(int index, int count);
        [JsName("CopyTo")] public extern void CopyTo(T[] array);
        [JsName("CopyToRange")] public extern void CopyTo(int index, T[] array, int arrayIndex, int count);
        public extern ReadOnlyCollection<T> AsReadOnly();
        public extern void TrimExcess();
        [JsArguments("match", "default(T)")] public extern T Find(Predicate<T> match);
        [JsArguments("match", "default(T)")] public extern T FindLast(Predicate<T> match);
        public extern List<T> FindAll(Predicate<T> match);
        public extern bool Exists(Predicate<T> match);
        public extern bool TrueForAll(Predicate<T> match);
        public extern void ForEach(Action<T> action);
        #for Search in FindIndex, FindLastIndex
            public extern int $Search(Predicate<T> match);
            public extern int $Search(int startIndex, Predicate<T> match);
            public extern int $Search(int startIndex, int count, Predicate<T> match);
        [JsName("IndexOf")] public extern int IndexOf(T item);
        [JsName("IndexOf")] public extern int IndexOf(T item, int index);
        [JsName("IndexOf")] public extern int IndexOf(T item, int index, int count);
        public extern int LastIndexOf(T item);
        public extern int LastIndexOf(T item, int index);
        public extern int LastIndexOf(T item, int index, int count);
        public extern void Sort(IComparer<T> comparer);
        public extern void Sort(Comparison<T> comparison);
        public extern void Sort(int index, int count, IComparer<T> comparer);
        [JsArguments("order(T)")] public extern void Sort();
        [JsArguments("*", "order(T)")] public extern int BinarySearch(T item);
        public extern int BinarySearch(T item, IComparer<T> comparer);
        public extern int BinarySearch(int index, int count, T item, IComparer<T> comparer);
    }

    public readonly struct KeyValuePair<TKey, TValue>
    {
        public extern KeyValuePair(TKey key, TValue value);
        public extern TKey Key { get; }
        public extern TValue Value { get; }
        public extern void Deconstruct(out TKey key, out TValue value);
    }

    public static class KeyValuePair
    {
        [JsOperator("new")] public static extern KeyValuePair<TKey, TValue> Create<TKey, TValue>(TKey key, TValue value);
    }

    public partial class Dictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IDictionary
    {
        public extern Dictionary();
        public extern Dictionary(int capacity);
        public extern Dictionary(IEqualityComparer<TKey> comparer);
        public extern Dictionary(int capacity, IEqualityComparer<TKey> comparer);
        public extern Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection);
        public extern Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer);
        [JsName("Keys")] public extern KeyCollection Keys { get; }
        [JsName("Values")] public extern ValueCollection Values { get; }
        public extern IEqualityComparer<TKey> Comparer { get; }
        #for View, T in (KeyCollection, TKey), (ValueCollection, TValue)
            [JsType("DictionaryView<$T>")]
            public sealed class $View : ICollection<$T>, IReadOnlyCollection<$T>, ICollection
            {
                [JsName("Count")] public extern int Count { get; }
                [JsName("Contains")] public extern bool Contains($T item);
                [JsName("CopyTo")] public extern void CopyTo($T[] array, int index);
                [JsFunction("Enumerators.GetEnumerator")] public extern Enumerator GetEnumerator();
                [JsType("Enumerator<$T>")] public readonly struct Enumerator : IEnumerator<$T>
                {
                    public extern $T Current { get; }
                    public extern bool MoveNext();
                    public extern void Dispose();
                }
            }
    }

    public partial class SortedDictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IDictionary
    {
        [JsArguments("*", "order(TKey)")] public extern SortedDictionary();
        public extern SortedDictionary(IComparer<TKey> comparer);
        [JsArguments("*", "order(TKey)")] public extern SortedDictionary(IDictionary<TKey, TValue> dictionary);
        public extern SortedDictionary(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer);
        public extern IList<TKey> Keys { get; }
        public extern IList<TValue> Values { get; }
    }

    public partial class SortedList<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IDictionary
    {
        [JsArguments("*", "order(TKey)")] public extern SortedList();
        [JsArguments("*", "order(TKey)")] public extern SortedList(int capacity);
        public extern SortedList(IComparer<TKey> comparer);
        [JsArguments("*", "order(TKey)")] public extern SortedList(IDictionary<TKey, TValue> dictionary);
        public extern SortedList(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer);
        public extern IList<TKey> Keys { get; }
        public extern IList<TValue> Values { get; }
        public extern int IndexOfKey(TKey key);
        public extern int IndexOfValue(TValue value);
        [JsName("RemoveAt")] public extern void RemoveAt(int index);
    }

    #for Map in Dictionary, SortedDictionary, SortedList
        public partial class $Map<TKey, TValue>
        {
            [JsName("Count")] public extern int Count { get; }
            [JsName("Item")] public extern TValue this[TKey key] { get; set; }
            [JsName("Add")] public extern void Add(TKey key, TValue value);
            public extern bool TryAdd(TKey key, TValue value);
            public extern bool ContainsKey(TKey key);
            public extern bool ContainsValue(TValue value);
            public extern bool TryGetValue(TKey key, out TValue value);
            [JsArguments("key", "default(TValue)")] public extern TValue GetValueOrDefault(TKey key);
            public extern TValue GetValueOrDefault(TKey key, TValue defaultValue);
            [JsName("Remove")] public extern bool Remove(TKey key);
            [JsName("Remove")] public extern bool Remove(TKey key, out TValue value);
            [JsName("Clear")] public extern void Clear();
        }

    public partial class HashSet<T> : ISet<T>, IReadOnlyCollection<T>
    {
        public extern HashSet();
        public extern HashSet(int capacity);
        public extern HashSet(IEqualityComparer<T> comparer);
        public extern HashSet(IEnumerable<T> collection);
        public extern HashSet(IEnumerable<T> collection, IEqualityComparer<T> comparer);
        public extern IEqualityComparer<T> Comparer { get; }
        public extern bool TryGetValue(T equalValue, out T actualValue);
    }

    public partial class SortedSet<T> : ISet<T>, IReadOnlyCollection<T>
    {
        [JsArguments("*", "order(T)")] public extern SortedSet();
        public extern SortedSet(IComparer<T> comparer);
        [JsArguments("*", "order(T)")] public extern SortedSet(IEnumerable<T> collection);
        public extern SortedSet(IEnumerable<T> collection, IComparer<T> comparer);
        [JsArguments("default(T)")] public extern T Min { get; }
        [JsArguments("default(T)")] public extern T Max { get; }
        public extern IEnumerable<T> Reverse();
        public extern SortedSet<T> GetViewBetween(T lowerValue, T upperValue);
    }

    #for Set in HashSet, SortedSet
        public partial class $Set<T>
        {
            [JsName("Count")] public extern int Count { get; }
            [JsName("Contains")] public extern bool Contains(T item);
            [JsName("Remove")] public extern bool Remove(T item);
            public extern int RemoveWhere(Predicate<T> match);
            [JsName("Clear")] public extern void Clear();
            [JsName("CopyTo")] public extern void CopyTo(T[] array, int arrayIndex = 0);
            [JsName("Add")] public extern bool Add(T item);
            #for Change in UnionWith, IntersectWith, ExceptWith, SymmetricExceptWith
                public extern void $Change(IEnumerable<T> other);
            #for Test in IsSubsetOf, IsProperSubsetOf, IsSupersetOf, IsProperSupersetOf, Overlaps, SetEquals
                public extern bool $Test(IEnumerable<T> other);
        }

    public partial class Queue<T> : IReadOnlyCollection<T>, ICollection
    {
        public extern void Enqueue(T item);
        public extern T Dequeue();
        public extern bool TryDequeue(out T result);
    }

    public partial class Stack<T> : IReadOnlyCollection<T>, ICollection
    {
        public extern void Push(T item);
        public extern T Pop();
        public extern bool TryPop(out T result);
    }

    #for Collection in Queue, Stack
        public partial class $Collection<T>
        {
            public extern $Collection();
            public extern $Collection(int capacity);
            public extern $Collection(IEnumerable<T> collection);
            [JsName("Count")] public extern int Count { get; }
            public extern T[] ToArray();
            [JsName("CopyTo")] public extern void CopyTo(T[] array, int arrayIndex);
            [JsName("Contains")] public extern bool Contains(T item);
            [JsName("Clear")] public extern void Clear();
            public extern T Peek();
            public extern bool TryPeek(out T result);
            public extern void TrimExcess();
        }

    public sealed class LinkedListNode<T>
    {
        public extern LinkedListNode(T value);
        public extern T Value { get; set; }
        public extern LinkedList<T> List { get; }
        public extern LinkedListNode<T> Previous { get; }
        public extern LinkedListNode<T> Next { get; }
    }

    public partial class LinkedList<T> : ICollection<T>, IReadOnlyCollection<T>, ICollection
    {
        public extern LinkedList();
        public extern LinkedList(IEnumerable<T> collection);
        [JsName("Count")] public extern int Count { get; }
        [JsName("CopyTo")] public extern void CopyTo(T[] array, int arrayIndex);
        [JsName("Contains")] public extern bool Contains(T item);
        [JsName("Clear")] public extern void Clear();
        #for End in First, Last
            public extern LinkedListNode<T> $End { get; }
            public extern LinkedListNode<T> Add$End(T value);
            public extern void Add$End(LinkedListNode<T> node);
            public extern void Remove$End();
        public extern LinkedListNode<T> AddBefore(LinkedListNode<T> node, T value);
        public extern void AddBefore(LinkedListNode<T> node, LinkedListNode<T> newNode);
        public extern LinkedListNode<T> AddAfter(LinkedListNode<T> node, T value);
        public extern void AddAfter(LinkedListNode<T> node, LinkedListNode<T> newNode);
        public extern LinkedListNode<T> Find(T value);
        public extern LinkedListNode<T> FindLast(T value);
        [JsName("Remove")] public extern bool Remove(T value);
        [JsName("Remove")] public extern void Remove(LinkedListNode<T> node);
    }

    #for Collection, Item in
        (List<T>, T), (HashSet<T>, T), (Queue<T>, T), (Stack<T>, T), (LinkedList<T>, T),
        ("Dictionary<TKey, TValue>", "KeyValuePair<TKey, TValue>")
        public partial class $Collection
        {
            [JsFunction("Enumerators.GetEnumerator")] public extern Enumerator GetEnumerator();
            [JsType("Enumerator<$Item>")] public readonly struct Enumerator : IEnumerator<$Item>
            {
                public extern $Item Current { get; }
                public extern bool MoveNext();
                public extern void Dispose();
            }
        }
}

namespace System.Collections.Specialized
{
    public enum NotifyCollectionChangedAction { Add, Remove, Replace, Move, Reset }

    public delegate void NotifyCollectionChangedEventHandler(object sender, NotifyCollectionChangedEventArgs e);

    public sealed class NotifyCollectionChangedEventArgs : EventArgs
    {
        private extern NotifyCollectionChangedEventArgs();
        public extern NotifyCollectionChangedAction Action { get; }
        public extern IList NewItems { get; }
        public extern IList OldItems { get; }
        public extern int NewStartingIndex { get; }
        public extern int OldStartingIndex { get; }
    }
}

namespace System.Collections.ObjectModel
{
    public class Collection<T> : Generic.IList<T>, Generic.IReadOnlyList<T>, IList
    {
        public extern Collection();
        public extern Collection(Generic.IList<T> list);
        [JsName("Count")] public extern int Count { get; }
        [JsName("Item")] public extern T this[int index] { get; set; }
        [JsName("Add")] public extern void Add(T item);
        [JsName("Insert")] public extern void Insert(int index, T item);
        [JsName("Remove")] public extern bool Remove(T item);
        [JsName("RemoveAt")] public extern void RemoveAt(int index);
        [JsName("Clear")] public extern void Clear();
        [JsName("Contains")] public extern bool Contains(T item);
        [JsName("IndexOf")] public extern int IndexOf(T item);
        [JsName("CopyTo")] public extern void CopyTo(T[] array, int index);
        [JsFunction("Enumerators.GetEnumerator")] public extern Generic.IEnumerator<T> GetEnumerator();
        protected extern Generic.IList<T> Items { get; }
        protected extern virtual void InsertItem(int index, T item);
        protected extern virtual void SetItem(int index, T item);
        protected extern virtual void RemoveItem(int index);
        protected extern virtual void ClearItems();
    }

    public class ObservableCollection<T> : Collection<T>
    {
        [JsArguments("undefined", "hint(T)")] public extern ObservableCollection();
        [JsArguments("collection", "hint(T)")] public extern ObservableCollection(Generic.IEnumerable<T> collection);
        public extern event Specialized.NotifyCollectionChangedEventHandler CollectionChanged;
        public extern void Move(int oldIndex, int newIndex);
    }

    public class ReadOnlyCollection<T> : Generic.IList<T>, Generic.IReadOnlyList<T>, IList
    {
        public extern ReadOnlyCollection(Generic.IList<T> list);
        [JsName("Count")] public extern int Count { get; }
        [JsName("Item")] public extern T this[int index] { get; }
        [JsName("Contains")] public extern bool Contains(T value);
        [JsName("IndexOf")] public extern int IndexOf(T value);
        [JsName("CopyTo")] public extern void CopyTo(T[] array, int index);
    }
}

namespace System.Collections
{
    public class ArrayList : IList
    {
        public extern ArrayList();
        public extern ArrayList(int capacity);
        public extern ArrayList(ICollection c);
        [JsName("Count")] public extern int Count { get; }
        [JsName("Item")] public extern object this[int index] { get; set; }
        [JsName("Add")] public extern int Add(object value);
        [JsFunction("Enumerators.GetEnumerator")] public extern IEnumerator GetEnumerator();
        public extern void AddRange(ICollection c);
        [JsName("Insert")] public extern void Insert(int index, object value);
        [JsName("Remove")] public extern void Remove(object obj);
        [JsName("RemoveAt")] public extern void RemoveAt(int index);
        [JsName("Contains")] public extern bool Contains(object item);
        [JsName("IndexOf")] public extern int IndexOf(object value);
        [JsName("Clear")] public extern void Clear();
        public extern void Sort();
        public extern void Sort(IComparer comparer);
        public extern void Reverse();
        public extern object[] ToArray();
    }

    public partial class Queue : ICollection
    {
        [JsIdentity] public static extern Queue Synchronized(Queue queue);
        public extern void Enqueue(object obj);
        public extern object Dequeue();
    }

    public partial class Stack : ICollection
    {
        [JsIdentity] public static extern Stack Synchronized(Stack stack);
        public extern void Push(object obj);
        public extern object Pop();
    }

    #for Collection in Queue, Stack
        public partial class $Collection
        {
            public extern $Collection();
            public extern $Collection(int capacity);
            public extern $Collection(ICollection col);
            [JsName("Count")] public extern int Count { get; }
            public extern object Peek();
            public extern bool Contains(object obj);
            public extern void Clear();
            public extern object[] ToArray();
            public extern void CopyTo(object[] array, int index);
        }

    public sealed class BitArray : ICollection, ICloneable
    {
        public extern BitArray(int length, bool defaultValue = false);
        public extern BitArray(bool[] values);
        public extern BitArray(BitArray bits);
        [JsName("fromBytes")] public extern BitArray(byte[] bytes);
        [JsName("fromInts")] public extern BitArray(int[] values);
        [JsName("Count")] public extern int Count { get; }
        public extern int Length { get; set; }
        public extern bool this[int index] { get; set; }
        public extern bool Get(int index);
        public extern void Set(int index, bool value);
        public extern void SetAll(bool value);
        public extern BitArray And(BitArray value);
        public extern BitArray Or(BitArray value);
        public extern BitArray Xor(BitArray value);
        public extern BitArray Not();
        public extern BitArray LeftShift(int count);
        public extern BitArray RightShift(int count);
        public extern object Clone();
        public extern void CopyTo(bool[] array, int index);
        [JsName("CopyToBytes")] public extern void CopyTo(byte[] array, int index);
        [JsName("CopyToInts")] public extern void CopyTo(int[] array, int index);
    }

    [JsName("KeyValuePair")]
    public readonly struct DictionaryEntry
    {
        public extern DictionaryEntry(object key, object value);
        public extern object Key { get; }
        public extern object Value { get; }
    }

    public class Hashtable : IDictionary, Generic.IEnumerable<DictionaryEntry>
    {
        public extern Hashtable();
        public extern Hashtable(IEqualityComparer comparer);
        [JsName("Count")] public extern int Count { get; }
        [JsName("Item")] public extern object this[object key] { get; set; }
        [JsName("Keys")] public extern ICollection Keys { get; }
        [JsName("Values")] public extern ICollection Values { get; }
        [JsName("Add")] public extern void Add(object key, object value);
        [JsName("Remove")] public extern void Remove(object key);
        [JsName("ContainsKey")] public extern bool Contains(object key);
        public extern bool ContainsKey(object key);
        public extern bool ContainsValue(object value);
        [JsName("Clear")] public extern void Clear();
    }
}
