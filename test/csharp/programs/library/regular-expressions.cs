using System;
using System.Linq;
using System.Text.RegularExpressions;

class Program {
  static void Main() {
    var match = Regex.Match("level 12-b", @"(\d+)-(?<part>[a-z])");
    Console.WriteLine(string.Join(" ", match.Success, match.Index, match.Value, match.Groups[1].Value, match.Groups["part"].Index));
    Console.WriteLine(Regex.Match("x", @"\d").Success + " " + Regex.IsMatch("ORC", "^orc$", RegexOptions.IgnoreCase));
    Console.WriteLine(Regex.Replace("SpeedLimit", "(?<=[a-z])([A-Z])", " $1") + Regex.Replace(" a1", @"(?<n>\d)", "<${n}$0$$>"));
    Console.WriteLine(Regex.Replace("1 22", @"\d+", found => (int.Parse(found.Value) * 2).ToString()));
    var words = new Regex(@"\w+");
    foreach (Match word in words.Matches("to be")) Console.WriteLine(word.Value + word.Length);
    Console.WriteLine(string.Join("|", Regex.Split("a, b;c", @"[,;]\s*")) + " " + Regex.Escape("1+1 (2)") + " " + words.Matches("a b c").Count());
  }
}
