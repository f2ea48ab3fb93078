using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

struct Damage { public int Amount; }
class Healed { }
class Changed<T> { public T Value; }
delegate void Listener<T>(T message);
delegate void Tick();

static class Bus
{
    static readonly Dictionary<Type, Delegate> handlers = new Dictionary<Type, Delegate>();

    public static void Subscribe<T>(Action<T> handler) =>
        handlers[typeof(T)] = handlers.TryGetValue(typeof(T), out var old) ? Delegate.Combine(old, handler) : handler;

    public static void Unsubscribe<T>(Action<T> handler) => handlers[typeof(T)] = Delegate.Remove(handlers[typeof(T)], handler);

    public static void Publish<T>(T message)
    {
        if (handlers.TryGetValue(typeof(T), out var all)) (all as Action<T>)?.Invoke(message);
        else Console.WriteLine($"nobody listens to {typeof(T).Name}");
    }

    public static int Count => handlers.Count;
}

class Messenger
{
    readonly Dictionary<string, Delegate> table = new Dictionary<string, Delegate>();

    public void Add(string name, Delegate listener)
    {
        if (table.TryGetValue(name, out var old) && old.GetType() != listener.GetType())
            Console.WriteLine($"{name} has {old.GetType()}, not {listener.GetType()}");
        else table[name] = Delegate.Combine(old, listener);
    }

    public string KindOf(string name) => table[name] switch
    {
        Action<int> _ => "int",
        Action<float> _ => "float",
        Action<int, string> _ => "int and string",
        Func<int> _ => "source",
        Listener<int> _ => "listener",
        Tick _ => "tick",
        Action _ => "plain",
        _ => "other",
    };

    public void Send<T>(string name, T value)
    {
        try { ((Action<T>)table[name])(value); }
        catch (InvalidCastException e) { Console.WriteLine(e.Message); }
    }

    public bool AllTake<T>(string name) => table[name].GetInvocationList().All(each => each is Action<T>);
}

static class Program
{
    static void OnDamage(Damage damage) => Console.WriteLine($"damage {damage.Amount}");
    static void OnAnything(object message) => Console.WriteLine($"saw {message.GetType().Name}");
    static void Nothing() { }

    static void Main()
    {
        Bus.Subscribe<Damage>(OnDamage);
        Bus.Subscribe<Damage>(damage => Console.WriteLine("again"));
        Bus.Subscribe<Changed<int>>(change => Console.WriteLine($"int {change.Value}"));
        Bus.Subscribe<Changed<float>>(change => Console.WriteLine($"float {change.Value}"));
        Bus.Subscribe<Changed<float>>(OnAnything);
        Bus.Subscribe<Healed>(OnAnything);
        Bus.Subscribe<int[]>(all => Console.WriteLine(all.Length));
        Bus.Publish(new Damage { Amount = 3 });
        Bus.Unsubscribe<Damage>(OnDamage);
        Bus.Publish(new Damage());
        Bus.Publish(new Changed<int> { Value = 1 });
        Bus.Publish(new Changed<float> { Value = 0.1f });
        Bus.Publish(new Changed<string>());
        Bus.Publish(new Healed());
        Bus.Publish(new[] { 1, 2 });
        Bus.Publish(new[] { 1f });
        Console.WriteLine(Bus.Count);

        var messenger = new Messenger();
        messenger.Add("score", new Action<int>(score => Console.WriteLine($"score {score}")));
        messenger.Add("score", (Action<int>)(score => Console.WriteLine($"twice {score * 2}")));
        messenger.Add("score", (Action<float>)(score => { }));
        messenger.Add("speed", (Action<float>)(speed => { }));
        messenger.Add("chat", (Action<int, string>)((id, text) => { }));
        messenger.Add("roll", (Func<int>)(() => 4));
        messenger.Add("own", (Listener<int>)(value => { }));
        messenger.Add("tick", (Tick)(() => { }));
        messenger.Add("start", (Action)Nothing);
        messenger.Add("word", (Action<string>)Console.WriteLine);
        Console.WriteLine(string.Join(", ", new[] { "score", "speed", "chat", "roll", "own", "tick", "start", "word" }.Select(messenger.KindOf)));
        messenger.Send("score", 2);
        messenger.Send("score", 2f);
        Console.WriteLine($"{messenger.AllTake<int>("score")} {messenger.AllTake<float>("score")}");
    }
}
