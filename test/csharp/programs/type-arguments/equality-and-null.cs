using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

class Cell : IEquatable<Cell>
{
    public int X;
    public bool Equals(Cell other) => other != null && X == other.X;
    public override bool Equals(object other) => base.Equals(other);
    public override int GetHashCode() => X;
}

interface IThing { }
class Card : IThing, IEquatable<Card>
{
    public int Rank;
    public bool Equals(Card other) => other != null && Rank == other.Rank;
    public override int GetHashCode() => Rank;
}

struct Id<T> { public int Value; }

class Nameless { public override string ToString() => null; }

static class Program
{
    static string Try(Func<object> action)
    {
        try { return $"{action()}"; }
        catch (NullReferenceException) { return "throws"; }
    }

    static string Show<T>(T value) => value.ToString();
    static bool Same<T>(T a, T b) => a.Equals(b);
    static bool SameIfEquatable<T>(T a, T b) => a is IEquatable<T> typed && typed.Equals(b);

    static void Main()
    {
        Cell a = new Cell(), b = new Cell();
        Console.WriteLine($"{new List<Cell> { a }.Contains(b)} {new HashSet<Cell> { a, b }.Count} {Equals(a, b)} {new List<object> { a }.Contains(b)}");

        Card ace = new Card(), twin = new Card();
        var things = new List<IThing> { ace, twin };
        Console.WriteLine($"{new List<Card> { ace }.Contains(twin)} {things.IndexOf(twin)} {new HashSet<object> { ace, twin }.Count} {things.Distinct().Count()} {new Dictionary<IThing, int> { [ace] = 1, [twin] = 2 }.Count}");
        Console.WriteLine($"{new object[] { ace }.Contains(twin)} {Array.IndexOf(new IThing[] { ace, twin }, twin)} {new ArrayList { ace }.Contains(twin)}");
        things.Remove(twin);
        Console.WriteLine(ReferenceEquals(things[0], ace));

        Console.WriteLine(new HashSet<object> { new Id<Card>(), new Id<Cell>(), new Id<Card>() }.Count);

        Console.WriteLine($"{SameIfEquatable(1.5f, 1.5f)} {SameIfEquatable('a', 'b')} {SameIfEquatable(ace, twin)} {SameIfEquatable<IThing>(ace, twin)}");

        object nothing = null;
        string noText = null;
        Card noCard = null;
        Console.WriteLine($"{Try(() => nothing.ToString())} {Try(() => nothing.Equals(1))} {Try(() => nothing.GetHashCode())} {Try(() => noCard.ToString())} {Try(() => nothing?.ToString())}");
        Console.WriteLine($"{Try(() => noText.Equals("a"))} {Try(() => noText.ToString())} {Try(() => noText.CompareTo("a"))} {Try(() => "a".Equals(noText))} {Try(() => Equals(nothing, null))}");
        Console.WriteLine($"{Try(() => Show<string>(null))} '{Try(() => Show<int?>(null))}' {Try(() => Same<Card>(null, ace))} {Try(() => Same<int?>(null, null))}");
        object nameless = new Nameless();
        Console.WriteLine($"{nameless.ToString() == null} '{nameless.ToString()}' '{nameless}'");
    }
}
