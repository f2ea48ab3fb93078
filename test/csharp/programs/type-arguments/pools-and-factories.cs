using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

enum Team { Red, Blue }

static class TypeId<T> { public static readonly int Value = Ids.Next++; }
static class Ids { public static int Next; }

struct Slot<T>
{
    public T Item;
    public override string ToString() => $"<{Item}>";
}

class Buffer<T>
{
    public T[] Items = new T[2];
    public T Seed;
    public Buffer() { }
    public Buffer(T seed) { Seed = seed; }
    public override string ToString() => $"{typeof(T).Name}: {Items[0]} {Seed}";
}

static class Pool<T> where T : new()
{
    static readonly Stack<T> free = new Stack<T>();
    public static T Rent() => free.Count > 0 ? free.Pop() : new T();
    public static void Return(T item) => free.Push(item);
    public static int Count => free.Count;
}

interface INamed<T> { string Name => $"named {typeof(T).Name}"; }
class Tag<T> : INamed<List<T>> { }

class Failed<T> : Exception { }

static class Program
{
    static T Zero<T>() => default;
    static T Make<T>() => Activator.CreateInstance<T>();
    static T OrZero<T>(T? value) where T : struct => value.GetValueOrDefault();
    static int Depth<T>(int left) => left == 0 ? typeof(T).ToString().Length : Depth<List<T>>(left - 1);

    static void Main()
    {
        Console.WriteLine($"{TypeId<List<int>>.Value} {TypeId<List<string>>.Value} {TypeId<int[]>.Value} {TypeId<float[]>.Value} {TypeId<Action<int>>.Value} {TypeId<Action<long>>.Value} {TypeId<List<int>>.Value}");
        Pool<List<int>>.Return(new List<int> { 1 });
        Console.WriteLine($"{Pool<List<string>>.Count} {Pool<List<string>>.Rent().Count} {Pool<List<int>>.Rent().Count} {Pool<object>.Rent() != null}");
        Console.WriteLine($"{Pool<Buffer<Team>>.Rent()} {Pool<Buffer<Slot<bool>>>.Rent()} {Make<Buffer<float>>()}");
        Console.WriteLine($"{Zero<Slot<Team>>()} {Zero<Slot<Slot<int>>>()} {Zero<(Slot<bool>, int)>()} {OrZero<Team>(null)} {OrZero<Slot<int>>(null)}");
        Console.WriteLine(Activator.CreateInstance(typeof(Buffer<Team>), Team.Blue));
        Console.WriteLine(Activator.CreateInstance(new Buffer<bool>(true).GetType()));

        var list = (IList)Activator.CreateInstance(typeof(List<>).MakeGenericType(typeof(Team)));
        list.Add(Team.Blue);
        Console.WriteLine($"{((List<Team>)list)[0] == Team.Blue} {list[0]} {list.GetType()}");
        var array = Array.CreateInstance(typeof(float), 2);
        array.SetValue(1.5f, 1);
        Console.WriteLine($"{((float[])array)[1] + 1} {array.GetValue(1) is float} {array.GetType().Name} {array.Clone() is int[]}");

        Console.WriteLine($"{((INamed<List<int>>)new Tag<int>()).Name} {Depth<int>(3)}");
        try { throw new Failed<int>(); }
        catch (Failed<float>) { Console.WriteLine("float"); }
        catch (Failed<int>) { Console.WriteLine("int"); }
    }
}
