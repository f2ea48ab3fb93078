using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

class SaveException : Exception {
  public int Line { get; }
  public SaveException() { }
  public SaveException(string message) : base(message) { }
  public SaveException(string message, int line, Exception inner = null) : base($"line {line}: {message}", inner) => Line = line;
}

class Program {
  enum Kind { Text, Number, Flag }

  static object Parse(string text, int line) {
    try {
      return text switch {
        "" => throw new SaveException("empty"),
        "yes" or "no" => text[0] == 'y',
        _ when text.StartsWith("'") => text.Trim('\''),
        _ when int.TryParse(text, out var whole) => whole,
        _ => float.Parse(text, CultureInfo.InvariantCulture),
      };
    } catch (FormatException e) when (line > 0) {
      throw new SaveException("no number", line, e);
    } finally { Console.Write('.'); }
  }

  static void Main() {
    var values = new SortedDictionary<string, object>();
    var lines = "hp = 12\r\nname='Bo'\n# note\nspeed=2.50\nok=yes\nbad=x1\nnone=".Split(new[] { '\r', '\n' }, StringSplitOptions.RemoveEmptyEntries);
    for (int i = 0, n = lines.Length; i < n; ++i) {
      if (Regex.IsMatch(lines[i], @"^\s*#")) continue;
      string[] parts = lines[i].Split('=').Select(part => part.Trim()).ToArray();
      try { values.Add(parts[0], Parse(parts[1], i)); }
      catch (SaveException e) when (e.Line > 0) { Console.WriteLine(e.Message + " " + e.InnerException.GetType().Name); }
      catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message} {e is SaveException}"); }
    }
    foreach (KeyValuePair<string, object> pair in values) {
      Kind kind;
      switch (pair.Value) {
        case int n when n > 100: case float _: case int _: kind = Kind.Number; break;
        case bool flag: kind = flag ? Kind.Flag : default; break;
        default: kind = Kind.Text; break;
      }
      Console.WriteLine("{0,-6}{1,6} {2:G} {3}", pair.Key, pair.Value, kind, Convert.ToString(pair.Value).PadLeft(5, '*'));
    }
    string missing = null, built = "";
    foreach (var c in "héllo") built += char.IsLetter(c) ? char.ToUpper(c) : '?';
    built += 1 + 2; built += missing; built += 'x' + 1; built += true;
    Console.WriteLine(built + $"|{missing}|{missing?.Length ?? -1}|{125 / 60:00}:{125 % 60:00}|{0.256f:P0}|{1234567.891:N1}|" + new string(built.Reverse().Take(3).ToArray()));
  }
}
