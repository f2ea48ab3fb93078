using System;
using System.Collections.Generic;

class Point {
  public int x, y;
  public void Deconstruct(out int x, out int y) { x = this.x; y = this.y; }
}

static class Extensions {
  public static void Deconstruct(this string text, out char head, out string tail) => (head, tail) = (text[0], text.Substring(1));
}

class Program {
  static void Main() {
    var point = new Point { x = 1, y = 2 };
    var (x, y) = point;
    (_, point.x) = point;
    var (head, (next, tail)) = "word";
    Console.WriteLine(string.Join(" ", x, y, point.x, head, next, tail));
    Console.WriteLine(point is (2, > 0));
    foreach (var (key, value) in new Dictionary<string, int> { ["a"] = 1, ["b"] = 2 }) Console.WriteLine(key + value);
    foreach ((int dx, int dy) in new[] { (0, 1), (1, 0) }) Console.WriteLine(dx * 10 + dy);
  }
}
