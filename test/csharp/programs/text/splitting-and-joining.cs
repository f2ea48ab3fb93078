using System;
using System.Collections.Generic;
using System.Linq;

class Program {
  static void Show(string[] parts) => Console.WriteLine(parts.Length + ": " + string.Join("|", parts));

  static void Main() {
    Show("a,b,,c".Split(','));
    Show("a b;c".Split(' ', ';'));
    Show("a  b\tc".Split());
    Show("".Split(','));
    Show("a\r\n\r\nb".Split(new[] { '\r', '\n' }, StringSplitOptions.RemoveEmptyEntries));
    Show("a::b.c".Split(new[] { "::" }, StringSplitOptions.None));
    Show("key=a=b".Split(new[] { '=' }, 2));
    Console.WriteLine(string.Join(", ", new List<bool> { true, false }));
    Console.WriteLine(string.Join("-", "abc".Select(char.ToUpper)));
  }
}
