using System;

class Program {
  static void Main() {
    foreach (double value in new[] { 0, 0.5, 7.25, -1234.567 }) {
      Console.WriteLine(value.ToString("0.00") + "|" + value.ToString("#.##") + "|" + value.ToString("000") + "|" + value.ToString("#,##0.0"));
    }
    int seconds = 125;
    Console.WriteLine(string.Format("{0:00}:{1:00}", seconds / 60, seconds % 60));
    Console.WriteLine(0.5.ToString("0%"));
    Console.WriteLine(5.ToString("+0;-0;none") + " " + (-5).ToString("+0;-0;none") + " " + 0.ToString("+0;-0;none"));
    Console.WriteLine(12.5.ToString("0.0 m") + " " + 3.ToString("'#'0"));
  }
}
