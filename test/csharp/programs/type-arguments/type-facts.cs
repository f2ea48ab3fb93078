using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace Game.Items
{
    interface IUsable { }
    interface IStack<T> : IUsable, IEnumerable<T> { }
    abstract class Item<TSelf> : IUsable { }
    class Potion : Item<Potion>, IComparable<Potion> { public int CompareTo(Potion other) => 0; }
    class Table<K, V> { public class Row { } public struct Cell<U> { } }
    class Inventory : List<Potion> { }
    class RareAttribute : Attribute { }
    enum Slot : byte { Hand }
    delegate void Used(Potion potion);

    class Probe<T>
    {
        class Inner { }
        public static Type[] Types => new[] { typeof(Probe<>), typeof(Probe<T>), typeof(Inner), typeof(T[]), typeof(List<T>) };
    }

    static class Program
    {
        static bool Extends(Type type, Type definition)
        {
            for (; type != null; type = type.BaseType)
                if (type.IsGenericType && type.GetGenericTypeDefinition() == definition) return true;
            return false;
        }

        static void Main()
        {
            var types = new[]
            {
                typeof(List<int>), typeof(Dictionary<string, List<Slot[]>>), typeof(int[]), typeof(Potion[,]), typeof(int[][,]), typeof(Slot?),
                typeof((int, Potion)), typeof(KeyValuePair<char, bool>), typeof(Action), typeof(Func<int, Potion>), typeof(Used), typeof(IStack<float>),
                typeof(IList<string>), typeof(IDisposable), typeof(Item<Potion>), typeof(Table<int, long>.Row), typeof(Table<int, long>.Cell<bool>),
                typeof(Queue), typeof(Queue<object>), typeof(SortedList<int, double>), typeof(Lazy<int>), typeof(RareAttribute), typeof(Math), typeof(Inventory),
            };
            foreach (var type in types)
                Console.WriteLine($"{type.Name} | {type} | {type.Namespace} | {type.IsGenericType} {type.IsArray} {type.IsInterface} {type.IsValueType} {type.IsClass} | {string.Join(" ", type.GetGenericArguments().Select(each => each.Name))}");
            Console.WriteLine(types.Distinct().Count() == types.Length);

            Console.WriteLine($"{typeof(List<int>) == new List<int>().GetType()} {typeof(List<int>) == typeof(List<long>)} {typeof(IDisposable) == typeof(IDisposable)}");
            Console.WriteLine($"{typeof(List<>).Name} {typeof(List<>).FullName} {typeof(List<>).IsGenericTypeDefinition} {typeof(List<int>).IsGenericTypeDefinition} {typeof(Func<,>).Name}");
            Console.WriteLine($"{typeof(List<>).MakeGenericType(typeof(Slot)) == typeof(List<Slot>)} {typeof(Nullable<>).MakeGenericType(typeof(int)) == typeof(int?)} {typeof(int?).GetGenericTypeDefinition() == typeof(Nullable<>)}");
            Console.WriteLine($"{typeof(int).MakeArrayType() == typeof(int[])} {typeof(Potion[,]).GetElementType()} {typeof(Potion[,]).GetArrayRank()} {typeof(int).GetElementType() == null}");
            Console.WriteLine($"{Nullable.GetUnderlyingType(typeof(Slot?))} {Nullable.GetUnderlyingType(typeof(Slot)) == null} {Enum.GetUnderlyingType(typeof(Slot))}");
            Console.WriteLine($"{typeof(Potion).BaseType} {typeof(Inventory).BaseType} {typeof(Slot).BaseType} {typeof(int[]).BaseType} {typeof(List<int>).BaseType} {typeof(RareAttribute).BaseType}");
            Console.WriteLine($"{Extends(typeof(Potion), typeof(Item<>))} {Extends(typeof(Inventory), typeof(Item<>))} {typeof(Potion).IsSubclassOf(typeof(Item<Potion>))} {typeof(Item<Potion>).IsAbstract} {typeof(Potion).IsAbstract}");
            Console.WriteLine(string.Join(" ", typeof(Potion).GetInterfaces().Concat(typeof(IStack<int>).GetInterfaces()).Select(each => each.ToString()).OrderBy(name => name)));
            Console.WriteLine($"{typeof(IUsable).IsAssignableFrom(typeof(IStack<int>))} {typeof(IEnumerable<IUsable>).IsAssignableFrom(typeof(Inventory))} {typeof(IList<int>).IsAssignableFrom(typeof(Inventory))}");
            Console.WriteLine($"{typeof(IList).IsAssignableFrom(typeof(int[]))} {typeof(IEnumerable).IsAssignableFrom(typeof(string))} {typeof(IComparable).IsAssignableFrom(typeof(Slot))} {typeof(Delegate).IsAssignableFrom(typeof(Used))} {typeof(Item<>).IsAssignableFrom(typeof(Potion))} {typeof(int?).IsAssignableFrom(typeof(int))}");
            Console.WriteLine($"{typeof(List<int>).IsInstanceOfType(new List<float>())} {typeof(IList<float>).IsInstanceOfType(new List<float>())} {typeof(Inventory).GetInterface("IList`1")}");
            Console.WriteLine(string.Join(" ", Probe<int>.Types.Skip(1)) + " " + Probe<int>.Types[0].IsGenericTypeDefinition);
            Console.WriteLine($"{typeof(ArgumentNullException).BaseType} {typeof(Exception).IsAssignableFrom(typeof(FormatException))} {typeof(Exception).BaseType} {typeof(List<decimal>)}");
            Console.WriteLine($"{DayOfWeek.Monday.GetType().Name} {(object)1m is IFormattable} {(object)TimeSpan.Zero is IComparable<TimeSpan>} {(object)TimeSpan.Zero is IConvertible} {new[] { Tuple.Create(1.1f, 'c', Slot.Hand) }[0]}");
            Console.WriteLine(string.Join(" ", new[] { typeof(float), typeof(Slot), typeof(decimal), typeof(string), typeof(int[]), null }.Select(Type.GetTypeCode)));
            Console.WriteLine(string.Join(" ", new object[] { typeof(Potion), typeof(int), typeof(IUsable), typeof(List<int>), (Action)Main, 1 }.Select(each => each is Type)));
            try { typeof(int).GetGenericTypeDefinition(); } catch (InvalidOperationException) { Console.WriteLine("not generic"); }
        }
    }
}
