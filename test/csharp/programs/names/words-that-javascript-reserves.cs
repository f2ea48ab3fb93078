using System;

class Map { public int constructor = 1, prototype = 2, __proto__ = 3; }
class Error { public static string name = "static name"; public static int length = 4; }
class Symbol { public string toString() => "lower"; public int then = 5; }
class Number { public static int Twice(int function) => function * 2; }

class Program {
  static int delete(int arguments, int eval) => arguments - eval;

  static void Main() {
    int @class = 1, let = 2, undefined = 3, NaN = 4, export = 5, super = 6, yield = 7, await = 8, größe = 9, 速度 = 10;
    int Math = 7, with = 2;
    Console.WriteLine(@class + let + undefined + NaN + export + super + yield + await + größe + 速度);
    Console.WriteLine(System.Math.Abs(Math / -with));
    var map = new Map();
    Console.WriteLine(string.Join(" ", map.constructor, map.prototype, map.__proto__, Error.name, Error.length));
    Console.WriteLine(new Symbol().toString() + new Symbol().then + new Symbol() + Number.Twice(delete(5, 1)));
    Console.WriteLine(typeof(Error).Name);
  }
}
