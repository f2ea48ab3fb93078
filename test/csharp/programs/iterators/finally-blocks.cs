using System;
using System.Collections.Generic;
using System.Linq;

class Program {
  static IEnumerable<int> Guarded(string name) {
    try {
      yield return 1;
      yield return 2;
    } finally {
      Console.WriteLine("closed " + name);
    }
  }

  static void Main() {
    foreach (int n in Guarded("full")) Console.WriteLine(n);
    foreach (int n in Guarded("broken")) break;
    Console.WriteLine(Guarded("first").First());
    try {
      foreach (int n in Guarded("thrown")) throw new Exception();
    } catch (Exception) {
      Console.WriteLine("caught");
    }
    var abandoned = Guarded("abandoned").GetEnumerator();
    abandoned.MoveNext();
    Console.WriteLine("before");
    abandoned.Dispose();
  }
}
