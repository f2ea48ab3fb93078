using System;
using System.Linq;

class Unit { public string name, team; public int level; }

class Program {
  static void Main() {
    var units = new[] {
      new Unit { name = "d", team = "red", level = 10 }, new Unit { name = "a", team = "blue", level = 9 },
      new Unit { name = "c", team = "red", level = 9 }, new Unit { name = "b", team = "blue", level = 10 },
    };
    Console.WriteLine(string.Join(" ", units.OrderBy(u => u.level).Select(u => u.name)));
    Console.WriteLine(string.Join(" ", units.OrderByDescending(u => u.level).ThenBy(u => u.name).Select(u => u.name)));
    Console.WriteLine(string.Join(" ", units.OrderBy(u => u.team == "red").ThenByDescending(u => u.level).Select(u => u.name)));
    foreach (var team in units.GroupBy(u => u.team, u => u.level)) Console.WriteLine(team.Key + " " + team.Sum());
    var levels = units.ToDictionary(u => u.name, u => u.level);
    Console.WriteLine(levels["c"] + " " + levels.OrderBy(pair => pair.Key).First().Value);
    var byLevel = units.ToLookup(u => u.level);
    Console.WriteLine(byLevel[9].Count() + " " + byLevel[1].Count() + " " + units.Select(u => u.team).ToHashSet().Count);
  }
}
