using System;

struct Counter {
  public int count;
  public int Step() => ++count;
  public int Next => ++count;
}

struct Pair { public Counter first; }

class Program {
  static Counter? kept = new Counter();
  static Counter? Get() => kept;

  static void Main() {
    Counter? counter = new Counter(), none = null;
    counter?.Step();
    none?.Step();
    Console.WriteLine($"{counter?.Step()} {counter?.Next} {counter.Value.count} {none?.Step()}");
    Pair? pair = new Pair();
    pair?.first.Step();
    Console.WriteLine(pair.Value.first.count);
    kept?.Step();
    Console.WriteLine(Get()?.Step().ToString() + kept.Value.count);
  }
}
