using System;
using System.Collections.Generic;

delegate void Change(ref int value);

class Step {
  public Func<bool> run;
  public static explicit operator Step(Func<bool> run) => new Step { run = run };
}

class Program {
  static string Apply(Change change) => "by reference";
  static string Apply(Action<int> use) => "by value";
  static bool Always() => true;

  static void Main() {
    var later = new List<Func<int>>();
    var waiting = new Queue<int>(new[] { 5, 6, 7 });
    for (int round = 0; round < 2 && waiting.TryDequeue(out int job); round++) later.Add(() => job);
    for (int.TryParse("1", out int shared); shared < 3; shared++) later.Add(() => shared);
    while (waiting.Count > 0 && (object)waiting.Dequeue() is int last) later.Add(() => last);
    foreach (var read in later) Console.WriteLine(read());

    Console.WriteLine($"{Apply(value => { })}, {Apply((ref int value) => value++)}");
    Console.WriteLine($"{((Step)Always).run()} {((Step)(() => false)).run()}");
  }
}
