using System;

struct Point { public int x, y; }

class Mover {
  public Point position;
  public Point Position => position;
  public Point Get() { return position; }
}

class Program {
  static void Change(Point p) { p.x = 99; }

  static void Main() {
    var mover = new Mover();
    Point next = mover.position;
    next.x += 1;
    Console.WriteLine(mover.position.x);
    mover.position = next;
    next.x += 1;
    Console.WriteLine(mover.position.x);
    Change(next);
    Point before = mover.Position, got = mover.Get();
    mover.position.x = 50;
    Console.WriteLine($"{next.x} {before.x} {got.x}");
    Point a, b;
    a = b = next;
    a.y = 7;
    Console.WriteLine($"{a.y} {b.y} {next.y}");
    Point chosen = a.y > 0 ? a : b;
    chosen.y = 0;
    Console.WriteLine(a.y);
  }
}
