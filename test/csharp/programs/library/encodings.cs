using System;
using System.Text;

class Program {
  static void Main() {
    Encoding[] all = { Encoding.ASCII, Encoding.UTF8, Encoding.Unicode, Encoding.Default, new UTF8Encoding(true), new ASCIIEncoding() };
    foreach (var each in all) {
      var bytes = each.GetBytes("a\u00e9\U0001F600z\ud800");
      Console.WriteLine($"{string.Join(" ", bytes)} | {each.GetByteCount("h\u00e9")} {each.GetString(each.GetBytes("hello!"), 2, 2)}");
      Console.WriteLine(string.Join(" ", Encoding.UTF8.GetBytes(each.GetString(new byte[] { 72, 200, 105, 0 }))));
    }
    Console.WriteLine(ASCIIEncoding.ASCII.GetString(new byte[] { 79, 75 }));
    try { Encoding.ASCII.GetBytes((string)null); } catch (ArgumentNullException) { Console.WriteLine("null"); }
    try { Encoding.ASCII.GetString(new byte[2], 1, 2); } catch (ArgumentException) { Console.WriteLine("range"); }
  }
}
