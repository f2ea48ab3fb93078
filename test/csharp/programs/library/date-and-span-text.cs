using System;
using System.Globalization;

class Program
{
    static string Try(Func<object> make)
    {
        try { return make().ToString(); }
        catch (Exception error) { return error.GetType().Name; }
    }

    static void Main()
    {
        var date = new DateTime(2024, 2, 9, 15, 4, 5);
        foreach (var format in new[] { "HH:mm:ss.FFF", "'it\\'s' h tt", "ffffffff", "'open" })
            Console.WriteLine(Try(() => date.ToString(format)));
        Console.WriteLine(new DateTimeOffset(date, TimeSpan.FromHours(-5.5)).ToString("z zz zzz"));
        foreach (var text in new[] { "2/9/24 3 pm", "Feb 9, 2024", date.ToString("F"), "9-Feb-2024 5:4:3", "2024.02", "13/02/2024", "Monday, 09 February 2024", "20240209" })
            Console.WriteLine(Try(() => DateTime.Parse(text, CultureInfo.InvariantCulture)));
        Console.WriteLine(DateTimeOffset.Parse("2024-02-09T15:04:05+02:00"));
        foreach (var text in new[] { "5", "1:2", "1:2:3:4", "24:00:00", "-1.02:03:04.5", "0:60", "x" })
            Console.WriteLine(Try(() => TimeSpan.Parse(text)));
        Console.WriteLine(TimeSpan.ParseExact("02:03", @"mm\:ss", null) + " " + TimeSpan.MinValue);
        Console.WriteLine(Try(() => TimeSpan.FromSeconds(float.MaxValue)) + " " + Try(() => DateTime.DaysInMonth(2024, 13)));
    }
}
