using System;

class Program {
  static void Main() {
    string text = "  Hello, World  ".Trim();
    Console.WriteLine(string.Join(" ", text.Length, text[1], text.ToUpper(), text.ToLower(), text.Substring(7), text.Substring(3, 2)));
    Console.WriteLine(string.Join(" ", text.IndexOf('o'), text.IndexOf("o", 5), text.LastIndexOf('l'), text.IndexOf("zzz"), text.Contains("lo,")));
    Console.WriteLine(string.Join(" ", text.StartsWith("He"), text.EndsWith("d"), text.Replace("l", "$&"), text.Replace('o', '0')));
    Console.WriteLine(string.Join(" ", text.Insert(5, "!"), text.Remove(5), text.Remove(0, 7), "7".PadLeft(3, '0'), "a".PadRight(3) + "|"));
    Console.WriteLine(string.Join(" ", "--a-".Trim('-'), "--a-".TrimStart('-'), "a.,".TrimEnd('.', ','), new string('=', 3), string.Concat("a", "b", "c")));
    Console.WriteLine(string.Join(" ", string.IsNullOrEmpty(string.Empty), string.IsNullOrWhiteSpace(" \n"), "a".CompareTo("b"), string.CompareOrdinal("a", "B") > 0));
    Console.WriteLine(text.Equals("HELLO, world", StringComparison.OrdinalIgnoreCase));
    char[] letters = text.ToCharArray();
    Array.Reverse(letters);
    Console.WriteLine(new string(letters));
    try { text.Substring(5, 50); } catch (ArgumentOutOfRangeException) { Console.WriteLine("substring"); }
    try { Console.WriteLine(text[50]); } catch (IndexOutOfRangeException) { Console.WriteLine("index"); }
  }
}
