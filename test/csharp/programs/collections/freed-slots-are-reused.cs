using System;
using System.Collections.Generic;

class Program {
  static void Main() {
    var map = new Dictionary<string, int> { ["a"] = 1, ["b"] = 2, ["c"] = 3 };
    map.Remove("a");
    map["d"] = 4;
    Console.WriteLine(string.Join(" ", map.Keys));
    map.Remove("d");
    map.Remove("c");
    map["e"] = 5;
    map["f"] = 6;
    map["g"] = 7;
    Console.WriteLine(string.Join(" ", map.Keys));
    var set = new HashSet<int> { 1, 2, 3, 4 };
    set.Remove(2);
    set.Remove(3);
    set.Add(9);
    Console.WriteLine(string.Join(" ", set));
    set.Clear();
    set.Add(7);
    set.Add(5);
    Console.WriteLine(string.Join(" ", set));
  }
}
