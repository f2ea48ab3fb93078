using System;

interface IEntity { }
interface IDamageable : IEntity { void Hit(int amount); }
class Prop { public void Hit(int amount) => Console.WriteLine("inherited " + amount); }
class Crate : Prop, IDamageable { }
class BigCrate : Crate { }

class Program {
  static void Main() {
    foreach (object thing in new object[] { new Prop(), new BigCrate(), "text", null }) {
      Console.WriteLine($"{thing is IEntity} {thing is Prop} {thing as IDamageable != null}");
      (thing as IDamageable)?.Hit(1);
      try {
        var crate = (Crate)thing;
        Console.WriteLine(crate == null ? "null passes" : "cast");
      } catch (InvalidCastException) {
        Console.WriteLine("invalid cast");
      }
    }
  }
}
