// migrate: --float32
using System;

class Program {
  static void Main() {
    int steps = 0;
    for (float t = 0; t < 1; t += 0.02f) steps++;
    Console.WriteLine(steps);
    steps = 0;
    for (double t = 0; t < 1; t += 0.02) steps++;
    Console.WriteLine(steps);
    float sum = 0;
    for (int i = 0; i < 1000; i++) sum += 0.1f;
    Console.WriteLine(sum);
    float big = 16777216;
    big++;
    Console.WriteLine(big);
  }
}
