using System;
using System.Collections.Generic;

class Score : IComparable<Score> {
  public int points;
  public int CompareTo(Score other) => other.points.CompareTo(points);
  public override string ToString() => "#" + points;
}

class ByLength : IComparer<string> {
  public int Compare(string a, string b) => a.Length - b.Length;
}

class SameParity : IEqualityComparer<int> {
  public bool Equals(int a, int b) => a % 2 == b % 2;
  public int GetHashCode(int value) => value % 2;
}

class Program {
  static void Main() {
    var scores = new List<Score> { new Score { points = 2 }, new Score { points = 30 }, new Score { points = 4 } };
    scores.Sort();
    Console.WriteLine(string.Join(" ", scores));
    var words = new[] { "ccc", "a", "bb" };
    Array.Sort(words, new ByLength());
    Console.WriteLine(string.Join(" ", words));
    Console.WriteLine(string.Join(" ", new HashSet<int>(new SameParity()) { 1, 3, 4, 6 }));
    Console.WriteLine(Comparer<int>.Default.Compare(2, 10) + " " + EqualityComparer<string>.Default.Equals("a", "a"));
  }
}
