using System;

struct Meters {
  public double value;
  public static implicit operator Meters(double value) => new Meters { value = value };
  public static explicit operator int(Meters m) => (int)m.value;
  public static implicit operator string(Meters m) => m.value + "m";
}

class Stat {
  public int amount;
  public static implicit operator int(Stat stat) => stat.amount;
}

class Program {
  static Meters Twice(Meters m) => m.value * 2;

  static void Main() {
    Meters m = 3;
    string text = Twice(1.25);
    Console.WriteLine(text + " " + (int)Twice(1.75) + " " + (long)m);
    var stat = new Stat { amount = 7 };
    Console.WriteLine(stat / 2);
    double wide = stat;
    Console.WriteLine(wide / 2);
    Meters[] all = { 1, 2.5f };
    Console.WriteLine(all[1].value);
  }
}
