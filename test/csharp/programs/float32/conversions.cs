// migrate: --float32
using System;

class Program {
  const float Third = 1f / 3;
  static float Widen(int value) => value;

  static void Main() {
    float tenth = 0.1f;
    double wide = tenth;
    Console.WriteLine(wide);
    Console.WriteLine(tenth == 0.1);
    Console.WriteLine((float)0.1 == tenth);
    Console.WriteLine((int)Widen(16777217));
    Console.WriteLine((double)Third + " " + Third * 3);
    float seven = 0.7f;
    Console.WriteLine((int)(seven * 10) + " " + (int)(seven * 10.0));
    float huge = float.MaxValue;
    Console.WriteLine(huge * 2);
    Console.WriteLine((double)float.Parse("0.3") + " " + (double)MathF.Sqrt(2));
  }
}
