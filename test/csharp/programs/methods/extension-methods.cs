using System;
using System.Collections.Generic;

struct Point { public int x; }
class Door { public string Open() => "own"; }

static class Extensions {
  public static bool IsEven(this int value) => value % 2 == 0;
  public static string OrNone(this string text) => text ?? "none";
  public static string Open(this Door door) => "extension";
  public static string Open(this Door door, int key) => "key " + key;
  public static T Back<T>(this IList<T> list, int by = 0) => list[list.Count - 1 - by];
  public static Point WithX(this Point p, int x) { p.x = x; return p; }
  public static void Grow(this ref Point p) => p.x++;
}

class Program {
  static void Main() {
    string missing = null;
    Console.WriteLine(4.IsEven() + " " + missing.OrNone() + " " + (missing?.OrNone() == null));
    Console.WriteLine(new Door().Open() + " " + new Door().Open(2));
    Console.WriteLine(new[] { 1, 2, 3 }.Back() + new List<string> { "a", "b" }.Back(by: 1));
    var p = new Point();
    var q = p.WithX(5);
    p.Grow();
    Console.WriteLine(p.x + " " + q.x + " " + Extensions.IsEven(3));
  }
}
