using System;
using System.Threading.Tasks;

class Program {
  static async Task<int> Load(string name, int size) {
    Console.WriteLine("begin " + name);
    await Task.Yield();
    Console.WriteLine("end " + name);
    return size;
  }

  static async Task Main() {
    int total = await Load("a", 7) / 2 + await Load("b", 1);
    Console.WriteLine(total);
    Func<int, Task<int>> twice = async n => 2 * await Task.FromResult(n);
    Console.WriteLine(await twice(4));
    await Task.Delay(1);
    await Task.CompletedTask;
    int[] all = await Task.WhenAll(twice(1), twice(2));
    Console.WriteLine(string.Join(" ", all));
  }
}
