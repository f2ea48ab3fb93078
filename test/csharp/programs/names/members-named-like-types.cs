using System;
using System.Linq;

enum Color { Red, Green }
class Stats { public int level = 2; public static int Max = 9; }

class Car {
  public Color Color { get; set; } = Color.Green;
  public Stats Stats = new Stats();
  float speed = 1.5f;
  public float Speed => speed * 2;
  public static int Count(int extra) => extra;
  public int Count() => Count(4);

  public string Describe() {
    Stats Stats = this.Stats;
    Stats other = new Stats();
    return Color + " " + (Color == Color.Red) + " " + Stats.level + " " + Stats.Max + " " + other.level;
  }
}

class Program {
  static void Main() {
    var car = new Car();
    Console.WriteLine(car.Describe() + " " + car.Speed + " " + car.Count());
  }
}
