using System;

enum Hand { Rock, Paper, Scissors }

class Program {
  static string Grade(int score) => score switch {
    < 0 or > 100 => throw new ArgumentOutOfRangeException(nameof(score)),
    >= 90 => "A",
    >= 50 and < 90 => "B",
    0 => "none",
    _ => "C",
  };

  static int Winner(Hand a, Hand b) => (a, b) switch {
    var (x, y) when x == y => 0,
    (Hand.Rock, Hand.Scissors) or (Hand.Paper, Hand.Rock) => 1,
    (Hand.Scissors, not Hand.Rock) => 1,
    (_, _) => 2,
  };

  static void Main() {
    Console.WriteLine(string.Join(" ", Grade(95), Grade(50), Grade(0), Grade(3)));
    Console.WriteLine(string.Join(" ", Winner(Hand.Rock, Hand.Rock), Winner(Hand.Scissors, Hand.Paper), Winner(Hand.Rock, Hand.Paper)));
    int calls = 0;
    Console.WriteLine(++calls switch { 0 => 0.5, 2 => 2, _ => 1 } / 2 + " " + calls);
    Console.WriteLine('q' is >= 'a' and <= 'z' or '_');
    int? maybe = 4;
    Console.WriteLine(maybe is int v and not 0 ? v : -1);
    try { Console.WriteLine(calls switch { 5 => "five" }); } catch (InvalidOperationException) { Console.WriteLine("no arm"); }
  }
}
