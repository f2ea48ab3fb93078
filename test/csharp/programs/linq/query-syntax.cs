using System;
using System.Linq;

class Program {
  static void Main() {
    var players = new[] { (id: 1, name: "Ann"), (id: 2, name: "Bo"), (id: 3, name: "Cy") };
    var scores = new[] { (player: 2, points: 5), (player: 1, points: 8), (player: 2, points: 9) };
    Console.WriteLine(string.Join(" ", from s in scores let half = s.points / 2 where half > 2 orderby half descending, s.player select half + "/" + s.player));
    Console.WriteLine(string.Join(" ", from x in Enumerable.Range(0, 3) from y in Enumerable.Range(0, x) select (x, y)));
    Console.WriteLine(string.Join(" ", from p in players join s in scores on p.id equals s.player select p.name + s.points));
    Console.WriteLine(string.Join(" ", from p in players join s in scores on p.id equals s.player into own select p.name + own.Count()));
    var totals = from s in scores
                 group s.points by s.player into g
                 orderby g.Key
                 select new { Player = g.Key, Total = g.Sum() };
    foreach (var total in totals) Console.WriteLine(total.Player + ": " + total.Total);
    Console.WriteLine(string.Join(" ", from string word in new object[] { "a", "b" } select word.ToUpper()));
  }
}
