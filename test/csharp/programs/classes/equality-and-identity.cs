using System;
using System.Collections.Generic;

class Id {
  public readonly int value;
  public Id(int value) { this.value = value; }
  public override bool Equals(object other) => other is Id id && id.value == value;
  public override int GetHashCode() => value;
}

class Plain { }

class Program {
  static void Main() {
    Id a = new Id(1), b = new Id(1);
    Console.WriteLine($"{a == b} {a.Equals(b)} {Equals(a, b)} {ReferenceEquals(a, b)} {Equals(a, null)}");
    Console.WriteLine(new Plain().Equals(new Plain()));
    Console.WriteLine(new List<Id> { a }.Contains(b));
    Console.WriteLine(new HashSet<Id> { a, b }.Count);
    Console.WriteLine(new HashSet<Plain> { new Plain(), new Plain() }.Count);
    Console.WriteLine(new Plain());
  }
}
