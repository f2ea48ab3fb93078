using System;
using System.Collections.Generic;

class Program {
  static ulong Mix(ulong z) {
    z += 0x9E3779B97F4A7C15;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL;
    return z ^ (z >> 31);
  }

  static void Main() {
    long gold = 9007199254740992;
    gold++;
    Console.WriteLine(gold + " " + gold / 7 + " " + -gold % 10);
    int shift = 40, count = 3;
    Console.WriteLine(string.Join(" ", 1L << shift, 1 << shift, 1L << shift + 30, gold * count, gold * gold, (int)gold));
    long max = long.MaxValue;
    Console.WriteLine(max + 1);
    Console.WriteLine(Mix(1) + " " + (long)Mix(2));
    long small = count;
    Console.WriteLine(string.Join(" ", small / 2, small / 2.0, small == count, small > 2.5, new[] { 1, 2, 3, 4 }[small], (long)(count * -1.5)));
    Console.WriteLine(Math.Max(small, 10) + " " + long.Parse("123456789012345678") + " " + gold.ToString("N0"));
    Console.WriteLine(new Dictionary<long, int> { [gold] = 1 }.ContainsKey(gold - 1));
  }
}
