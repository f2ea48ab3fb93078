using System;
using System.Linq;
using System.Text.RegularExpressions;

class Program
{
    static void Show(string input, string pattern, RegexOptions options = RegexOptions.None)
    {
        var matches = Regex.Matches(input, pattern, options).Cast<Match>();
        var groups = matches.Select(match => string.Join(",", match.Groups.Cast<Group>().Select(group => group.Success ? group.Value : "-")));
        Console.WriteLine(pattern + "  " + Regex.Escape(string.Join(";", groups)));
    }

    static void Main()
    {
        Show("crème brûlée 田中 ٣", @"\b\w+\b");
        Show("a٣4\u0085\ufeff", @"\d|\s");
        Show("one\r\ntwo\n", @"^.+$", RegexOptions.Multiline);
        Show("end\n", @"d$");
        Show("hp=12", @"(?<key>[a-z]+)=(\d+)");
        Show("ab", @"(?<x>a)|(?'x'b)");
        Show("b", @"(a*)?b");
        Show("'a' b c'", @"(')?\w\1");
        Show("<a> b", @"(<)?\w(?(1)>)");
        Show("Hello", @"[a-z-[aeiou]]+");
        Show("aB Ab", @"a(?i)b");
        Show("aaab", @"(?>a+)ab|b");
        Show("12 px", @"(\d+) \s (?<unit>px) # a length", RegexOptions.IgnorePatternWhitespace | RegexOptions.ExplicitCapture);
        Show("мир world", @"\p{IsCyrillic}+");
        Show("ab cd", @"\G\w");
        Console.WriteLine(Regex.Matches("😀", ".").Count);

        Console.WriteLine(Regex.Replace("hp=12", @"(?<key>\w+)=(\d+)", "$1 ${key} $2 $3 $$ $& $+ $10"));
        Console.WriteLine(new Regex("a").Replace("banana", "o", 2));
        Console.WriteLine(string.Join("|", Regex.Split("abc", "")));
        Console.WriteLine(string.Join("|", Regex.Split("1+2-3", @"(\+)|(-)")));
        Console.WriteLine(string.Join("|", new Regex(",").Split("a,b,c", 2)));
        Console.WriteLine(Regex.Match("a1 b2", @"\w\d").NextMatch().Value + Regex.Unescape(@"\u0041\."));
        try { new Regex("(a"); } catch (ArgumentException) { Console.WriteLine("malformed"); }
    }
}
