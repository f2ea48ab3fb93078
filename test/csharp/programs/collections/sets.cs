using System;
using System.Collections.Generic;
using System.Linq;

class Program {
  static void Main() {
    var set = new HashSet<int>(new[] { 3, 1, 3, 2 });
    Console.WriteLine(string.Join(" ", set.Count, set.Add(1), set.Add(8), set.Contains(8), set.Remove(7)));
    set.UnionWith(new[] { 4, 5, 6 });
    set.ExceptWith(new List<int> { 1 });
    Console.WriteLine(string.Join(" ", set));
    set.IntersectWith(new[] { 6, 2, 8, 5, 0 });
    Console.WriteLine(string.Join(" ", set) + " " + set.RemoveWhere(n => n % 2 == 1));
    Console.WriteLine(string.Join(" ", set.IsSubsetOf(new[] { 2, 6, 8, 9 }), set.IsSupersetOf(new[] { 2 }), set.Overlaps(new[] { 0 }), set.SetEquals(new[] { 8, 6, 2, 2 })));
    set.SymmetricExceptWith(new[] { 2, 11 });
    Console.WriteLine(string.Join(" ", set.OrderBy(n => n)));
    var sorted = new SortedSet<int> { 10, 2, 33 };
    Console.WriteLine(string.Join(" ", sorted) + " " + sorted.Min);
  }
}
