using System;
using System.Text;

class Blank { public override string ToString() => null; }
struct Unnamed { public string name; public override string ToString() => name; }
class Quiet : Exception { public override string ToString() => null; }

class Program {
  static void Main() {
    var blank = new Blank();
    Exception quiet = new Quiet();
    Console.WriteLine("[" + blank + blank.ToString() + new Unnamed() + new Unnamed().ToString() + quiet.ToString() + "]");
    Console.WriteLine($"[{blank}{blank.ToString()}{blank.ToString(),2}{((object)blank).ToString()}]");
    Console.WriteLine(string.Format("[{0}{1}]", blank, blank.ToString()) + string.Join(",", blank, blank));
    Console.WriteLine(new StringBuilder("[").Append(blank).Append(blank.ToString()).Append("]"));
    Console.WriteLine(blank);
    Console.WriteLine(blank.ToString());
    Console.WriteLine(blank.ToString() == null);
  }
}
