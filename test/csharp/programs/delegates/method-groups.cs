using System;
using System.Collections.Generic;
using System.Linq;

class Animal {
  public string name = "animal";
  public virtual string Speak() => name;
  public int Scale(int value) => value * 2;
  public string Scale(string value) => value + value;
}

class Cat : Animal {
  public override string Speak() => "meow";
  public Func<string> Plain() => base.Speak;
}

class Program {
  static void Main() {
    Animal animal = new Cat();
    Func<string> speak = animal.Speak;
    Console.WriteLine(speak == animal.Speak);
    Console.WriteLine(((Cat)animal).Plain()());
    animal = new Animal();
    Console.WriteLine(speak() + " " + (speak == animal.Speak));
    Func<int, int> number = animal.Scale;
    Func<string, string> text = animal.Scale;
    Console.WriteLine(number(2) + text("2"));
    new List<int> { 1, 2 }.ForEach(Console.WriteLine);
    Console.WriteLine(string.Join(" ", new[] { "10", "11", "12" }.Select(int.Parse)));
    Func<int, int, int> max = Math.Max;
    Console.WriteLine(max(3, 4));
  }
}
