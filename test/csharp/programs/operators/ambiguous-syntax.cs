using System;
using System.Collections.Generic;

class Clock { public static int delta = 3; public int mask = 6; public bool? on = false; }

class Program {
  static string F(int a) => "one " + a;
  static string F(bool a, bool b) => "two " + a + b;
  static string G<A, B>(int x) => "generic";

  static void Main() {
    int speed = 2, a = 1, b = 2, c = 4, d = 3;
    var clock = new Clock();
    object t = clock;
    bool x = true;
    Console.WriteLine(F(Clock.delta * speed));
    Console.WriteLine(F(a < b, c > d));
    Console.WriteLine(G<int, int>(d));
    Console.WriteLine((a) - b);
    Console.WriteLine((int)-b);
    Console.WriteLine((clock.mask) & c);
    Console.WriteLine(t is Clock && x);
    Console.WriteLine(t is Clock ? a : b);
    Console.WriteLine(!clock?.on);
    Console.WriteLine(a - -b + +c - (d - a) + - -a);
    Console.WriteLine((c >> a > a) + " " + (a | b & c ^ d) + " " + (a << b + 1));
    Console.WriteLine(x ? a < b ? "p" : "q" : "r");
    Console.WriteLine(new List<List<int>>().Count);
  }
}
