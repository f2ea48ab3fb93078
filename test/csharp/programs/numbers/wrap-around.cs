using System;

class Program {
  static int Hash(string text) {
    int hash = 17;
    foreach (char c in text) hash = hash * 486187739 + c;
    return hash;
  }

  static void Main() {
    int max = int.MaxValue, min = int.MinValue;
    Console.WriteLine(string.Join(" ", max + 1, min - 1, -min, max * max, max + max, (max + max) / 2));
    max++;
    min -= 5;
    Console.WriteLine(max + " " + min);
    Console.WriteLine(Hash("the quick brown fox"));
    int seed = 12345;
    for (int i = 0; i < 5; i++) seed = seed * 1103515245 + 12345;
    Console.WriteLine(seed);
    long widened = seed * seed, exact = (long)seed * seed;
    Console.WriteLine(widened + " " + exact);
    Console.WriteLine(unchecked((int)0xFFFFFFFF));
  }
}
