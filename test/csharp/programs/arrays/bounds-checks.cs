using System;

class Program {
  static bool IsWall(bool[,] map, int x, int y) {
    try { return map[x, y]; } catch (IndexOutOfRangeException) { return true; }
  }

  static void Main() {
    // (0, 3) and (1, -1) would land inside the storage if only the flat index were checked.
    var map = new bool[2, 3];
    for (int x = -1; x <= 2; x++) {
      for (int y = -1; y <= 3; y++) Console.Write(IsWall(map, x, y) ? '#' : '.');
      Console.WriteLine();
    }
    int[] row = new int[2];
    foreach (int i in new[] { -1, 1, 2 }) {
      try { row[i] = 1; Console.WriteLine("wrote"); } catch (IndexOutOfRangeException) { Console.WriteLine("no write"); }
      try { row[i]++; Console.WriteLine(row[i]); } catch (IndexOutOfRangeException) { Console.WriteLine("no read"); }
    }
    Console.WriteLine(row.Length);
  }
}
