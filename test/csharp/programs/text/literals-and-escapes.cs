using System;

class Program {
  static void Main() {
    string name = "Zoë";
    Console.WriteLine("tab\there \"quoted\" back\\slash \u00e9 \U0001F600 'single'");
    Console.WriteLine(@"C:\new ""raw""
    second line");
    Console.WriteLine($"`tick` ${name} ${{name}} {{}} \\{name}");
    Console.WriteLine($@"\{name}\ ""{(name.Length > 2 ? "long" : "short")}""");
    Console.WriteLine($"{$"{name}!"} {name.Length,3}{'}'}");
    Console.WriteLine("</script> */ // not a comment"); /* a comment with `ticks` and ${holes} */
    // A line comment that holds */ and ends in a backslash \
    Console.WriteLine("\0".Length + "\U0001F600".Length + "\a\b\f\v\u2028".Length);
    Console.WriteLine(nameof(name) + nameof(Program.Main) + nameof(name.Length));
  }
}
