using System;

class Program {
  static void Main() {
    char c = 'a';
    c++;
    c += (char)2;
    Console.WriteLine(c);
    Console.WriteLine(string.Join(" ", c + 1, (char)(c + 1), c - 'a', 'a' + 'b', "" + 'a' + 'b', '7' - '0', c > 'b', c == 100));
    for (char letter = 'X'; letter <= 'Z'; letter++) Console.Write(letter);
    Console.WriteLine();
    int[] counts = new int[128];
    foreach (char each in "hello") counts[each]++;
    Console.WriteLine(counts['l']);
    Console.WriteLine(string.Join(" ", char.IsDigit('4'), char.IsLetter('é'), char.IsWhiteSpace('\t'), char.IsUpper(c), char.ToUpper(c), char.IsLetterOrDigit('_')));
    double wide = c;
    Console.WriteLine(wide / 8 + " " + (int)'\u00e9' + " " + (int)'\x41');
  }
}
