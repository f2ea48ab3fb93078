using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace Menus { interface IListener { string Notify(); } }
namespace Combat { interface IListener { string Notify(); } }

class Player : Menus.IListener, Combat.IListener
{
    string Menus.IListener.Notify() => "menu";
    string Combat.IListener.Notify() => "combat";
}

class Bag : IEnumerable<int>, IEnumerable<string>
{
    public IEnumerator<int> GetEnumerator() { yield return 30; }
    IEnumerator<string> IEnumerable<string>.GetEnumerator() { yield return "ruby"; }
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

class Party : IEnumerable<string>
{
    public IEnumerator<string> GetEnumerator() { yield return "leader"; }
    IEnumerator<string> IEnumerable<string>.GetEnumerator() { yield return "follower"; }
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<string>)this).GetEnumerator();
}

class Rank : IComparable<Rank>, IComparable<int>, IComparable<string>
{
    public int CompareTo(Rank other) => 1;
    public int CompareTo(int other) => 2;
    public int CompareTo(string other) => 3;
}

interface IShown { bool Equals(object other); string ToString(); }
class Rock : IShown { }

static class Program
{
    static T First<T>(IEnumerable<T> all) { foreach (var each in all) return each; return default; }

    static void Main()
    {
        var player = new Player();
        Console.WriteLine($"{((Menus.IListener)player).Notify()} {((Combat.IListener)player).Notify()}");

        var bag = new Bag();
        IEnumerable<string> names = bag;
        foreach (var name in names) Console.WriteLine(name);
        foreach (var coins in bag) Console.WriteLine(coins);
        Console.WriteLine($"{names.First()} {new List<string>(bag)[0]} {First<int>(bag)} {First<string>(bag)} {ReferenceEquals(names, bag)}");

        foreach (var member in new Party()) Console.WriteLine($"{member} {new Party().First()}");

        var rank = new Rank();
        Console.WriteLine($"{((IComparable<Rank>)rank).CompareTo(rank)} {((IComparable<int>)rank).CompareTo(0)} {((IComparable<string>)rank).CompareTo("")} {rank.CompareTo("")}");

        IShown rock = new Rock();
        Console.WriteLine($"{rock.Equals(rock)} {rock.ToString()}");
    }
}
