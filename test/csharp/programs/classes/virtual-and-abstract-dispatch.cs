using System;

abstract class Unit {
  protected string name;
  protected Unit(string name) { this.name = name; }
  public abstract int Damage();
  public virtual string Describe() => name + " hits for " + Damage();
}

class Archer : Unit {
  public Archer() : base("archer") { }
  public override int Damage() => 3;
}

sealed class Ranger : Archer {
  public override int Damage() => base.Damage() * 2;
  public override string Describe() => base.Describe() + " from afar";
}

class Program {
  static void Main() {
    Unit[] units = { new Archer(), new Ranger() };
    foreach (var unit in units) Console.WriteLine(unit.Describe());
  }
}
