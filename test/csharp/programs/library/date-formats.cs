using System;

class Program {
  static void Main() {
    var date = DateTime.Parse("2024-02-29T13:04:05.25");
    foreach (string format in new[] { "d", "D", "t", "s", "o", "yy/M/d h:mm tt", "ddd 'the' dd MMM, ss.fff" }) Console.WriteLine(date.ToString(format));
    Console.WriteLine(string.Join(" ", date.AddYears(1).Day, date.AddMonths(-3).Month, DateTime.IsLeapYear(1900), DateTime.DaysInMonth(2000, 2), default(DateTime)));
    Console.WriteLine(DateTime.TryParse("2023-02-30", out var none) + " " + DateTime.TryParse("3/4/2021 1:05 PM", out var some) + " " + some.Hour + " " + none.Year);
    Console.WriteLine(string.Join(" ", date != some, (date - some).Days, new TimeSpan(1, 2, 3).ToString("g"), TimeSpan.FromHours(3) / TimeSpan.FromMinutes(90)));
    try { new DateTime(2023, 13, 1); } catch (ArgumentOutOfRangeException) { Console.WriteLine("no such month"); }
  }
}
