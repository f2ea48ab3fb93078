using System;

class Base {
  int first = Program.Note("base field");
  public Base(int value) { Program.Note("base constructor"); Show(); }
  protected virtual void Show() { }
}

class Derived : Base {
  int ammo = 12;
  int assigned;
  int setByBase;
  public Derived() : base(Program.Note("base argument")) { assigned = 4; Program.Note("derived constructor"); }

  // Runs from the base's constructor: initializers have run, the body has not.
  protected override void Show() { Console.WriteLine(ammo + " " + assigned); setByBase = 9; }
  public int Kept => setByBase;
}

class Program {
  public static int Note(string text) { Console.WriteLine(text); return 0; }

  static void Main() {
    Console.WriteLine(new Derived().Kept);
  }
}
