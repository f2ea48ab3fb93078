using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

void SortAny<T>(List<T> items) => items.Sort();
T Least<T, K>(IEnumerable<T> items, Func<T, K> key) => items.OrderBy(key).First();

var ranks = new List<Rank> { new Rank { value = 2 }, new Rank { value = 1 } };
SortAny(ranks);
Console.WriteLine($"{ranks[0].value} {Least(new[] { 5, 3 }, days => TimeSpan.FromDays(days))}");
var letters = new SortedDictionary<char, int> { ['a'] = 1, ['B'] = 2 };
Console.WriteLine($"{string.Concat(letters.Keys)} {string.Concat(new SortedSet<char>("aB"))} {"aB".Max()}");
var words = new[] { "a", "bb" };
Array.Sort(words, new LongestFirst());
Console.WriteLine(words[0]);

class Rank : IComparable<Rank> {
  public int value;
  public int CompareTo(Rank other) => value - other.value;
}

class LongestFirst : IComparer {
  public int Compare(object x, object y) => ((string)y).Length - ((string)x).Length;
}
