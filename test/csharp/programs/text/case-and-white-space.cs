using System;
using System.Globalization;
using System.IO;

class Program
{
    static void Main()
    {
        Console.WriteLine("straße".ToUpper() + " " + "ΟΔΟΣ".ToLower() + " " + CultureInfo.InvariantCulture.TextInfo.ToTitleCase("it's a nEW NASA x-wing"));
        Console.WriteLine("\ufeffa\u0085".Trim().Length + " " + string.IsNullOrWhiteSpace("\ufeff") + " " + "a\u0085b".Split().Length);
        Console.WriteLine(int.TryParse("\u00a012", out _) + " " + int.TryParse("12\r\0", out _));
        Console.WriteLine(char.GetNumericValue('５') + " " + char.GetNumericValue('½') + " " + char.GetNumericValue('x') + " " + char.ConvertToUtf32("😀", 0));
        Console.WriteLine(Path.ChangeExtension("a.b/c", "json") + " " + Path.GetFileNameWithoutExtension("a/b.c.d") + " " + Path.HasExtension("a."));
        Console.WriteLine(Convert.ToUInt64("18446744073709551615") + " " + Convert.ToString((short)-1, 2) + " " + MathF.Round(1.15f, 1));
        Console.WriteLine(new Guid(Guid.Parse("0123456789abcdef0123456789ABCDEF").ToByteArray()) + " " + BitConverter.SingleToInt32Bits(1f));
    }
}
