using System;
using System.Collections.Generic;

class Player { public int gold; public Cell home; public int[] bag = new int[3]; }
struct Cell { public int x, y; }

static class Program
{
    static Player red = new Player(), blue = new Player(), active;
    static int calls;

    static void EndTurn(out int earned) { active = blue; earned = 5; }
    static void Move(ref int x) { red.home = new Cell { x = 10, y = 20 }; x += 1; }
    static void Replace(ref Cell cell, Cell[] all) { all[0] = new Cell { x = 3 }; cell.y = 4; }
    static void Set(int a, ref int b) { b = 500 + a; }
    static ref int Gold() { calls++; return ref red.gold; }

    static void Main()
    {
        active = red;
        EndTurn(out active.gold);
        Console.WriteLine($"{red.gold} {blue.gold}");

        var players = new List<Player> { red, blue };
        int i = 0;
        ref int purse = ref players[i].gold;
        ref int slot = ref players[i].bag[i + 1];
        i++;
        players.Reverse();
        purse = 40;
        slot = 7;
        Console.WriteLine($"{red.gold} {blue.gold} {red.bag[1]} {blue.bag[2]}");

        Move(ref red.home.x);
        Console.WriteLine($"{red.home.x} {red.home.y}");

        var cells = new Cell[3];
        Replace(ref cells[0], cells);
        Console.WriteLine($"{cells[0].x} {cells[0].y}");
        Set(b: ref cells[i].x, a: cells[++i].x++);
        Console.WriteLine($"{cells[1].x} {cells[2].x}");

        var grid = new int[2, 2];
        int row = 0;
        ref int corner = ref grid[row, row];
        row = 1;
        corner = 9;
        Console.WriteLine($"{grid[0, 0]} {grid[1, 1]}");

        var cell = new Cell();
        ref Cell alias = ref cell;
        cell = new Cell { x = 6 };
        var copy = alias;
        alias.x++;
        Console.WriteLine($"{alias.x} {cell.x} {copy.x}");

        Gold() += 2;
        Gold()++;
        Console.WriteLine($"{red.gold} {calls}");

        int lives = int.TryParse("7", out lives) ? lives : 3, next = lives + 1;
        Console.WriteLine($"{lives} {next}");
        for (int n = int.TryParse("2", out n) ? n : 0; n > 0; n--) Console.WriteLine(n);

        var kept = new List<Action>();
        foreach (var each in new[] { red, blue }) { var p = each; ref int g = ref p.gold; p = null; g = 1; }
        Console.WriteLine($"{red.gold} {blue.gold}");
    }
}
