using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

enum Phase { Idle, Run, Dead }

abstract class State<TOwner> { public virtual void Enter(TOwner owner) => Console.WriteLine($"enter {GetType().Name} of {typeof(TOwner).Name}"); }
class Idle<TOwner> : State<TOwner> { }
class Wait<TOwner, TReason> : State<TOwner> { }
class Chase : State<Enemy> { }
class Enemy { }

class Machine<TOwner>
{
    readonly Dictionary<Type, State<TOwner>> states = new Dictionary<Type, State<TOwner>>();
    State<TOwner> current;

    public void Add(State<TOwner> state) => states[state.GetType()] = state;
    public bool IsIn<TState>() where TState : State<TOwner> => current is TState;
    public int Count => states.Count;

    public void Change<TState>() where TState : State<TOwner>, new()
    {
        if (!states.ContainsKey(typeof(TState))) Add(new TState());
        current = states[typeof(TState)];
        current.Enter(default);
    }
}

class Flags<T> where T : struct, IConvertible, IComparable
{
    T current;

    public string Move(T next)
    {
        var text = $"{current} to {next}: {current.Equals(next)} {Math.Sign(current.CompareTo(next))} {Equals(current, next)} {next.GetType().Name} {next.ToString()}";
        current = next;
        return text;
    }
}

static class Program
{
    static T Larger<T>(T a, T b) where T : IComparable<T> => a.CompareTo(b) > 0 ? a : b;
    static T Least<T>(params T[] all) => all.OrderBy(each => each).First();
    static int Order<T>(T a, T b) => Math.Sign(Comparer<T>.Default.Compare(a, b));
    static string Sorted<T>(IEnumerable<T> all) => string.Concat(new SortedSet<T>(all));
    static bool IsDefault<T>(T value) => EqualityComparer<T>.Default.Equals(value, default);

    static void Main()
    {
        var machine = new Machine<Enemy>();
        machine.Add(new Wait<Enemy, int>());
        machine.Change<Idle<Enemy>>();
        machine.Change<Wait<Enemy, int>>();
        machine.Change<Wait<Enemy, string>>();
        Console.WriteLine($"{machine.IsIn<Wait<Enemy, int>>()} {machine.IsIn<Wait<Enemy, string>>()}");
        machine.Change<Chase>();
        Console.WriteLine($"{machine.Count} {machine.IsIn<State<Enemy>>()}");

        var phases = new Flags<Phase>();
        Console.WriteLine($"{phases.Move(Phase.Dead)}\n{phases.Move(Phase.Dead)}");
        var weights = new Flags<float>();
        Console.WriteLine($"{weights.Move(0.1f)}\n{weights.Move(0.1f)}");
        var letters = new Flags<char>();
        letters.Move('a');
        Console.WriteLine(letters.Move('B'));

        Console.WriteLine($"{Larger('a', 'B')} {Larger(0.1f, 0.2f)} {Least('a', 'B')} {Order('a', 'B')} {Order<char?>('a', 'B')} {Order(('a', 1), ('B', 1))} {Sorted("aB_")}");
        var moves = new List<(char, int)> { ('a', 1), ('B', 2), ('B', 1) };
        moves.Sort();
        var chars = new List<char> { 'a', 'B' };
        chars.Sort(Comparer<char>.Default);
        Console.WriteLine($"{string.Concat(moves)} {string.Concat(chars)} {Math.Sign(((IComparable)'a').CompareTo('B'))} {Equals('\u0001', '\u0002')}");
        Console.WriteLine($"{IsDefault('\0')} {IsDefault(Phase.Idle)} {IsDefault(0.5f)} {((IComparable)2f).CompareTo(3f)}");
    }
}
