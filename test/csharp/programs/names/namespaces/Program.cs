using System;
using Game.Loot;
using static Game.Shop.Prices;
using Stock = System.Collections.Generic.List<Game.Shop.Item>;
using Wares = Game.Shop;

class Program {
  static void Main() {
    var stock = new Stock { new Item().sold, new Wares.Item() };
    Console.WriteLine(stock[0] + " " + Of(stock[1]) + " " + new global::Game.Quests.Item().id);
    Console.WriteLine(typeof(Item).Name + " " + typeof(Item).FullName + " " + (typeof(Item) == typeof(Wares.Item)));
  }
}
