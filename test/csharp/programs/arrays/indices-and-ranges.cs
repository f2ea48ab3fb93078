using System;
using System.Collections.Generic;

class Program {
  static void Main() {
    int[] values = { 1, 2, 3, 4, 5 };
    values[^1] *= 2;
    Console.WriteLine(values[^1] + " " + values[^2]);
    int[] middle = values[1..^1];
    middle[0] = 0;
    Console.WriteLine(string.Join(" ", middle) + " | " + string.Join(" ", values[..2]) + " | " + string.Join(" ", values[3..]));
    string text = "level_12";
    Console.WriteLine(text[^1] + " " + text[..5] + " " + text[^2..]);
    var list = new List<string> { "a", "b" };
    Console.WriteLine(list[^1]);
    try { Console.WriteLine(values[2..9].Length); } catch (ArgumentOutOfRangeException) { Console.WriteLine("range"); }
  }
}
