using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

enum Mood { Calm, Angry }

class Blackboard
{
    readonly Dictionary<string, object> facts = new Dictionary<string, object>();

    public void Set<T>(string key, T value) => facts[key] = value;
    public bool Holds<T>(string key, T wanted) => wanted.Equals(facts[key]);
    public T GetOr<T>(string key, T fallback) => facts[key] is T value ? value : fallback;
    public string KeysOf<T>() => string.Join(" ", facts.Where(fact => fact.Value is T).Select(fact => fact.Key));
    public void Dump() { foreach (var fact in facts) Console.WriteLine($"{fact.Key}: {fact.Value.GetType().Name} = {fact.Value}"); }
}

abstract class Variable { public string Describe() => GetType().ToString(); }
class Variable<T> : Variable { public T Value; }
class Counter : Variable<int> { }

static class Program
{
    static string KindOf<T>(T value)
    {
        switch (value)
        {
            case Mood.Angry: return "anger";
            case 2f: return "two as a float";
            case 2: return "two";
            case int _: return "int";
            case float number when number > 10: return "big float";
            case float _: return "float";
            case char letter: return $"char {letter}";
            case string _: return "string";
            case Enum member: return $"enum {member}";
            case int[] _: return "ints";
            case null: return "null";
            default: return "other";
        }
    }

    static string AsText<T>(T value) => value as string ?? "no text";
    static bool IsSmall<T>(T value) => value is < 1f;

    static void Main()
    {
        var board = new Blackboard();
        board.Set("range", 2.5f);
        board.Set("ammo", 4);
        board.Set("grade", 'A');
        board.Set("mood", Mood.Angry);
        board.Set("path", new List<int> { 1 });
        board.Set("names", new List<string> { "a" });
        board.Set("weights", new[] { 0.5f });
        board.Set("words", "a b".Split(' '));
        board.Set("grid", new int[2, 2]);
        board.Set("rows", new int[2][]);
        board.Set("seen", new[] { 1, 2 }.ToDictionary(id => id, id => Mood.Calm));
        board.Set("target", (3, "orc"));
        board.Set("other", ("orc", 3));
        board.Set<IEnumerable<int>>("ids", new HashSet<int> { 3 });
        board.Dump();
        Console.WriteLine($"{board.Holds("range", 2.5f)} {board.Holds("range", 2.5)} {board.Holds("grade", 'A')} {board.Holds("grade", "A")} {board.Holds("mood", Mood.Angry)} {board.Holds("mood", 1)}");
        Console.WriteLine($"{board.GetOr("range", 0f)} {board.GetOr("range", 0)} {board.GetOr("ammo", 0f)} {board.GetOr("path", new List<float>()).Count} {board.GetOr("path", new List<int>()).Count}");
        Console.WriteLine(board.KeysOf<IEnumerable<int>>());
        Console.WriteLine(board.KeysOf<IEnumerable<object>>());
        Console.WriteLine(board.KeysOf<IList<string>>());
        Console.WriteLine(board.KeysOf<object[]>());
        Console.WriteLine(board.KeysOf<int[,]>());
        Console.WriteLine(board.KeysOf<Array>());
        Console.WriteLine(board.KeysOf<IList>());
        Console.WriteLine(board.KeysOf<ICollection>());
        Console.WriteLine(board.KeysOf<IReadOnlyDictionary<int, Mood>>());
        Console.WriteLine(board.KeysOf<(int, string)>());
        Console.WriteLine(board.KeysOf<IComparable<float>>());
        Console.WriteLine(board.KeysOf<IConvertible>());
        Console.WriteLine(board.KeysOf<ValueType>());

        Console.WriteLine(string.Join(", ", KindOf(Mood.Angry), KindOf(Mood.Calm), KindOf(2f), KindOf(2), KindOf(1), KindOf(11f), KindOf(3f)));
        Console.WriteLine(string.Join(", ", KindOf('c'), KindOf("c"), KindOf(new[] { 1 }), KindOf(new[] { 1f }), KindOf<int?>(null), KindOf<float?>(3), KindOf(2.0)));
        Console.WriteLine($"{AsText('c')} {AsText("c")} {IsSmall(0f)} {IsSmall(0)}");

        foreach (var variable in new Variable[] { new Variable<float> { Value = 1.5f }, new Variable<List<Mood>>(), new Counter() })
            Console.WriteLine($"{variable.Describe()} {variable is Variable<int>} {(variable as Variable<float>)?.Value} {variable is Variable<List<int>>}");
    }
}
