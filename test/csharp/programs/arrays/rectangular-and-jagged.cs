using System;
using System.Collections.Generic;
using System.Linq;

class Program {
  static void Main() {
    int[,] grid = { { 1, 2, 3 }, { 4, 5, 6 } };
    grid[1, 0] += grid[0, 2]++;
    Console.WriteLine(string.Join(" ", grid.Length, grid.Rank, grid.GetLength(0), grid.GetLength(1), grid.GetUpperBound(1)));
    foreach (int cell in grid) Console.Write(cell);
    Console.WriteLine();
    var copy = (int[,])grid.Clone();
    copy[0, 0] = 9;
    Console.WriteLine(grid[0, 0] + " " + copy.Cast<int>().Sum());
    var cube = new string[2, 3, 4];
    cube[1, 2, 3] = "corner";
    Console.WriteLine(cube[1, 2, 3] + " " + (cube[0, 0, 0] == null));
    int[][] rows = new int[3][];
    for (int i = 0; i < 2; i++) rows[i] = new int[i + 1];
    rows[1][1] = 7;
    Console.WriteLine(string.Join(" ", rows[1]) + " " + (rows[2] == null));
    var buckets = new List<int>[2, 2];
    (buckets[0, 1] ??= new List<int>()).Add(3);
    Console.WriteLine(buckets[0, 1][0]);
  }
}
