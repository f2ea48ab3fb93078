using System;

class Orc { public override string ToString() => "an orc"; }
namespace Game.Units { class Elf { } }

class Program {
  static void Main() {
    Console.WriteLine(true);
    Console.WriteLine("is " + false + " " + null + 1 + 2 + " " + (1 + 2));
    Console.WriteLine(1 + 2 + "3");
    double tenth = 0.1;
    Console.WriteLine(string.Join(" ", tenth + 0.2, 100.0, 1e14, 1e15, 1e21, 0.0001, 0.00001, 1.5e-10, -tenth * 0, 1 / 3.0));
    Console.WriteLine(string.Join(" ", double.NaN, double.PositiveInfinity, double.NegativeInfinity, 2.5f, 3f));
    string none = null;
    none += true;
    Console.WriteLine(none + new Orc() + $"{new Orc()}");
    Console.WriteLine(new Game.Units.Elf());
    object[] mixed = { 1, 'c', 2.5, false, null, 7L };
    Console.WriteLine(string.Join(",", mixed));
  }
}
