using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

class Program
{
    static void Main()
    {
        var prices = new List<decimal> { 19.99m, 0.10m, 5m };
        Console.WriteLine($"{prices.Sum()} {prices.Average()} {prices.Min()} {prices.Max(price => -price)} {prices.Sum(price => price * 2)}");
        Console.WriteLine(string.Join(" ", prices.OrderBy(price => price)) + " " + prices.Contains(5.00m));
        Console.WriteLine($"{Math.Round(2.345m, 2)} {Math.Round(2.5m, MidpointRounding.AwayFromZero)} {Math.Floor(-1.5m)} {Math.Abs(-1.50m)} {Math.Clamp(9m, 1m, 2.0m)}");
        Console.WriteLine($"{1234.5m:N2} {0.125m:F2} {0.5m:P0} {2.50m.ToString("0.#")} {2.50m.ToString(CultureInfo.InvariantCulture)}");
        Console.WriteLine($"{decimal.Parse("1,000.50")} {decimal.TryParse("1e3", out var parsed)} {parsed} {decimal.MaxValue} {new decimal(150, 0, 0, true, 2)}");
        Console.WriteLine($"{Convert.ToInt32(2.5m)} {decimal.ToInt32(2.9m)} {Convert.ToDouble(0.1m)} {Convert.ToDecimal(0.1f)} {Convert.ToDecimal("1.50")} {Convert.ToDecimal(7)}");
        try { Console.WriteLine(new[] { decimal.MaxValue, 1 }.Sum()); } catch (OverflowException) { Console.WriteLine("overflow"); }
    }
}
