using System;
using System.Collections.Generic;

class Item : IEquatable<Item> {
  public int id;
  public bool Equals(Item other) => other != null && other.id == id;
  public override int GetHashCode() => id;
}

class Gem : Item {
  public override bool Equals(object other) => other is Item item && Equals(item);
  public override int GetHashCode() => id;
}

class Stranger { public int id = 1; }

struct Slot : IEquatable<Slot>, IEquatable<int> {
  public int index, uses;
  public bool Equals(Slot other) => other.index == index;
  bool IEquatable<int>.Equals(int other) => other == index;
  public override int GetHashCode() => index;
}

class Program {
  static bool Typed<T>(T a, T b) where T : IEquatable<T> => a.Equals(b);
  static bool Untyped<T>(T a, T b) => a.Equals(b);

  static void Main() {
    Item a = new Item { id = 1 }, b = new Item { id = 1 }, gem = new Gem { id = 1 };
    Console.WriteLine($"{a.Equals(b)} {a.Equals((object)b)} {Equals(a, b)} {a.Equals((object)a)} {a.Equals(new Stranger())}");
    Console.WriteLine($"{Typed(a, b)} {Untyped(a, b)} {gem.Equals((object)a)} {gem.Equals(a)} {Equals(a, gem)}");
    Console.WriteLine($"{new List<Item> { a }.Contains(b)} {new HashSet<Item> { a, b }.Count} {(a, 1).Equals((b, 1))}");
    Console.WriteLine($"{EqualityComparer<Item>.Default.Equals(a, b)} {new List<object> { a }.Contains(new Stranger())}");
    Slot used = new Slot { index = 2, uses = 1 }, fresh = new Slot { index = 2 };
    Console.WriteLine($"{used.Equals(fresh)} {used.Equals((object)fresh)} {used.Equals((object)used)} {used.Equals("2")}");
    Console.WriteLine($"{new HashSet<Slot> { used, fresh }.Count} {((IEquatable<int>)used).Equals(2)} {Untyped(used, fresh)}");
  }
}
