using System;
using static System.Math;

interface IShown { void Show(); }

partial class Player : IShown {
  int hits;
  partial void OnHurt(int amount) => hits += Sign(amount);
  public void Show() => Console.WriteLine($"{name} {health} {hits}");
}
