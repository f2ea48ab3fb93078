using System;

class Program {
  static void Main() {
    double[] values = { 2.5, 3.5, -2.5, -0.25, 7.75 };
    foreach (double v in values)
      Console.WriteLine(string.Join(" ", (int)v, Math.Round(v + 10), Math.Floor(v), (int)Math.Ceiling(v), Convert.ToInt32(v), (long)v));
    Console.WriteLine(Math.Round(2.5, MidpointRounding.AwayFromZero));
    Console.WriteLine(Math.Round(1.125, 2) + " " + Math.Truncate(-1.75));
    int health = 10;
    health = (int)(health * 0.75f);
    Console.WriteLine(health);
    float half = health;
    Console.WriteLine(half / 2);
    object boxed = 5;
    Console.WriteLine((int)boxed + 1);
    try { Console.WriteLine((long)boxed); } catch (InvalidCastException) { Console.WriteLine("an int is no long"); }
  }
}
