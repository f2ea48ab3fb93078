using System;
using System.Text;

class Program {
  static void Main() {
    var text = new StringBuilder("log:");
    text.Append(' ').Append(1).Append(true).Append(2.5).Append('!', 3).AppendLine();
    text.AppendFormat("{0:D2}/{1}", 7, "x").AppendLine(" end");
    Console.Write(text.ToString());
    text.Clear();
    for (int i = 0; i < 4; i++) text.Append(i).Append(", ");
    text.Length -= 2;
    text.Insert(0, "[").Append("]").Replace(", ", ";").Remove(1, 2);
    text[1] = 'x';
    Console.WriteLine(text + " " + text.Length + " " + text[0]);
  }
}
