using System;
using System.Collections;
using System.Collections.Generic;

class Stats { public int health; public int Armor { get; set; } }

class Enemy {
  public string name;
  public Stats stats = new Stats { health = 1 };
  public List<string> Tags { get; } = new List<string> { "old" };
}

class Wave : IEnumerable {
  public int total;
  public void Add(int count) => total += count;
  public void Add(string kind, int count) => total += kind.Length * count;
  public IEnumerator GetEnumerator() { yield return total; }
}

class Program {
  static void Main() {
    var e = new Enemy { name = "orc", stats = { Armor = 2 }, Tags = { "green", "big" } };
    Console.WriteLine($"{e.name} {e.stats.health} {e.stats.Armor} {string.Join(" ", e.Tags)}");
    var prices = new Dictionary<string, int> { { "a", 1 }, { "b", 2 } };
    Dictionary<int, List<int>> links = new() { [1] = new() { 2, 3 } };
    Console.WriteLine(prices["b"] + links[1][1]);
    Console.WriteLine(new Wave { 2, { "bat", 3 } }.total);
  }
}
