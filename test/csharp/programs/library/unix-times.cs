using System;

class Program {
  static DateTimeOffset unset;

  static void Main() {
    var saved = DateTimeOffset.FromUnixTimeMilliseconds(1709157909123);
    Console.WriteLine($"{saved} {saved:o} {saved.ToUnixTimeSeconds()} {saved.UtcDateTime.Kind} {saved.DateTime.Kind} {saved.LocalDateTime.Kind}");
    Console.WriteLine($"{DateTimeOffset.FromUnixTimeMilliseconds(-1).ToUnixTimeSeconds()} {DateTimeOffset.FromUnixTimeSeconds(86400)} {unset}");
    var west = saved.ToOffset(new TimeSpan(-3, -30, 0));
    Console.WriteLine($"{west} {west:u} {west.Date} {west.Offset} {west == saved} {west.ToUniversalTime()} {saved.ToLocalTime().Equals(saved)}");
    var later = west.AddDays(1).AddHours(1).AddMinutes(1).AddSeconds(1).AddMilliseconds(1) - TimeSpan.FromHours(2);
    Console.WriteLine($"{later.ToString("o")} {later - saved} {later > saved} {saved.CompareTo(later)} {(saved - DateTimeOffset.UnixEpoch).Days}");
    var date = DateTime.SpecifyKind(new DateTime(2000, 1, 1), DateTimeKind.Utc);
    Console.WriteLine($"{((DateTimeOffset)date).ToUnixTimeSeconds()} {new DateTimeOffset(date.ToLocalTime()).ToUnixTimeMilliseconds()} {saved > date}");
    Console.WriteLine(new DateTimeOffset(new DateTime(2000, 1, 1), TimeSpan.FromHours(2)).UtcDateTime);
    Console.WriteLine(Math.Abs(DateTimeOffset.Now.ToUnixTimeSeconds() - DateTimeOffset.UtcNow.ToUnixTimeSeconds()) < 3600);
    try { DateTimeOffset.FromUnixTimeSeconds(1709157909123); } catch (ArgumentOutOfRangeException) { Console.WriteLine("too late"); }
    try { new DateTimeOffset(date, TimeSpan.FromHours(1)); } catch (ArgumentException) { Console.WriteLine("not UTC"); }
  }
}
