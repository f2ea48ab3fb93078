using System;
using System.Collections;
using System.Linq;

class Program {
  static void Show(BitArray bits) {
    var text = "";
    foreach (bool bit in bits) text += bit ? 1 : 0;
    Console.WriteLine($"{text} {bits.Length} {bits.Count}");
  }

  static void Main() {
    var bits = new BitArray(5);
    bits[1] = true;
    bits.Set(3, true);
    bits[4] |= bits.Get(1);
    Show(bits);
    var other = new BitArray(new[] { true, true, false, false, true });
    Show(new BitArray(bits).And(other));
    Show(((BitArray)bits.Clone()).Or(other));
    Show(bits.Xor(other).Not());
    Show(bits.LeftShift(1));
    Show(bits.RightShift(2));
    bits.Length = 9;
    Show(bits);
    bits.SetAll(true);
    Show(new BitArray(3, true));
    Show(new BitArray(new byte[] { 1, 130 }));
    var (bytes, ints, flags) = (new byte[3], new int[2], new bool[9]);
    bits.CopyTo(bytes, 1);
    bits.CopyTo(flags, 0);
    new BitArray(new[] { -2, 5 }).CopyTo(ints, 0);
    Console.WriteLine($"{string.Join(",", bytes)} {string.Join(",", ints)} {flags[8]} {bits.Cast<bool>().Count(b => b)} {(object)bits is IList}");
    try { bits[9] = true; } catch (ArgumentOutOfRangeException) { Console.WriteLine("set"); }
    try { Console.WriteLine(bits[-1]); } catch (ArgumentOutOfRangeException) { Console.WriteLine("get"); }
    try { bits.And(other); } catch (ArgumentException) { Console.WriteLine("lengths"); }
    try { foreach (bool bit in bits) bits[0] = bit; } catch (InvalidOperationException) { Console.WriteLine("modified"); }
  }
}
