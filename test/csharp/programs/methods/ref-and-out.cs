using System;

struct Point { public int x; }
class Body { public int speed = 1; public Point at; }

class Program {
  static void Swap<T>(ref T a, ref T b) { T t = a; a = b; b = t; }
  static void Bump(ref int value) => value++;
  static void Twice(ref int value) { Bump(ref value); Bump(ref value); }
  static void Move(ref Point p) { p.x++; p = new Point { x = p.x * 10 }; }
  static bool Halve(int value, out int half) { half = value / 2; return value % 2 == 0; }
  static void Make(out Point p, out Body body) { p = default; p.x = 4; body = new Body(); }

  static void Main() {
    int a = 1, b = 2;
    Swap(ref a, ref b);
    var body = new Body();
    int[] array = { 5, 6 };
    Twice(ref body.speed);
    Swap(ref array[0], ref array[1]);
    var before = body.at;
    Move(ref body.at);
    Console.WriteLine($"{a} {b} {body.speed} {string.Join(" ", array)} {body.at.x} {before.x}");
    if (!Halve(7, out int half)) Console.WriteLine(half);
    while (Halve(a * 12, out b) && a < 4) a++;
    Console.WriteLine(b + " " + Halve(2, out _));
    Make(out var point, out body);
    Swap(ref point, ref before);
    Console.WriteLine($"{point.x} {before.x} {body.speed}");
  }
}
