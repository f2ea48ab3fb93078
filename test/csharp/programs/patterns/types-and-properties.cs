using System;

abstract class Shape { public string Name { get; set; } }
class Circle : Shape { public int Radius; }
class Box : Shape { public int Width, Height; public Shape Inner; }

class Program {
  static string Describe(object thing) {
    switch (thing) {
      case null: return "nothing";
      case int n when n < 0: return "negative";
      case int n: return "int " + n / 2;
      case float f: return "float " + f / 2;
      case string { Length: 0 }: return "empty";
      case string s: return s;
      case char c: return "char " + c;
      case Circle { Radius: > 5 } big: return "big " + big.Radius;
      case Box { Inner: Circle { Radius: var r } }: return "holds " + r;
      case Box b when b.Width == b.Height: return "square";
      case Shape { Name: null }: return "nameless";
      default: return "other";
    }
  }

  static void Main() {
    object[] things = { null, -1, 3, 3f, "", "s", 's', new Circle { Radius = 6 }, new Box { Inner = new Circle() }, new Box(), new Circle(), true };
    foreach (var thing in things) Console.WriteLine(Describe(thing));
    if (!(things[7] is Circle circle)) return;
    Console.WriteLine(circle.Radius);
  }
}
