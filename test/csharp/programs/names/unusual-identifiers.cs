using System;
using System.Collections.Generic;

namespace Game {
  class Math { public static int Max(int a, int b) => -1; }
  class Map { public int size = 2, length = 3; public static string name = "map"; public int constructor = 4, __proto__ = 5, prototype = 6; }
  class Promise { public string then = "t"; public string toString() => "own"; }
  struct Set { public int clone, copy; }
  enum Type { name, length, toString, 日本 }
  static class Über { public static double π = 3; }

  class Program {
    static int Number(int Number, int undefined, int NaN) => Number * undefined / NaN;

    static void Main() {
      var Map = new Map();
      var list = new List<Set> { new Set { clone = 1, copy = 2 } };
      var first = list[0];
      first.clone++;
      int at = 0, List = 1, Types = 2, formatFloat = 3, error = 4, it = 5, value = 6;
      int[] items = { 9 };
      try { Console.WriteLine(items[at + List]); } catch (Exception) { Console.WriteLine(error); }
      Console.WriteLine($"{Map.size + Map.length + Map.constructor + Map.__proto__ + Map.prototype} {Map.name} {Math.Max(1, 2)} {System.Math.Max(at * Types, formatFloat)} {1.5f}");
      Console.WriteLine($"{new Promise().then}{new Promise().toString()} {first.clone}{list[0].clone} {Type.toString}{(Type)3} {Über.π} {Number(it, value, 4)} {new Dictionary<int, int> { [it] = value }[5]} {(object)1f}");
    }
  }
}
