using System;
using System.Collections.Generic;

class First {
  public static int early = Late + 1;
  public static int Late = 10;
  public static readonly int fromLater = Second.value * 2;
  public const int Limit = Second.Base + Step;
  const int Step = 2;
  static First() { }
}

class Second {
  public const int Base = 40;
  public static int value = 21;
}

class Team {
  public static readonly List<Team> All = new List<Team>();
  public static readonly Team Red = new Team(), Blue = new Team();
  Team() { All.Add(this); }
}

class Parent { public static int shared; }
class Child : Parent { public static void Bump() => shared++; }

class Program {
  static void Main() {
    Console.WriteLine(string.Join(" ", First.early, First.fromLater, First.Limit, Team.All.Count));
    Child.Bump();
    Child.shared += 5;
    Console.WriteLine(Parent.shared);
  }
}
