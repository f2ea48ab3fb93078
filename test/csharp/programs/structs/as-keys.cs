using System;
using System.Collections.Generic;

struct Cell {
  public int x, y;
  public Cell(int x, int y) { this.x = x; this.y = y; }
}

readonly struct Name : IEquatable<Name> {
  readonly string text;
  public Name(string text) => this.text = text;
  public bool Equals(Name other) => text.ToLower() == other.text.ToLower();
  public override int GetHashCode() => text.Length;
}

class Program {
  static void Main() {
    var cell = new Cell(1, 2);
    var seen = new HashSet<Cell> { cell };
    cell.x = 5;
    Console.WriteLine($"{seen.Contains(new Cell(1, 2))} {seen.Contains(cell)} {seen.Add(new Cell(1, 2))}");
    var costs = new Dictionary<Cell, Cell> { [cell] = cell };
    costs.TryGetValue(new Cell(5, 2), out var found);
    found.y = 0;
    Console.WriteLine(costs[cell].y + " " + cell.Equals(new Cell(5, 2)));
    var names = new Dictionary<Name, int> { [new Name("Ann")] = 1 };
    names[new Name("ANN")]++;
    Console.WriteLine(names.Count + " " + names[new Name("ann")]);
    Console.WriteLine(new List<Cell> { default, cell }.IndexOf(new Cell(5, 2)));
  }
}
