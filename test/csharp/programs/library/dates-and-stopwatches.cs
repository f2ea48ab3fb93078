using System;
using System.Diagnostics;

class Program {
  static void Main() {
    var date = new DateTime(2024, 2, 28, 22, 5, 9);
    var later = date.AddDays(1).AddHours(3);
    Console.WriteLine(string.Join(" ", later.Year, later.Month, later.Day, later.Hour, later.DayOfWeek, later.DayOfYear, later.TimeOfDay));
    Console.WriteLine(later.ToString("yyyy-MM-dd HH:mm:ss") + " | " + date + " | " + date.Date.Ticks);
    Console.WriteLine(string.Join(" ", later - date, later > date, date + TimeSpan.FromHours(27) == later, new DateTime(2023, 1, 31).AddMonths(1).Day));
    Console.WriteLine(DateTime.Now.Year > 2000);

    var watch = new Stopwatch();
    Console.WriteLine(watch.IsRunning + " " + watch.ElapsedMilliseconds);
    watch = Stopwatch.StartNew();
    Console.WriteLine(watch.IsRunning);
    watch.Stop();
    Console.WriteLine(watch.Elapsed == watch.Elapsed && watch.ElapsedMilliseconds >= 0);
    watch.Reset();
    Console.WriteLine(watch.Elapsed);
  }
}
