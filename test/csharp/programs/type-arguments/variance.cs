using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

interface IEvent { }
interface IHit : IEvent { }
class Hit : IHit { }
class Critical : Hit { }
struct Step : IEvent { }
interface IHandler<in T> { string Handle(T message); }
interface ISource<out T> { T Next(); }
interface IStore<T> { }
delegate T Maker<out T>();

class Logger : IHandler<IEvent> { public string Handle(IEvent message) => "logged"; }
class Armor : IHandler<Hit>, IHandler<Step>
{
    public string Handle(Hit message) => "dented";
    public string Handle(Step message) => "clanked";
}
class Mirror : IHandler<Step>, IHandler<IHit>, IHandler<List<int>>, IHandler<List<string>>
{
    string IHandler<Step>.Handle(Step message) => "step";
    string IHandler<IHit>.Handle(IHit message) => "reflected";
    string IHandler<List<int>>.Handle(List<int> message) => "ints";
    string IHandler<List<string>>.Handle(List<string> message) => "strings";
}
class Spawner<T> : ISource<T>, IStore<T> where T : new() { public T Next() => new T(); }

class Clock : IObservable<Hit>
{
    public IDisposable Subscribe(IObserver<Hit> observer) { observer.OnNext(new Critical()); observer.OnCompleted(); return null; }
}
class Watcher : IObserver<IEvent>
{
    public void OnNext(IEvent value) => Console.WriteLine(value);
    public void OnError(Exception error) { }
    public void OnCompleted() => Console.WriteLine("done");
}

static class Program
{
    static readonly object[] systems = { new Logger(), new Armor(), new Mirror() };

    static string Dispatch<T>(T message) => string.Join(" ", systems.OfType<IHandler<T>>().Select(each => each.Handle(message)));
    static IEnumerable<float> Weights() { yield return 0.5f; }

    static void Main()
    {
        Console.WriteLine(Dispatch(new Critical()));
        Console.WriteLine(Dispatch<IHit>(new Hit()));
        Console.WriteLine(Dispatch(new Step()));
        Console.WriteLine($"{Dispatch(new List<int>())} {Dispatch(new List<string>())}");

        object source = new Spawner<Critical>(), steps = new Spawner<Step>();
        Console.WriteLine($"{source is ISource<IEvent>} {source is ISource<object>} {source is ISource<Logger>} {source is IStore<Hit>} {source is IStore<Critical>}");
        Console.WriteLine($"{steps is ISource<IEvent>} {steps is ISource<Step>}");

        ((object)new Clock() as IObservable<IEvent>).Subscribe(new Watcher());

        Hit[] hits = new Critical[1];
        object array = hits;
        Console.WriteLine($"{hits.GetType()} {hits is Critical[]} {array is IEvent[]} {array is IList<Hit>} {array is Logger[]} {new Hit[0] is Critical[]}");

        IEnumerable<Hit> some = new List<Critical>();
        Console.WriteLine($"{some is List<Hit>} {some is List<Critical>} {some is ICollection<Hit>} {some is IReadOnlyList<IEvent>}");

        Action<Hit> onHit = hit => { };
        Action<Critical> onCritical = onHit;
        object handler = onCritical, maker = (Maker<Critical>)(() => null);
        Console.WriteLine($"{handler.GetType()} {handler is Action<Hit>} {handler is Action<Critical>} {handler is Action<IEvent>} {maker is Maker<IEvent>} {maker is Func<Critical>}");

        object lazy = Weights(), query = new[] { 1 }.Select(id => $"#{id}"), text = "text";
        Console.WriteLine($"{lazy is IEnumerable<float>} {lazy is IEnumerable<int>} {query is IEnumerable<object>} {query is IEnumerable<int>} {text is IEnumerable<char>} {text is IEnumerable<string>}");
    }
}
