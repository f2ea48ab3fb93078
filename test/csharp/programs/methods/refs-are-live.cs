using System;

struct Point { public int x; }

class Program {
  static int score;
  static Point at;
  static void Raise(ref int value) { value = 5; Console.WriteLine(score); score = 6; Console.WriteLine(value); }
  static void Both(ref int a, ref int b) { a = 1; b += 1; Console.WriteLine(a); }
  static void Fail(ref int value) { value = 9; throw new Exception(); }
  static void Replace(ref Point p) { at = new Point { x = 3 }; Console.WriteLine(p.x); }
  delegate void Modifier(ref int value);

  static void Main() {
    Raise(ref score);
    int n = 0;
    Both(ref n, ref n);
    try { Fail(ref n); } catch (Exception) { Console.WriteLine(n); }
    Replace(ref at);
    Modifier triple = (ref int value) => value *= 3;
    triple(ref n);
    Console.WriteLine(n);
  }
}
