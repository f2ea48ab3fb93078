using System;

enum Floor : byte { Ground, First, Second }
enum Age : long { Dawn = 1, Dusk = 5000000000 }
enum Side { Left = 1, Right = -Left + 3, Count = Right + 1 }

[Flags]
enum Cell : ushort {
  A = 1,
  B = A << 1,
  C = B * 2,
  Row = A + B + C,
  Others = ~A & 0xf,
  Beyond = 1 << Side.Count + Floor.Second,
}

class Program {
  static void Main() {
    Console.WriteLine($"{(int)Side.Right} {(int)Cell.Row} {(int)Cell.Others} {(int)Cell.Beyond}");

    Floor floor = Floor.First;
    Console.WriteLine($"{2 - floor} {floor - 1} {Floor.Second - floor} {floor - 0} {0 - floor}");
    Console.WriteLine($"{7 - Age.Dawn} {Age.Dusk - Age.Dawn}");

    foreach (Floor? maybe in new Floor?[] { null, Floor.First }) Console.WriteLine($"[{2 - maybe}] [{maybe + 1}]");
    byte? top = 2;
    Console.WriteLine(top - floor);
  }
}
