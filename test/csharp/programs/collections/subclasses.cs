using System;
using System.Collections.Generic;

class Deck : List<string> {
  public Deck(params string[] cards) : base(cards) { }
  public string Draw() {
    string card = this[Count - 1];
    RemoveAt(Count - 1);
    return card;
  }
}

class Tally<T> : Dictionary<T, int> {
  public void Bump(T key) => this[key] = TryGetValue(key, out int count) ? count + 1 : 1;
}

class Program {
  static void Main() {
    var deck = new Deck("a", "b") { "b" };
    var tally = new Tally<string>();
    while (deck.Count > 0) tally.Bump(deck.Draw());
    Console.WriteLine(string.Join(" ", tally));
  }
}
