using System;
using System.Linq;

class Program {
  static void Main() {
    string name = "imp";
    var a = new { name, Level = 3 };
    var b = new { name = "imp", Level = 3 };
    Console.WriteLine(a.name + a.Level);
    Console.WriteLine(a);
    Console.WriteLine(a.Equals(b));
    Console.WriteLine(a == b);
    var all = new[] { a, b, new { name = "ogre", Level = 9 } };
    Console.WriteLine(all.Distinct().Count());
    var nested = new { Owner = a, a.Level };
    Console.WriteLine(nested.Owner.name + nested.Level);
    foreach (var group in all.GroupBy(x => new { x.name, Strong = x.Level > 5 })) {
      Console.WriteLine(group.Key + " " + group.Count());
    }
  }
}
