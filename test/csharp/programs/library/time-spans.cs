using System;

class Program {
  static void Main() {
    var span = TimeSpan.FromSeconds(3725.5);
    Console.WriteLine(string.Join(" ", span, span.Hours, span.Minutes, span.Seconds, span.Milliseconds, span.TotalMilliseconds, span.Ticks));
    Console.WriteLine(span.ToString(@"mm\:ss") + $" {span:hh\\:mm\\:ss\\.ff}");
    var day = new TimeSpan(1, 2, 0, 0);
    Console.WriteLine(string.Join(" ", day + span, span - day, -day, day.TotalHours, day > span, TimeSpan.Zero == default, new TimeSpan(0, 90, 0)));
    span += TimeSpan.FromMinutes(1);
    Console.WriteLine(span.Add(TimeSpan.FromMilliseconds(500)) + " " + new TimeSpan(10_000_000));
  }
}
