using System;
using System.Linq;

class Program {
  static void Main() {
    int[] n = { 5, 12, 7, 12, 30, 1 };
    Console.WriteLine(string.Join(" ", n.Where(x => x > 5).Select((x, i) => x * i)));
    Console.WriteLine(string.Join(" ", n.Skip(1).Take(3)) + " | " + string.Join(" ", n.TakeWhile(x => x < 20)) + " | " + string.Join(" ", n.SkipWhile(x => x < 10)));
    Console.WriteLine(string.Join(" ", n.Distinct().Reverse()) + " | " + string.Join(" ", n.Except(new[] { 12 })) + " | " + string.Join(" ", n.Intersect(new[] { 1, 12 })));
    Console.WriteLine(string.Join(" ", n.Take(2).Concat(Enumerable.Repeat(0, 2)).Append(9).Union(Enumerable.Range(4, 3))));
    Console.WriteLine(string.Join(" ", n.Zip("abc", (x, c) => c + ":" + x)));
    Console.WriteLine(string.Join(" ", new[] { "ab", "c" }.SelectMany(word => word)));
    object[] mixed = { 1, "two", 3, null };
    Console.WriteLine(string.Join(" ", mixed.OfType<int>()) + " " + mixed.OfType<string>().Single());
  }
}
