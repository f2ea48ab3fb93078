using System;

class Tag {
  public string text;
  public static bool operator ==(Tag a, Tag b) { Console.WriteLine("=="); return a?.text == b?.text; }
  public static bool operator !=(Tag a, Tag b) { Console.WriteLine("!="); return a?.text != b?.text; }
}

class Always {
  public override bool Equals(object other) => true;
  public override int GetHashCode() => 0;
}

enum Mode { Off, On }

class Program {
  static int Say(int n) { Console.WriteLine("say " + n); return n; }

  static void Main() {
    var nan = (float.NaN, 1);
    var same = nan;
    Console.WriteLine($"{nan == same} {nan != same} {nan.Equals(same)} {(0, nan) == (0, same)}");
    var a = (1, new Tag { text = "a" });
    var b = (1, new Tag { text = "a" });
    Console.WriteLine(a == b);
    Console.WriteLine(a != b);
    Console.WriteLine(a == (2, null));
    Console.WriteLine((new Always(), 1) == (new Always(), 1));
    Console.WriteLine((Say(1), (Say(2), Say(3))) == (Say(4), (Say(5), Say(6))));
    int x = 1;
    byte small = 2;
    Console.WriteLine($"{(x, small) == (x++, small)} {(x, 2L) == (2, 2)} {(1, 2) == (1, 3)} {(x, x) == (2, 3)}");
    var mixed = (Mode.On, 'c', "text", true, (int?)null);
    Console.WriteLine($"{mixed == (Mode.On, 'c', "text", true, null)} {mixed != (Mode.Off, 'c', "text", false, 1)}");
    (float, int)? maybe = nan, none = null, other = null;
    Console.WriteLine($"{maybe == nan} {maybe != none} {none == other} {none == (1f, 1)} {none != other}");
    maybe = (1f, 1);
    Console.WriteLine($"{maybe == (1f, 1)} {(1f, 2) != maybe} {nan == default}");
  }
}
