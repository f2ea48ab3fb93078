using System;

enum Rank { Pawn, Knight, Queen }

class Program {
  static void Reward(Rank rank) {
    switch (rank) {
      case Rank.Pawn:
        Console.Write("coin ");
        goto default;
      case Rank.Queen:
        Console.Write("crown ");
        goto case Rank.Knight;
      default:
        Console.WriteLine("thanks");
        break;
      case Rank.Knight:
        Console.Write("horse ");
        goto case Rank.Pawn;
    }
  }

  static void Main() {
    Reward(Rank.Queen);
    Reward((Rank)9);
    foreach (string word in new[] { "skip", "a", "jump", null }) {
      switch (word) {
        case "skip": continue;
        case "a":
        case "b":
          int shared = 1;
          Console.WriteLine(shared);
          break;
        case "jump":
          shared = 2;
          goto case "skip";
        case null:
          Console.WriteLine("null");
          break;
      }
      Console.WriteLine("after " + word);
    }
  }
}
