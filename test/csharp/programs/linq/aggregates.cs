using System;
using System.Collections.Generic;
using System.Linq;

class Program {
  static void Main() {
    var n = new List<int> { 5, 12, 7 };
    Console.WriteLine(string.Join(" ", n.Sum(), n.Min(), n.Max(), n.Average(), n.Sum(x => x * 0.5f), n.Max(x => -x), n.Sum() / 5, n.Sum(x => (long)x << 40)));
    Console.WriteLine(string.Join(" ", n.Any(), n.Any(x => x > 20), n.All(x => x > 0), n.Count(x => x % 2 == 1), n.SequenceEqual(new[] { 5, 12, 7 })));
    Console.WriteLine(string.Join(" ", n.First(), n.Last(x => x > 7), n.ElementAt(2), n.FirstOrDefault(x => x > 99), n.SingleOrDefault(x => x == 7)));
    Console.WriteLine(new string[0].FirstOrDefault() == null);
    Console.WriteLine(new (int, bool)[0].LastOrDefault());
    Console.WriteLine(n.Aggregate((a, b) => a * b) + " " + n.Aggregate("", (text, x) => text + x));
    Console.WriteLine(n.Where(x => x < 0).DefaultIfEmpty().Max());
    try { n.Single(); } catch (InvalidOperationException) { Console.WriteLine("more than one"); }
  }
}
