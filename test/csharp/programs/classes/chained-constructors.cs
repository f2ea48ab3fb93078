using System;

class Weapon {
  public string name;
  public int damage = 1;
  public Weapon() : this("fist") { Console.WriteLine("none"); }
  public Weapon(string name) : this(name, name.Length) { Console.WriteLine("name"); }
  public Weapon(int damage) : this("stick", damage) { Console.WriteLine("int"); }
  public Weapon(float weight) { name = "rock"; Console.WriteLine("float"); }
  public Weapon(string name, int damage) { this.name = name; this.damage += damage; }
  public override string ToString() => name + ":" + damage;
}

class Sword : Weapon {
  public Sword() : base(7) { }
  public Sword(bool heavy) : base(heavy ? 9f : 1f) { if (heavy) return; damage = 0; }
  public Sword(Sword other) { damage = other.damage; }
}

class Program {
  static void Main() {
    Console.WriteLine(new Weapon());
    Console.WriteLine(new Weapon(2));
    Console.WriteLine(new Weapon(2f));
    Console.WriteLine(new Sword(true));
    Console.WriteLine(new Sword(new Sword()));
  }
}
