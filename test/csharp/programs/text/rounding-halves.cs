using System;

class Program {
  static void Main() {
    Console.WriteLine($"{0.25f:F1} {0.125:F2} {2.5:F0} {0.5f:F0} {1.5:N0} {0.25f:0.0} {2.5:0} {0.35f:F1} {-0.04f:F1} {1e21f} {1.005:F2}");
  }
}
