using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;

class Program {
  static void Main() {
    var lazy = new Lazy<int>(() => { Console.WriteLine("made"); return 4; });
    Console.WriteLine(lazy.IsValueCreated + " " + (lazy.Value + lazy.Value));
    var pair = Tuple.Create(1, "a");
    Console.WriteLine(pair + " " + pair.Item2 + " " + pair.Equals(new Tuple<int, string>(1, "a")));
    var id = Guid.Parse("0F8FAD5B-D9CB-469F-A165-70867728950E");
    Console.WriteLine(id + " " + id.ToString("N") + " " + (Guid.NewGuid() != Guid.NewGuid()) + " " + (default(Guid) == Guid.Empty));
    Console.WriteLine(string.Join(" ", Path.Combine("saves", "a.json"), Path.GetExtension("x/a.b.txt"), Path.GetFileNameWithoutExtension("x/a.b.txt")));
    var bag = new ArrayList { 1, "two" };
    var table = new Hashtable { { "k", 2.5f } };
    Console.WriteLine(bag.Count + " " + bag.Contains("two") + " " + table["k"] + " " + (table["none"] == null));
    var sorted = new SortedSet<int> { 5, 1, 3 };
    var ranks = new SortedDictionary<string, int> { ["b"] = 1, ["a"] = 2 };
    Console.WriteLine(sorted.Min + " " + sorted.Max + " " + string.Join("", sorted.Reverse()) + " " + string.Join("", ranks.Keys));
  }
}
