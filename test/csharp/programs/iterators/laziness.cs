using System;
using System.Collections.Generic;
using System.Linq;

class Program {
  static IEnumerable<int> Count(int from) {
    Console.WriteLine("start");
    while (true) {
      if (from > 3) yield break;
      Console.WriteLine("make " + from);
      yield return from++;
    }
  }

  static void Main() {
    var numbers = Count(2);
    Console.WriteLine("made");
    foreach (int n in numbers) Console.WriteLine("got " + n);
    // Each loop starts again, with the original argument.
    foreach (int n in numbers) {
      Console.WriteLine("again " + n);
      break;
    }
    Console.WriteLine(numbers.Count());
  }
}
