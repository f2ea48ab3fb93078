using System;
using System.Globalization;

class Program {
  static void Main() {
    Console.WriteLine(int.Parse(" -42 ") + float.Parse("1.5") + double.Parse("1e3", CultureInfo.InvariantCulture));
    foreach (string text in new[] { "12", "+7", "1.5", "", "0x10", "12abc", "3000000000", null })
      Console.WriteLine(int.TryParse(text, out int value) + " " + value);
    Console.WriteLine(float.TryParse(".25", NumberStyles.Float, CultureInfo.InvariantCulture, out float f) + " " + f);
    Console.WriteLine(float.TryParse("fast", out f) + " " + f);
    Console.WriteLine(bool.Parse("TRUE"));
    try { int.Parse("ten"); } catch (FormatException) { Console.WriteLine("format"); }
    Console.WriteLine(Convert.ToInt32("15") + Convert.ToInt32(true) + Convert.ToSingle("0.5"));
  }
}
