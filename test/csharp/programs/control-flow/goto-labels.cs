using System;

class Program {
  static void Main() {
    int[,] grid = { { 1, 2 }, { 3, 4 } };
    int x, y = 0;
    for (x = 0; x < 2; x++) {
      for (y = 0; y < 2; y++) {
        if (grid[x, y] == 3) goto found;
      }
    }
    Console.WriteLine("none");
    found:
    Console.WriteLine(x + " " + y);

    int tries = 0;
    again:
    tries++;
    if (tries < 3) goto again;
    Console.WriteLine(tries);
  }
}
