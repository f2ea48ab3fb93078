using System;
using System.Collections.Generic;
using System.Linq;

class Program {
  static void Main() {
    // List.Sort is not stable. Ties must fall as they do in .NET, or a seeded run goes another way.
    foreach (int count in new[] { 3, 12, 40 }) {
      var items = new List<(int key, int id)>();
      for (int i = 0; i < count; i++) items.Add((i * 7 % 2, i));
      items.Sort((a, b) => b.key.CompareTo(a.key));
      Console.WriteLine(string.Join(" ", items.Select(item => item.id)));
    }
    var words = new List<string> { "pear", "apple", "fig" };
    words.Sort();
    Console.WriteLine(string.Join(" ", words));
  }
}
