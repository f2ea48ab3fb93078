using System;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;

class Pause {
  public TaskAwaiter GetAwaiter() => Task.Delay(1).GetAwaiter();
}

static class Program {
  static TaskAwaiter<int> GetAwaiter(this string word) => Measure(word).GetAwaiter();

  static async Task<int> Measure(string word) {
    await new Pause();
    return word.Length;
  }

  static async Task Main() {
    Console.WriteLine(await "three" + 1);
  }
}
