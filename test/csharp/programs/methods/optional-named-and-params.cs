using System;

enum Team { Red, Blue }

class Program {
  static string Spawn(string kind, int count = 1, Team team = Team.Blue, string tag = null, bool boss = default) =>
    $"{kind} {count} {team} {tag ?? "-"} {boss}";
  static int Note(int value) { Console.WriteLine("evaluated " + value); return value; }
  static int Minus(int left, int right) => left - right;
  static string Count(string label, params object[] rest) => label + rest.Length;
  static void Zero(params int[] values) { values[0] = 0; }

  static void Main() {
    Console.WriteLine(Spawn("orc"));
    Console.WriteLine(Spawn("orc", boss: true));
    Console.WriteLine(Spawn(team: Team.Red, kind: "imp", tag: "x"));
    Console.WriteLine(Minus(right: Note(1), left: Note(5)));
    Console.WriteLine(string.Join(" ", Count("a"), Count("b", 1, "x"), Count("c", new object[] { 1, 2, 3 }), Count("d", new[] { 1, 2 })));
    int[] mine = { 4 };
    Zero(mine);
    Console.WriteLine(mine[0]);
  }
}
