using System;

enum Mode { Off, On }
struct Pair { public int a; public string b; }

class Everything {
  public int i; public long l; public float f; public bool b; public char c;
  public string s; public Mode mode; public Pair pair; public int? maybe; public int[] array;
  public static double shared;
  public uint Auto { get; set; }
}

class Program {
  static T Nothing<T>() => default;

  static void Main() {
    var e = new Everything();
    Console.WriteLine($"{e.i} {e.l + 1} {e.f} {e.b} {(int)e.c} {e.s == null} {e.mode} {e.pair.a} {e.pair.b == null}");
    Console.WriteLine($"{e.maybe.HasValue} {e.array == null} {Everything.shared} {e.Auto}");
    Console.WriteLine($"{Nothing<int>()} {Nothing<bool>()} {Nothing<string>() == null} {Nothing<Pair>().a} {Nothing<Mode>()}");
    Console.WriteLine(string.Join(" ", new bool[2]) + " " + string.Join(" ", new long[2]) + " " + string.Join(" ", new Mode[1]));
  }
}
