using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

struct Counter
{
    public int count;
    public async Task Bump() { count++; await Task.CompletedTask; }
    public IEnumerable<int> Twice() { yield return count; count++; yield return count; }
}

class Loader
{
    protected virtual async Task<int> Size() => await Task.FromResult(1);
}

class BigLoader : Loader
{
    protected override async Task<int> Size() => await base.Size() + 1;
    public Task<int> Ask() => Size();
}

static class Program
{
    static void Log(object text) => Console.WriteLine(text);
    static async Task<int> Cached() { await Task.Delay(0); return 7; }
    static async Task Fail(string text) { await Task.CompletedTask; throw new InvalidOperationException(text); }
    static async void Listen(Task<int> task) { Log("got " + await task); }
    static async ValueTask<int> Quick() => await new ValueTask<int>(3) + await default(ValueTask<int>);

    static async Task Main()
    {
        var cached = Cached();
        Log($"{cached.IsCompleted} {cached.Result} {cached.Status} {new BigLoader().Ask().GetAwaiter().GetResult()} {Quick().Result}");

        var source = new TaskCompletionSource<int>();
        Listen(source.Task);
        Log("before");
        source.SetResult(1);
        Log("after");

        var dropped = Fail("nobody looks");
        Log(dropped.IsFaulted);
        var both = Task.WhenAll(Fail("a"), Fail("b"), cached);
        Log(both.Exception.InnerExceptions.Count);
        try { await both; } catch (InvalidOperationException e) { Log(e.Message); }

        var answer = new TaskCompletionSource<int>();
        var race = Task.WhenAny(answer.Task, Task.Delay(5000));
        answer.SetResult(7);
        Log(race.IsCompleted && await race == answer.Task);
        Log(await await Task.WhenAny(new TaskCompletionSource<int>().Task, cached));

        var cancel = new CancellationTokenSource();
        var delay = Task.Delay(5000, cancel.Token);
        cancel.Cancel();
        Log(delay.IsCanceled);
        try { await delay; } catch (TaskCanceledException e) { Log(e.Message); }
        try { await Task.FromCanceled(cancel.Token); } catch (OperationCanceledException) { Log("cancelled"); }
        try { await (Task)null; } catch (NullReferenceException) { Log("null"); }

        Log(Task.Run(() => 6 * 7).Result * await await Task.Factory.StartNew(() => Task.FromResult(1)));
        int sum = 0;
        Func<int, Task> add = async n => sum += await Task.FromResult(n);
        for (int i = 0; i < 100000; i++) await add(1);
        Log(sum);

        var counter = new Counter();
        await counter.Bump();
        var steps = counter.Twice();
        counter.count = 10;
        Log(string.Join(",", steps) + " " + counter.count);
    }
}
