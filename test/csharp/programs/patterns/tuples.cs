using System;
using System.Collections.Generic;
using System.Linq;

class Program {
  static (int min, int max) Span(int[] values) => (values.Min(), values.Max());

  static void Main() {
    var span = Span(new[] { 4, 1, 9 });
    var copy = span;
    copy.min = 0;
    Console.WriteLine($"{span} {copy.Item1} {span.max} {span == (1, 9)} {span != copy}");
    int a = 1, b = 2;
    (a, b) = (b, a + b);
    int[] array = { 1, 2, 3 };
    (array[0], array[2]) = (array[2], array[0]);
    Console.WriteLine(string.Join(" ", a, b, string.Join(" ", array)));
    var inferred = (a, name: "n", (true, 'c'));
    Console.WriteLine(inferred.a + inferred.name + inferred);
    (double half, long wide) converted = (a + 1, b);
    Console.WriteLine(converted.half / 2 + " " + converted.wide);
    var seen = new Dictionary<(int x, int y), string> { [(1, 2)] = "here" };
    Console.WriteLine(seen[(1, a)] + " " + seen.ContainsKey((2, 1)));
    var list = new List<(int cost, string name)> { (2, "b"), (1, "z"), (2, "a") };
    list.Sort();
    Console.WriteLine(string.Join(" ", list));
  }
}
