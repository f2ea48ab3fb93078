using System;

long least = long.MinValue, minusOne = -1;
try { Console.WriteLine(least % minusOne); } catch (OverflowException) { Console.WriteLine("% overflows"); }
try { Console.WriteLine(least / minusOne); } catch (OverflowException) { Console.WriteLine("/ overflows"); }
Console.WriteLine($"{(least + 1) / minusOne} {-7 % (minusOne * 4)} {int.MinValue} {float.MaxValue}");
