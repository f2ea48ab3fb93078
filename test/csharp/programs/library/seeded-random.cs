using System;

class Program {
  static void Main() {
    foreach (int seed in new[] { 0, 42, -7, int.MaxValue }) {
      var random = new Random(seed);
      Console.WriteLine(string.Join(" ", random.Next(), random.Next(10), random.Next(-5, 5), random.NextDouble()));
      Console.WriteLine(random.Next(int.MinValue, int.MaxValue) + " " + random.Next(3, 3));
      var bytes = new byte[4];
      random.NextBytes(bytes);
      Console.WriteLine(string.Join(" ", bytes));
    }
    Console.WriteLine(new Random().Next(1, 2));
    try { new Random(1).Next(5, 1); } catch (ArgumentOutOfRangeException) { Console.WriteLine("reversed"); }
  }
}
