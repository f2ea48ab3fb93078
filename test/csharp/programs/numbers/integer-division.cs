using System;

class Program {
  static int Zero() => 0;

  static void Main() {
    int seven = 7, two = 2;
    Console.WriteLine(string.Join(" ", seven / two, -seven / two, seven % -two, -seven % two, 1 / two, -1 / two, -two % two));
    Console.WriteLine(string.Join(" ", seven / 2f, (float)seven / two, (float)(seven / two), seven / two * 2.0));
    // An integer has no negative zero.
    Console.WriteLine(1.0 / (-1 / two) + " " + 1.0 / (Zero() * -1) + " " + 1.0 / -Zero());
    seven /= two;
    Console.WriteLine(seven);
    try { Console.WriteLine(seven / Zero()); } catch (DivideByZeroException) { Console.WriteLine("divide"); }
    try { Console.WriteLine(seven % Zero()); } catch (DivideByZeroException) { Console.WriteLine("remainder"); }
    try { Console.WriteLine(5L / Zero()); } catch (DivideByZeroException) { Console.WriteLine("long"); }
    Console.WriteLine(1f / Zero() + " " + 0f / Zero() + " " + 5.5 % two);
  }
}
