using System;

class Program {
  static int value = 100;

  static void Main() {
    for (int i = 0, j = 6; i < j; i++, j -= 2) Console.WriteLine(i + " " + j);
    int n = 0;
    do {
      if (++n % 2 == 0) continue;
      Console.Write(n);
    } while (n < 6);
    Console.WriteLine();
    for (;;) { if (n-- < 2) break; }
    { int twin = 1; Console.WriteLine(twin); }
    { string twin = "two"; Console.WriteLine(twin); }
    { int value = Program.value + 1; Console.WriteLine(value); }
    if (n == 0) if (n > 5) Console.WriteLine("inner"); else Console.WriteLine("dangling else");
    while (n++ < 3) ;
    Console.WriteLine(n);
  }
}
