using System;
using System.Collections.Generic;

class Board {
  readonly int[] cells = new int[9];
  readonly Dictionary<string, int> marks = new Dictionary<string, int>();
  public int this[int i] { get => cells[i]; set => cells[i] = value; }
  public int this[int x, int y] { get => this[y * 3 + x]; set => this[y * 3 + x] = value; }
  public int this[string key] {
    get => marks.TryGetValue(key, out var found) ? found : -1;
    set => marks[key] = value;
  }
}

class Program {
  static void Main() {
    var board = new Board { [0] = 4, ["start"] = 8 };
    board[1, 1] = 5;
    board[1, 1] *= 3;
    board["end"]++;
    Console.WriteLine(board[4] + " " + board[0, 0] + " " + board["end"] + " " + board["start"]);
    Console.WriteLine(board[2] = board[3] = 6);
  }
}
