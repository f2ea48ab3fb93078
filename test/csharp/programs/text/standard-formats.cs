using System;
using System.Globalization;

class Program {
  static void Main() {
    double value = 1234.5678;
    int n = 42;
    Console.WriteLine($"{value:F0} {value:F2} {value:f} {value:N1} {value:E2} {value:G6} {0.256:P1}");
    Console.WriteLine($"{n:D5} {-n:D5} {n:X} {n:x4} {-1:X} {n:F1} {1234567:N0}");
    Console.WriteLine($"[{n,6}] [{n,-6}] [{value,10:F1}] [{"ab",4}] [{true,5}]");
    Console.WriteLine(0.125.ToString("F2") + " " + 2.5.ToString("F0") + " " + 1.005.ToString("F2") + " " + (-0.001).ToString("F1"));
    Console.WriteLine(value.ToString("F1", CultureInfo.InvariantCulture));
    Console.WriteLine(string.Format("{1}-{0,3}-{1:D2} {{0}}", "a", 7));
    Console.WriteLine("{0} of {1:F1}", n, value);
  }
}
