using System;

class Program
{
    static void Main()
    {
        foreach (double value in new[] { 0.5, 1.5, 2.5, 0.125, -0.375, 1.005, -0.001, 0.0001, 0.00001, 123456789012345.6, 1e15, 1e21 })
            Console.WriteLine($"{value} {value:F0} {value:F} {value:f1} {(float)value:F3}");
    }
}
