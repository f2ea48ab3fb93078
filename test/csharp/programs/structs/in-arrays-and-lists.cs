using System;
using System.Collections.Generic;

struct Item {
  public int count;
  public void Initialize() { count += 10; }
}

class Program {
  static void Main() {
    var items = new Item[3];
    items[0].Initialize();
    items[1].count = 4;
    items[2] = items[1];
    items[2].count++;
    Console.WriteLine($"{items[0].count} {items[1].count} {items[2].count}");

    // A list's indexer and a foreach variable are copies.
    var list = new List<Item>(items);
    list[0].Initialize();
    foreach (var item in items) item.Initialize();
    items[1].count = -1;
    Console.WriteLine($"{list[0].count} {list[1].count} {items[0].count}");

    var reused = new Item();
    list.Clear();
    for (int i = 0; i < 3; i++) { reused.count = i; list.Add(reused); }
    var array = list.ToArray();
    array[0].count = 8;
    Console.WriteLine($"{list[0].count} {list[1].count} {list[2].count}");

    var cloned = (Item[])items.Clone();
    cloned[0].count = 0;
    Array.Copy(items, array, 2);
    array[1].count = 3;
    Console.WriteLine(items[0].count + " " + items[1].count);
  }
}
