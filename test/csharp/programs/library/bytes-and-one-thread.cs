using System;
using System.Collections.Concurrent;
using System.Threading;
using System.Threading.Tasks;

class Program {
  static int total;

  static void Main() {
    Parallel.For(0, 10, i => Interlocked.Add(ref total, i));
    Parallel.ForEach(new[] { 1, 2 }, _ => Interlocked.Increment(ref total));
    Console.WriteLine($"{Interlocked.Decrement(ref total)} {Interlocked.CompareExchange(ref total, 1, 0)} {Interlocked.Exchange(ref total, 2)} {total}");
    var known = new ConcurrentDictionary<string, int>();
    var queue = new ConcurrentQueue<int>(new[] { known.GetOrAdd("ab", key => key.Length), known.GetOrAdd("ab", key => 9) });
    Console.WriteLine($"{queue.TryDequeue(out var first)} {first} {known.TryRemove("ab", out var removed)} {removed} {known.Count}");
    GC.Collect();
    var bytes = BitConverter.GetBytes(-1.5);
    Console.WriteLine($"{BitConverter.ToString(bytes)} {BitConverter.ToUInt64(bytes, 0)} {BitConverter.ToInt16(bytes, 6)} {BitConverter.ToInt32(BitConverter.GetBytes(1f), 0)}");
  }
}
