using System;

class Base {
  public int size = 1;
  public string Name() => "base";
  public virtual string Kind => "base kind";
  public string Report() => Name() + " " + size + " " + Kind;
}

class Derived : Base {
  public new int size = 2;
  public new string Name() => "derived";
  public new virtual string Kind => "derived kind";
  public int Both() => size * 10 + base.size;
}

class Leaf : Derived {
  public override string Kind => "leaf kind";
}

class Program {
  static void Main() {
    Derived d = new Leaf();
    Base b = d;
    b.size = 5;
    Console.WriteLine(d.Name() + " " + b.Name());
    Console.WriteLine(d.Kind + " " + b.Kind);
    Console.WriteLine(d.Report());
    Console.WriteLine(d.Both());
  }
}
