using System;
using System.Collections.Generic;

struct Lives {
  int count;
  public static implicit operator int(Lives lives) => lives.count;
  public static implicit operator Lives(int count) => new Lives { count = count };
}

struct Id {
  public string text;
  public static implicit operator string(Id id) => id.text;
}

struct Roll {
  public static implicit operator int?(Roll roll) => 6;
}

struct Point {
  public float x, y;
  public static implicit operator Point((float x, float y) pair) => new Point { x = pair.x, y = pair.y };
  public static implicit operator (float, float)(Point point) => (point.x, point.y);
}

class Mark {
  public static implicit operator string(Mark mark) => "mark";
}

class Signal {
  public static bool operator true(Signal signal) => true;
  public static bool operator false(Signal signal) => false;
}

class Alarm : Signal { }

static class Program {
  static string Describe(this (int, object) pair) => pair.Item2 + "!";

  static void Main() {
    Lives lives = 1;
    lives++;
    Console.WriteLine((int)++lives);
    for (Lives i = 2; i > 0; i--) {
      switch (i) {
        case 2: Console.WriteLine("two"); goto case 1;
        case 1: Console.WriteLine("one"); break;
      }
    }

    Id first = new Id { text = "a" }, second = new Id { text = "a" }, none = default;
    Console.WriteLine($"{first == second} {first + second} {first + 1} {none == null} {first == null}");
    Console.WriteLine(new Roll() + 1);
    if (new Alarm()) Console.WriteLine("alarm");

    foreach (var mark in new[] { new Mark(), null }) Console.WriteLine(mark ?? "none");
    var (x, y) = Tuple.Create(1, "b");
    Console.WriteLine(x + y);

    Point point = (1, 2);
    (double x, double y) wide = point;
    Console.WriteLine($"{point.y} {wide.x} {(1, 2.0) == (1.0, 2)} {(1, "b").Describe()}");

    short small = (int)lives switch { 3 => 30, _ => 0 };
    object mixed = small switch { 30 => 1, _ => 2.5 };
    Console.WriteLine($"{small} {mixed is double}");

    Signal[] signals = new Alarm[1];
    foreach (var alarm in (IEnumerable<Alarm>)signals) Console.WriteLine(alarm == null);
    object boxed = new List<int> { 1 };
    Console.WriteLine(boxed is IEnumerable<int> and List<int> and { Count: 1 });
    try { throw new(); } catch (Exception thrown) { Console.WriteLine(thrown.GetType().Name); }
  }
}
