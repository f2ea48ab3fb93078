using System;
using System.Collections.Generic;

enum Ore { Iron, Gold, Gem }

static class OreExtensions {
  public static int Worth(this Ore ore) => ((int)ore + 1) * 10;
}

class Machine<T> where T : struct, Enum {
  public T Current { get; private set; }
  public void Go(T next) {
    if (!next.Equals(Current)) Console.WriteLine(Current + " to " + next);
    Current = next;
  }
}

class Program {
  static void Main() {
    var stock = new Dictionary<Ore, int> { [Ore.Gem] = 1, [Ore.Iron] = 4 };
    foreach (var pair in stock) Console.WriteLine($"{pair.Key}: {pair.Value * pair.Key.Worth()}");
    Console.WriteLine(string.Join(" ", new List<Ore> { Ore.Gold, Ore.Gem }));
    Console.WriteLine(string.Format("{0} and {1}", Ore.Iron, Ore.Gem));
    var machine = new Machine<Ore>();
    machine.Go(Ore.Gem);
    machine.Go(Ore.Gem);
  }
}
