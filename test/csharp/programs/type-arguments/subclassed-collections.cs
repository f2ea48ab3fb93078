using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

enum Weapon { None, Sword, Bow }
enum Wide : long { Far = 7 }

class Ledger : Dictionary<string, int>
{
    public string Owner = "nobody";
    public Ledger() { }
    public Ledger(IEqualityComparer<string> comparer) : base(comparer) { }
    public Ledger(Ledger other, string owner) : base(other) { Owner = owner; }
}

class Path : LinkedList<int>
{
    public Path() { }
    public Path(params int[] steps) : base(steps) { }
}

class Deck<T> : List<T>
{
    public Deck(int capacity) : base(capacity) { }
    public Deck(IEnumerable<T> cards) : base(cards) { }
}

class Scores : SortedDictionary<int, string>
{
    public Scores() { }
    public Scores(IComparer<int> order) : base(order) { }
}

class Walker
{
    List<int>.Enumerator cursor = new List<int>.Enumerator();
    Queue<int>.Enumerator line = default;

    public int Sum(List<int> list, Queue<int> queue)
    {
        var sum = 0;
        for (cursor = list.GetEnumerator(); cursor.MoveNext();) sum += cursor.Current;
        using (line = queue.GetEnumerator()) while (line.MoveNext()) sum += line.Current;
        return sum;
    }
}

static class Program
{
    static void Main()
    {
        var ledger = new Ledger(StringComparer.OrdinalIgnoreCase) { ["gold"] = 1 };
        var copy = new Ledger(ledger, "me");
        Console.WriteLine($"{ledger.ContainsKey("GOLD")} {copy.ContainsKey("GOLD")} {copy["gold"]} {copy.Owner} {new Ledger().Count}");
        var path = new Path(1, 2);
        path.Remove(path.First);
        Console.WriteLine($"{string.Join(" ", path)} {new Deck<char>("ab").Count} {new Deck<int>(9).Capacity}");
        var scores = new Scores(Comparer<int>.Create((a, b) => b - a)) { [1] = "low", [2] = "high" };
        Console.WriteLine(scores.First().Value);
        Console.WriteLine(new Walker().Sum(new List<int> { 1, 2 }, new Queue<int>(new[] { 4 })));
        IEnumerator<int> patrol = new List<int> { 7, 8 }.GetEnumerator();
        for (var step = 0; step < 3; step++)
        {
            if (!patrol.MoveNext()) { patrol.Reset(); patrol.MoveNext(); }
            Console.WriteLine(patrol.Current);
        }
        long stored = 2;
        Console.WriteLine($"{(Weapon)Enum.ToObject(typeof(Weapon), stored) == Weapon.Bow} {Enum.ToObject(typeof(Wide), 7)} {Enum.GetName(typeof(Weapon), stored)}");
    }
}
