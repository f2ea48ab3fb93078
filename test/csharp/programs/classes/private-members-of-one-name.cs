using System;

class Base {
  private int timer = 1;
  private void Tick() { timer += 1; }
  public int RunBase() { Tick(); return timer; }
}

class Derived : Base {
  private string timer = "a";
  private void Tick() { timer += "b"; }
  public string RunDerived() { Tick(); return timer; }
}

class Program {
  static void Main() {
    var d = new Derived();
    Console.WriteLine(d.RunBase());
    Console.WriteLine(d.RunDerived());
    Console.WriteLine(d.RunBase());
  }
}
