using System;
using System.Linq;

T Next<T>(T value) where T : struct {
  var all = (T[])Enum.GetValues(value.GetType());
  return all[(Array.IndexOf(all, value) + 1) % all.Length];
}

var values = Enum.GetValues(typeof(Suit));
foreach (var suit in values) Console.WriteLine($"{suit} {suit is Enum}");
foreach (int number in values) Console.WriteLine(number);
Console.WriteLine($"{values.GetValue(1)} {values.OfType<Suit>().Count()} {values.Cast<Enum>().First()} {Next(Suit.Clubs)}");
Console.WriteLine(Enum.Parse<Wide>("1") == Wide.Low);
var both = Enum.Parse<Unsigned>("Low, High");
Console.WriteLine($"{both == (Unsigned.Low | Unsigned.High)} {both.HasFlag(Unsigned.High)}");

enum Suit { Clubs, Hearts = 5 }
enum Wide : long { Low = 1 }
[Flags] enum Unsigned : uint { Low = 1, High = 0x80000000 }
