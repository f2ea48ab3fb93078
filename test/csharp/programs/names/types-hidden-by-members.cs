using System;
using Purse = Wallet;

class TagAttribute : Attribute {
  public TagAttribute(object value) { }
}

[Tag(Limit)]
class Weapon {
  public const int Limit = 3;
  public class Part { }
}

class Wallet {
  public static int Made = 4;
  public int Coins = 5;
}

class Attack { }
class Idle { }
enum State { Resting, Running }

class Slot {
  const int Idle = 1;
  int _ = 1;
  public object content;
  public Weapon Weapon => content as Weapon;
  public State State = State.Running;
  Purse Purse = new Purse();

  void Attack() { }

  public void Report() {
    Console.WriteLine($"{content is Weapon} {content is Weapon.Part} {content is Attack} {content is Idle}");
    switch (content) {
      case Idle: Console.WriteLine("the constant"); break;
    }
  }

  public void Others() {
    Console.WriteLine($"{State is State.Running} {(object)State is State} {Purse.Made + Purse.Coins} {Weapon.Limit}");
    _ = 7;
    Console.WriteLine(_);
  }
}

class Program {
  static void Main() {
    foreach (var content in new object[] { new Weapon(), new Weapon.Part(), new Attack(), new Idle(), 1 })
      new Slot { content = content }.Report();
    new Slot().Others();

    object Weapon = new Weapon();
    Console.WriteLine(Weapon is Weapon);
  }
}
