using System;

record Item(string Name, int Price);
record Potion(string Name, int Price, int Heals) : Item(Name, Price);

record Save {
  public int Level { get; init; }
  public bool Hard { get; init; }
}

class Program {
  static void Main() {
    var sword = new Item("sword", 10);
    var cheap = sword with { Price = 4 };
    Console.WriteLine(sword);
    Console.WriteLine(cheap == new Item("sword", 4));
    var (name, price) = cheap;
    Console.WriteLine(name + price);
    Item potion = new Potion("tea", 1, 5);
    Console.WriteLine(potion with { Price = 2 });
    Console.WriteLine(potion == new Item("tea", 1));
    Console.WriteLine(new Save { Level = 2 });
  }
}
