using System;
using System.Collections.Generic;

struct Price { public decimal amount; }

static class Program
{
    const decimal Tax = 0.20m, Total = Tax + 1;
    static decimal WithTip(decimal amount, decimal tip = 1.50m) => amount + tip;
    static string Size(decimal d) => d switch { 0m => "none", < 1.5m => "small", _ => "large" };

    static void Main()
    {
        decimal a = 0.1m + 0.2m, price = 19.99m;
        Console.WriteLine($"{a == 0.3m} {a} {(int)(price * 100)} {2.50m} {-price} {price % 3} {1m / 3}");
        Console.WriteLine($"{price * Total} {WithTip(2)} {price:F1} {decimal.MaxValue} {79228162514264337593543950334m}");
        price++;
        price -= 0.990m;
        Console.WriteLine($"{price} {price > 20} {price >= 20} {price != 20} {(long)price} {(float)price / 3} {(double)a}");
        float f = 0.1f;
        long big = long.MaxValue;
        Console.WriteLine($"{(decimal)f} {(decimal)0.1f} {(decimal)0.1} {big + 1m} {(decimal)'a'} {(char)98m}");
        decimal? some = 1.0m, none = null;
        Console.WriteLine($"{some + 1} {none + 1 == null} {some == 1} {some == none} {none < 1} {some ?? 0} {none.GetValueOrDefault()}");
        object boxed = 1.10m;
        Console.WriteLine($"{boxed} {boxed is decimal} {boxed.Equals(1.1m)} {(decimal)boxed + 1} {new Price().amount} {(new decimal[2])[1]}");
        Console.WriteLine($"{Size(0.00m)} {Size(1.49m)} {Size(1.5m)} {new HashSet<decimal> { 1m, 1.0m }.Count}");
        switch (a) { case 0.30m: Console.WriteLine("three tenths"); break; }
        try { Console.WriteLine(price / (a - a)); } catch (DivideByZeroException) { Console.WriteLine("by zero"); }
        try { Console.WriteLine((int)(price * big)); } catch (OverflowException) { Console.WriteLine("overflow"); }
    }
}
