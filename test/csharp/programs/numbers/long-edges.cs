using System;

// Each operation on longs, with operands at the ends of the range and at the seam between its halves.
class Program
{
    static readonly long[] Values =
    {
        0, 1, -1, 7, -7, int.MaxValue, int.MinValue, uint.MaxValue, 1L << 32, (1L << 53) + 1, (1L << 62) - 1, 1L << 62,
        long.MaxValue, long.MinValue, 0x123456789ABCDEF1, -0x123456789ABCDEF1,
    };

    static void Main()
    {
        foreach (long a in Values)
        {
            ulong u = (ulong)a, shifts = 0, rest = 0;
            for (int count = -2; count < 67; count++)
                shifts = shifts * 31 + (u >> count) + 3 * (ulong)(a >> count) + 5 * (u << count) + (1UL << count);
            foreach (long b in Values)
            {
                if (b != 0) rest = rest * 31 + u % (ulong)b + 3 * (u / (ulong)b);
                if (b != 0 && b != -1) rest = rest * 31 + (ulong)(a % b + a / b);
                rest ^= (ulong)((a * b + ~a >> 3) - (b << 40 | a & b)) + (~u >> 60);
            }
            Console.WriteLine($"{shifts} {rest} {(int)a} {(uint)u} {(short)a} {(double)a} {(double)u} {a.GetHashCode()}");
        }
        try { Console.WriteLine((ulong)Values[3] % (ulong)Values[0]); }
        catch (DivideByZeroException) { Console.WriteLine("by zero"); }
    }
}
