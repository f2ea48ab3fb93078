using System;

class Program {
  static void Main() {
    byte b = 250;
    b += 10;
    sbyte s = 127;
    s++;
    short h = 30000;
    h *= 2;
    ushort u = 0;
    u--;
    Console.WriteLine(string.Join(" ", b, s, h, u, b + 255, ~b));
    int big = 70000, negative = -1;
    Console.WriteLine(string.Join(" ", (byte)big, (short)big, (sbyte)(big + 100), (ushort)negative, (byte)negative));
    byte[] pixels = { 200, 100 };
    pixels[0] += pixels[1];
    pixels[1] <<= 2;
    Console.WriteLine(string.Join(" ", pixels));
  }
}
