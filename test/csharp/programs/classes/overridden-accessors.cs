using System;

class Base {
  public virtual int Health { get; set; } = 10;
  public virtual string Title { get; set; }
}

class Logged : Base {
  // Only the setter is overridden, so the getter is inherited.
  public override int Health { set { Console.WriteLine("set " + value); base.Health = value; } }
  public override string Title => "Sir " + base.Title;
}

class Stored : Base {
  public override int Health { get; set; } = 50;
  public int Old => base.Health;
}

class Program {
  static void Main() {
    Base b = new Logged();
    b.Health -= 3;
    b.Title = "Bo";
    Console.WriteLine(b.Health + " " + b.Title);
    var s = new Stored();
    s.Health++;
    Console.WriteLine(s.Health + " " + s.Old);
  }
}
