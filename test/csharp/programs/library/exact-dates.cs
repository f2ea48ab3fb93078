using System;
using System.Globalization;

class Program {
  // A local time is shown as universal time, so that the computer's zone does not matter.
  static string Show(DateTime date) => date.Kind + " " + (date.Kind == DateTimeKind.Local ? date.ToUniversalTime() : date).ToString("o");

  static void Read(string text, string format, DateTimeStyles styles = DateTimeStyles.None) {
    var isRead = DateTime.TryParseExact(text, format, CultureInfo.InvariantCulture, styles, out var date);
    Console.WriteLine($"{text} as {format}: {(isRead ? Show(date) : "no")}");
  }

  static void Main() {
    foreach (var text in new[] { "28/02/2024", "8/2/2024", "30/02/2024", "28/02/2024 ", "28-02-2024", "", null }) Read(text, "dd/MM/yyyy");
    Read("8/2/24", "d/M/yy");
    Read("8/12/99", "d/M/yy");
    Read("20240228220509", "yyyyMMddHHmmss");
    Read("2024", "yyyy");
    Read("2024-02-28 24:00", "yyyy-MM-dd HH:mm");
    foreach (var time in new[] { "12:05 AM", "12:05 pm", "01:05 PM", "13:05 PM" }) Read("2024 " + time, "yyyy hh:mm tt");
    Read("2024 12:05", "yyyy hh:mm");
    Read("Wed, 28 feb 2024", "ddd, dd MMM yyyy");
    Read("Monday, 28 February 2024", "D");
    Read("2024 at (5.120)", @"yyyy 'at' \(s.fff)");
    foreach (var text in new[] { "2024 05", "2024 05.12" }) Read(text, "yyyy ss.FFF");
    Read("  2024 - 02  ", "yyyy-MM", DateTimeStyles.AllowWhiteSpaces);
    Read("2024-02-28T22:05:09Z", "yyyy-MM-ddTHH:mm:ssZ");
    Read("2024-02-28 22:05 -03:30", "yyyy-MM-dd HH:mm zzz");
    Read("2024-02-28 22:05 +2", "yyyy-MM-dd HH:mm z");
    var moment = new DateTime(2024, 2, 28, 22, 5, 9, 123, DateTimeKind.Utc);
    foreach (var format in new[] { "o", "u", "s", "r", "G", "d", "F" }) Read(moment.ToString(format), format);
    Read(moment.ToString("o"), "o", DateTimeStyles.RoundtripKind);
    Read("2024-02-28T22:05:09.0000000+01:00", "o", DateTimeStyles.RoundtripKind);
    Read("2024-02-28T22:05:09.0000000+01:00", "o", DateTimeStyles.AdjustToUniversal);
    Read("2024", "yyyy", DateTimeStyles.AssumeUniversal);
    Read("2024", "yyyy", DateTimeStyles.AdjustToUniversal);
    Read("2024", "yyyy", DateTimeStyles.AssumeUniversal | DateTimeStyles.AdjustToUniversal);
    Console.WriteLine(DateTime.ParseExact("2024", "yyyy", null, DateTimeStyles.AssumeLocal).Kind);
    Console.WriteLine(DateTime.ParseExact("07:30", "HH:mm", null).TimeOfDay);
    Console.WriteLine(DateTime.ParseExact("2024.03", new[] { "yyyy-MM", "yyyy.MM" }, null, DateTimeStyles.None));
    Console.WriteLine(Show(DateTime.Parse(moment.ToString("o"), null, DateTimeStyles.RoundtripKind)));
    Console.WriteLine(DateTime.TryParse("2024-02-28 10:00", null, DateTimeStyles.AssumeUniversal, out var read) + Show(read));
    try { DateTime.ParseExact("soon", "yyyy", null); } catch (FormatException error) { Console.WriteLine(error.Message); }
    try { DateTime.ParseExact(null, "yyyy", null); } catch (ArgumentNullException) { Console.WriteLine("null"); }
  }
}
