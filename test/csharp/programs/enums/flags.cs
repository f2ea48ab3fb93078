using System;

[Flags]
enum Sides { None = 0, Left = 1, Right = 1 << 1, Up = 1 << 2, Down = 1 << 3, Horizontal = Left | Right }

class Program {
  static void Main() {
    var sides = Sides.Left | Sides.Up;
    Console.WriteLine(sides);
    sides |= Sides.Right;
    Console.WriteLine(sides);
    sides &= ~Sides.Left;
    Console.WriteLine($"{sides} {(int)sides} {sides.HasFlag(Sides.Up)} {sides.HasFlag(Sides.Horizontal)}");
    sides ^= Sides.Up;
    Console.WriteLine((sides & Sides.Up) == 0);
    Console.WriteLine((sides & Sides.Right) != Sides.None);
    Console.WriteLine(default(Sides) + " " + (Sides)64);
    Console.WriteLine((int)(Sides)Enum.Parse(typeof(Sides), "Left, Down"));
  }
}
