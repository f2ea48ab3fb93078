using System;

struct Point { public int x; }

class Program {
  static void Main() {
    int? a = 7, b = null;
    Console.WriteLine($"{a / 2} [{a + b}] {b ?? 3} {a > b} {b == null} {a == 7} {b < 1} {b >= 0}");
    Console.WriteLine(a.Value + b.GetValueOrDefault() + b.GetValueOrDefault(5));
    a++;
    b++;
    Console.WriteLine(a + " " + b.HasValue);
    try { Console.WriteLine((int)b); } catch (InvalidOperationException) { Console.WriteLine("no value"); }
    bool? unknown = null;
    Console.WriteLine($"[{unknown & false}] [{unknown | false}] [{!unknown}]");
    double? wide = a;
    long? big = a;
    Console.WriteLine(wide / 16 + " " + big * 2);
    Point? maybe = new Point { x = 1 };
    var point = maybe.Value;
    point.x = 2;
    Console.WriteLine(maybe.Value.x + " " + maybe?.x);
  }
}
