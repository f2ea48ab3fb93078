using System;
using System.Threading.Tasks;

class Program {
  static async Task Fail() {
    await Task.Yield();
    throw new InvalidOperationException("broken");
  }

  static async Task<string> Wait(Task<string> door) {
    Console.WriteLine("waiting");
    try { return await door + "!"; } finally { Console.WriteLine("done waiting"); }
  }

  static async Task Main() {
    try { await Fail(); } catch (InvalidOperationException e) { Console.WriteLine(e.Message); }
    var door = new TaskCompletionSource<string>();
    var waiting = Wait(door.Task);
    Console.WriteLine("opening");
    door.SetResult("open");
    Console.WriteLine(await waiting);
  }
}
