using System;
using System.Collections.Generic;

static class Program
{
    const float Step = 1f / 60f, Sum = 0.1f + 0.2f + 0.3f;
    static float Rate { get; set; } = 0.29f;
    static float Half(float x = 0.7f) => x * 0.5f;
    static double Wide(float x) => x;

    static void Main()
    {
        int steps = 0;
        for (float t = 0; t < 1f; t += 0.02f) steps++;
        float f = 1.1f, tenth = 0.1f, big = 16777216;
        Console.WriteLine($"{steps} {(int)(100 * Rate)} {Math.Ceiling(f * 100)} {tenth - 0.1f == 0} {tenth == 0.1}");
        big++;
        Console.WriteLine($"{(int)big} {Wide(Step)} {Wide(Sum)} {Wide(Half())} {Wide(-0.3f)} {Wide((float)0.1)}");
        int odd = 16777217;
        long huge = 123456789012;
        float fromInt = odd;
        Console.WriteLine($"{(int)fromInt} {(int)(float)odd} {(long)(float)huge} {odd == big} {float.IsInfinity(float.MaxValue * f)}");
        var list = new List<float> { tenth * 3, 0.7f };
        var pair = (f * f, 1);
        Console.WriteLine($"{list.Contains(tenth * 3)} {list.IndexOf(0.7f)} {Wide(list[0])} {Wide(pair.Item1)} {tenth.Equals(0.1f)}");
        float? maybe = tenth;
        maybe *= 3;
        Rate /= 3;
        object boxed = f * f;
        Func<float, float> third = x => x / 3;
        Console.WriteLine($"{Wide(maybe.Value)} {Wide(Rate)} {Wide((float)boxed)} {Wide(third(1))} {Wide(f > 1 ? f / 3 : 0.1f)}");
        Console.WriteLine($"{Wide(MathF.Sqrt(2))} {Wide(float.Parse("0.1"))} {Wide((float)Math.PI)} {tenth is 0.1f} {Wide(f % 0.3f)}");
        float.TryParse("0.1", out var parsed);
        var roots = Array.ConvertAll(Array.ConvertAll(new[] { "0.7" }, float.Parse), MathF.Sqrt);
        float near = 16777216;
        Console.WriteLine($"{parsed == tenth} {Wide(roots[0])} {(float)(near + 1) - near}");
        foreach (float each in new[] { odd }) Console.WriteLine((int)each);
    }
}
