using System;

class Program {
  static void Main() {
    int mask = 1 << 3 | 1 << 31, shift = 33;
    Console.WriteLine(string.Join(" ", mask, mask >> 3, ~mask, mask & -mask, mask ^ 0b1010, 1 << shift, 1_000_000, 0xFF));
    int bits = 0;
    for (int rest = 0x5F3; rest != 0; rest &= rest - 1) bits++;
    Console.WriteLine(bits);
    long packed = (long)-3 << 32 | (uint)mask;
    Console.WriteLine(string.Join(" ", packed, (int)(packed >> 32), (int)packed));
    Console.WriteLine(Convert.ToString(10, 2) + " " + Convert.ToString(255, 16) + " " + Convert.ToInt32("ff", 16));
    bool a = true, b = false;
    Console.WriteLine(string.Join(" ", a ^ b, a & b, a | b));
  }
}
