using System;
using System.Collections.Generic;
using System.Linq;

record Unit(string Name, int Team, float X, long Score);

class Program {
  static void Main() {
    Unit[] units = { new("a", 1, 0.5f, 10), new("b", 2, 3.25f, 5_000_000_000), new("c", 1, -2, 7), new("d", 3, 9, 1) };
    var me = units[0];
    Console.WriteLine(units.Where(u => u != me).OrderBy(u => Math.Abs(u.X - me.X)).FirstOrDefault()?.Name + units.Select(u => u.X).Where(x => x > 10).FirstOrDefault());
    Console.WriteLine($"{units.Sum(u => u.Score)} {units.Min(u => u.X)} {units.Max(u => u.Name)} {units.Average(u => u.Team)} {units.Aggregate(0f, (sum, u) => sum + u.X)} {units.Aggregate((a, b) => a.X > b.X ? a : b)}");
    var teams = units.GroupBy(u => u.Team).ToDictionary(g => g.Key, g => g.Select(u => u.Name).ToList());
    Console.WriteLine(string.Join(";", teams.Select(t => t.Key + "=" + string.Join("", t.Value))) + teams.Values.SelectMany(names => names).Distinct().Count() + teams.Keys.Last());
    var pairs = from a in units from b in units where a.Team < b.Team let gap = b.X - a.X orderby gap descending, a.Name select new { a.Name, Other = b.Name, gap } into pair where pair.gap > 5 select pair;
    Console.WriteLine(string.Join(" ", pairs.Skip(1).Take(2)));
    var grid = new int[2, 2] { { 1, 2 }, { 3, 4 } };
    Console.WriteLine(grid.Cast<int>().Zip(units, (n, u) => n * u.Team).Reverse().Concat(Enumerable.Repeat(0, 2)).Append(1).SequenceEqual(new[] { 12, 3, 4, 1, 0, 0, 1 }));
    IEnumerable<Unit> query = units;
    if (me.Team == 1) query = query.Where(u => u.Team == 1);
    var sorted = query.OrderBy(u => u.Team);
    sorted = sorted.ThenBy(u => u.X);
    Console.WriteLine(sorted.ElementAt(0) with { Score = 0 });
    Console.WriteLine(string.Join(",", Enum.GetValues(typeof(DayOfWeek)).Cast<DayOfWeek>().Where(day => day > DayOfWeek.Thursday)) + "hello".Count(c => c == 'l') + "abc".Select(c => c - 'a').Sum());
  }
}
