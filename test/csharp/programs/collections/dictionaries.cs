using System;
using System.Collections.Generic;

class Program {
  static void Main() {
    var stock = new Dictionary<string, int> { ["wood"] = 2 };
    stock.Add("stone", 5);
    stock["wood"] += 3;
    stock["__proto__"] = 1;
    Console.WriteLine(string.Join(" ", stock.Count, stock.ContainsKey("Wood"), stock.ContainsValue(5), stock.TryAdd("wood", 0), stock.ContainsKey("constructor")));
    Console.WriteLine(stock.TryGetValue("gold", out int gold) + " " + gold + " " + stock.GetValueOrDefault("stone"));
    foreach (KeyValuePair<string, int> pair in stock) Console.WriteLine(pair);
    var keys = stock.Keys;
    var copy = new Dictionary<string, int>(stock);
    Console.WriteLine(stock.Remove("stone") + " " + keys.Count + " " + string.Join(" ", stock.Values) + " " + copy.Count);
    var loose = new Dictionary<string, int>(StringComparer.OrdinalIgnoreCase) { ["Key"] = 1 };
    loose["KEY"]++;
    Console.WriteLine(string.Join(" ", loose));
    Console.WriteLine(string.Join(" ", new SortedDictionary<int, string> { [10] = "b", [9] = "a" }.Values));
  }
}
