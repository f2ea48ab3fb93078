using System;
using System.Collections.Generic;

class Ring {
  public int Count => 9;
  public int this[Index at] => at.IsFromEnd ? -at.Value : at.Value;
  public string this[Range part] => "part " + part;
}

static class Program {
  static readonly Range Middle = 1..^1;
  static List<string> Names { get; } = new List<string> { "ann", "bo", "cy" };

  static IEnumerator<int> GetEnumerator(this Range range) {
    for (int i = range.Start.Value; i < range.End.Value; i++) yield return i;
  }

  static string Pick(Index at) => Names[at];

  static void Main() {
    int[] scores = { 1, 2, 3, 4 };
    Index last = ^1, first = default;
    scores[first] = 9;
    scores[last]++;
    Console.WriteLine(string.Join(",", scores) + " " + string.Join(",", scores[Middle]) + " " + "hello"[Middle]);
    Console.WriteLine($"{scores[first..last].Length} {scores[..last].Length} {"hello"[last]} {scores[scores.Length > 2 ? ^2 : 0]}");
    Console.WriteLine($"{Pick(0)} {Pick(^1)} {Pick(Index.FromEnd(2))}");
    Console.WriteLine($"{last} {Middle} {..} {2..} {Middle.GetOffsetAndLength(10)} {last.Equals(^1)} {Middle.Equals(1..1)}");

    var ring = new Ring();
    Console.WriteLine($"{ring[^2]} {ring[2]} {ring[..3]}");
    foreach (int i in 1..3) Console.WriteLine(i);

    try { Console.WriteLine(scores[..].Length + "a"[Middle]); } catch (ArgumentOutOfRangeException) { Console.WriteLine("too short"); }
  }
}
