using System;

class Program {
  static uint state = 2463534242;
  static uint Next() {
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
    return state;
  }

  static void Main() {
    Console.WriteLine(string.Join(" ", Next(), Next(), Next() % 100));
    uint fnv = 2166136261;
    foreach (char c in "hello") fnv = (fnv ^ c) * 16777619;
    Console.WriteLine(fnv + " " + fnv.ToString("X8"));
    uint zero = 0, top = 0x80000000;
    int minus = -1;
    Console.WriteLine(string.Join(" ", zero - 1, ~zero, top >> 4, top | 1, top & top, top / 3, (int)top, (uint)minus, top + minus, top > minus, -top));
  }
}
