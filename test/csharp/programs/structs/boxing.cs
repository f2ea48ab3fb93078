using System;

interface ICounter { void Bump(); int Value { get; } }

struct Counter : ICounter {
  int value;
  public void Bump() => value++;
  public int Value => value;
}

class Program {
  static void Main() {
    var counter = new Counter();
    ICounter boxed = counter;
    ICounter alias = boxed;
    boxed.Bump();
    Console.WriteLine($"{counter.Value} {boxed.Value} {alias.Value}");
    var unboxed = (Counter)boxed;
    unboxed.Bump();
    Console.WriteLine(unboxed.Value + " " + boxed.Value);
    object any = counter;
    counter.Bump();
    if (any is Counter matched) { matched.Bump(); Console.WriteLine(((Counter)any).Value); }
  }
}
