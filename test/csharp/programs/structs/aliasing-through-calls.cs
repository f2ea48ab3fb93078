using System;
using System.Collections.Generic;
using System.Linq;

struct Point { public int x; }

class Program {
  static Point shared;
  static Point kept;
  static int ReadAfterChange(Point p) { shared.x = 100; return p.x; }
  static void Keep(Point p) { kept = p; }
  static Point Same(Point p) => p;
  static int Bump() => ++shared.x;
  static int First(Point p, int ignored) => p.x;
  static IEnumerable<int> Later(Point p) { yield return p.x; }

  static void Main() {
    shared.x = 1;
    Console.WriteLine(ReadAfterChange(shared));
    Console.WriteLine(First(shared, Bump()));
    var local = new Point { x = 2 };
    Keep(local);
    var same = Same(local);
    var later = Later(local);
    Func<int> captured = () => local.x;
    local.x = 3;
    Console.WriteLine($"{kept.x} {same.x} {later.First()} {captured()}");
  }
}
