using System;

interface ITarget { string Hit(int amount); string Hit(string kind); }

class Base : ITarget {
  public virtual string Hit(int amount) => "base int";
  public virtual string Hit(string kind) => "base string";
  public string Heal(int amount) => "base heal";
}

class Derived : Base {
  public override string Hit(string kind) => "derived string, " + base.Hit(kind);
  public string Hit(int amount, bool critical) => "derived two, " + Hit(amount);

  // A method that applies in the derived class wins over a better one in the base.
  public string Heal(double amount) => "derived heal";
}

class Program {
  static void Main() {
    var d = new Derived();
    ITarget target = d;
    Console.WriteLine(target.Hit(1) + "; " + target.Hit("fire"));
    Console.WriteLine(d.Hit(1, true));
    Console.WriteLine(d.Heal(1) + "; " + ((Base)d).Heal(1));
  }
}
