using System;
using System.Collections.Generic;
using System.Linq;

class Program {
  static Func<int> Counter() {
    int count = 0;
    return () => ++count;
  }

  static void Main() {
    var actions = new List<Func<int>>();
    // A for loop has one variable; a foreach has one for each turn.
    for (int i = 0; i < 3; i++) actions.Add(() => i);
    for (int i = 0; i < 3; i++) { int copy = i; actions.Add(() => copy); }
    foreach (int n in new[] { 7, 8 }) actions.Add(() => n);
    Console.WriteLine(string.Join(" ", actions.Select(action => action())));
    Func<int> a = Counter(), b = Counter();
    Console.WriteLine($"{a()} {a()} {b()}");
    Func<int, Func<int, int>> add = x => y => x + y;
    Console.WriteLine(add(2)(3));
    Func<int, int, int> ignore = static (_, _) => 4;
    Console.WriteLine(ignore(1, 2));
  }
}
