using System;
using System.Text;

enum Tier { Low, High = 7 }

class Program {
  static void Try(Func<object> work) {
    try { Console.WriteLine(work()); } catch (Exception e) { Console.WriteLine(e.GetType().Name); }
  }

  static void Main() {
    Console.WriteLine(string.Join(" ", Convert.ToInt32(2.5), Convert.ToInt32('A'), Convert.ToInt32(Tier.High), Convert.ToInt32("ffffffff", 16), Convert.ToInt64("9007199254740993")));
    Console.WriteLine(string.Join(" ", Convert.ToString(5, 2), Convert.ToString(-1, 16), Convert.ToBoolean(2), Convert.ToChar(66), Convert.ToDouble("1.5")));
    Try(() => Convert.ToByte(256));
    Try(() => Convert.ToInt32("1.5"));
    Try(() => (float)Convert.ChangeType("0.25", typeof(float)) * 2);
    string coded = Convert.ToBase64String(Encoding.UTF8.GetBytes("héllo"));
    Console.WriteLine(coded + " " + Encoding.UTF8.GetString(Convert.FromBase64String(coded)));
  }
}
