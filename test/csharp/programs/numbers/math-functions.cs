using System;

class Program {
  static void Main() {
    Console.WriteLine(string.Join(" ", Math.Abs(-3), Math.Abs(-2.5), Math.Sign(-0.5), Math.Sign(0), Math.Min(1, 2), Math.Max(1.5, 1)));
    Console.WriteLine(string.Join(" ", Math.Clamp(12, 0, 10), Math.Pow(2, 10), Math.Sqrt(144), Math.Log10(1000), Math.Max(3, 8) / 3));
    Console.WriteLine($"{Math.Sin(1):F6} {Math.Cos(1):F6} {Math.Atan2(1, -1):F6} {Math.Exp(1):F6} {Math.Log(8, 2):F6} {Math.Tanh(0.5):F6}");
    Console.WriteLine(Math.PI + " " + Math.E);
    Console.WriteLine(MathF.Sqrt(6.25f) + " " + MathF.Floor(1.5f));
    double nan = Math.Sqrt(-1);
    Console.WriteLine(string.Join(" ", double.IsNaN(nan), nan == nan, nan.Equals(nan), nan < 1, !(nan >= 1), float.IsInfinity(float.PositiveInfinity)));
    Console.WriteLine(string.Join(" ", 3.CompareTo(5), 2.5.CompareTo(1), int.MaxValue, long.MinValue, byte.MaxValue, float.MaxValue > 1e38));
  }
}
