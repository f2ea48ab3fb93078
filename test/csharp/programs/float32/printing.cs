// migrate: --float32
using System;
using System.Collections.Generic;
using System.Text;

class Program {
  static void Main() {
    float one = 1, three = 3;
    Console.WriteLine(one / three);
    Console.WriteLine("speed " + 0.1f * three + $" {one / 7}");
    Console.WriteLine(string.Join(" ", 1e7f, 123456789f, 1e-5f, 0.0001f, float.Epsilon, float.MinValue));
    Console.WriteLine(string.Join(" ", new List<float> { 0.1f, 0.7f }));
    object boxed = 0.3f;
    Console.WriteLine(boxed);
    Console.WriteLine(string.Format("{0} {0:F3} {1}", 1.1f, (0.1f, 0.2f)));
    Console.WriteLine(new StringBuilder().Append(2.2f).Append(' ').Append(2.2));
  }
}
