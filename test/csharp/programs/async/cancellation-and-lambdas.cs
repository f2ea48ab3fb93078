using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

class Loader { public int Size { get; set; } public List<int> Parts { get; } = new List<int>(); }

class Program {
  static async Task<int> Load(int size, CancellationToken token = default) {
    await Task.Yield();
    token.ThrowIfCancellationRequested();
    return size * 2;
  }

  static async Task Main() {
    var sizes = await Task.WhenAll(Enumerable.Range(1, 3).Select(async n => await Load(n) + 1));
    var loader = new Loader { Size = await Load(4), Parts = { await Load(5), 1 } };
    Func<Task> show = async () => Console.WriteLine(sizes.Sum() + " " + loader.Size + " " + loader.Parts[0] / await Load(2));
    await show();
    using var source = new CancellationTokenSource();
    source.Cancel();
    try { await Load(1, source.Token); } catch (OperationCanceledException) { Console.WriteLine("cancelled"); }
    async Task<string> Name(int n) => await Load(n) switch { > 4 => "big", _ => "small" };
    Console.WriteLine(await Name(1) + await Name(3));
  }
}
