using System;

struct XorShift {
  uint state;
  public XorShift(uint seed) { state = seed == 0 ? 0x9E3779B9u : seed; }
  public uint Next() { state ^= state << 13; state ^= state >> 17; return state ^= state << 5; }
  public float Value => (Next() >> 8) / (float)(1 << 24);
  public int Range(int min, int max) => min + (int)(Next() % (uint)(max - min));
}

class Program {
  static ulong seed = 42;
  static XorShift shared = new XorShift(7);
  static int calls = int.MaxValue - 1;

  static ulong SplitMix() {
    ulong z = seed += 0x9E3779B97F4A7C15UL;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL;
    return z ^ (z >> 31);
  }

  static int Hash(string text) { int hash = 17; foreach (char c in text) hash = hash * 31 + c; return hash; }
  static uint Fnv(byte[] bytes) { var hash = 2166136261; foreach (var b in bytes) { hash ^= b; hash *= 16777619; } return hash; }
  static long Pack(int x, int y) => ((long)x << 32) | (uint)y;

  static void Main() {
    var random = new XorShift(0);
    var copy = random;
    Console.WriteLine($"{random.Next()} {random.Value} {random.Range(-5, 5)} {copy.Next()} {shared.Next()} {shared.Next()}");
    Console.WriteLine($"{SplitMix()} {SplitMix():X16} {(int)(SplitMix() % 100)} {(SplitMix() >> 11) * (1.0 / (1UL << 53))}");
    Console.WriteLine(Hash("a long enough text") + " " + Fnv(new byte[] { 1, 200, 3 }) + " " + (Hash("negative one") % 7) + " " + (Hash("negative one") & 0x7fffffff) % 7);
    long key = Pack(-3, -4);
    Console.WriteLine($"{key} {(int)(key >> 32)} {(int)key} {key / 7} {key % 7} {-key} {~key} {key.CompareTo(0L)}");
    calls++; calls++; calls += 1;
    int doubled = 1;
    for (int i = 0; i < 33; i++) doubled += doubled + 1;
    byte level = 250; level += 10; level--; short low = -32768; low--; char letter = 'a'; letter += (char)2; letter++;
    Console.WriteLine($"{calls} {doubled} {level} {low} {letter} {1f / (0 * -doubled)} {(float)(-4 % 2)} {int.MinValue / 2} {5 / 2 * 2.0}");
  }
}
