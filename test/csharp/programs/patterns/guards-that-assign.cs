using System;

struct Gauge {
  public int level;
  public bool Raise() { level++; return false; }
}

class Program {
  static int state = 1;
  static bool Advance() { state++; return false; }
  static bool Next => ++state < 0;

  static void Main() {
    int n = 1;
    switch (n) {
      case 1 when ++n > 5: Console.WriteLine("guard"); break;
      case 2: Console.WriteLine("two"); break;
      case 1: Console.WriteLine("one " + n); break;
    }
    Console.WriteLine(state switch { 1 when Advance() => "guard", 1 => "one", _ => "other" });
    Console.WriteLine(state switch { 2 when Next => "guard", var seen => $"{seen} {state}" });
    Console.WriteLine(n switch { 2 when !int.TryParse("7", out n) => 0, var seen => seen + n });
    var gauge = new Gauge();
    Console.WriteLine(gauge switch { _ when gauge.Raise() => "guard", { level: 0 } => "empty", _ => "raised" });
    object[] items = { "text" };
    switch (items[0]) {
      case string _ when (items[0] = 4) == null: break;
      case int _: Console.WriteLine("int"); break;
      case string text: Console.WriteLine(text); break;
    }
  }
}
