using System;

class Program {
  static void Try(Func<long> work) {
    try { Console.WriteLine(work()); } catch (OverflowException) { Console.WriteLine("overflow"); }
  }

  static void Main() {
    int max = int.MaxValue, negative = -1;
    long big = long.MaxValue;
    Try(() => checked(max + 1));
    Try(() => checked(max - 1));
    Try(() => checked((byte)max));
    Try(() => checked((uint)negative));
    Try(() => checked(big * 2));
    Try(() => { checked { return unchecked(max + 1); } });
    Try(() => Math.Abs(-max - 1));
    Try(() => int.Parse("99999999999"));
  }
}
